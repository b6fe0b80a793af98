//! A game that a player is setting up, one choice at a time. Custom game and the editor use it.

use super::file::{self, Contents};
use super::keys::Key;
use super::link::Target;
use super::{board_text, options, typed};
use crate::engine::board::{Board, Cell, Size};
use crate::engine::mode::Mode;
use crate::engine::piece::Kind;
use crate::engine::position::Position;
use crate::engine::rules::{Rules, Source};
use crate::engine::setup::Setup;
use crate::engine::tile::{LARGEST_GIVEN, Tile};
use crate::error::{ErrorKind, Result};

/// Where a player sees the headquarters, which to the engine is always top left.
#[derive(Clone, Copy, Default)]
pub struct Corner {
    pub bottom: bool,
    pub right: bool,
}

impl Corner {
    /// Turns a board from the engine's way round to the player's, or back.
    fn mirror(self, board: &Board) -> Board {
        let size = board.size();
        let mut mirrored = Board::empty(size);
        for place in 0..size.cells() {
            mirrored.places[place] = board.tile(self.mirror_cell(size.cell(place), size));
        }
        mirrored
    }

    fn mirror_cell(self, (row, column): Cell, size: Size) -> Cell {
        let turn = |index, length: usize, turns| if turns { length - 1 - index } else { index };
        (turn(row, size.rows(), self.bottom), turn(column, size.columns(), self.right))
    }
}

pub struct Draft {
    /// Those of a dealt game, but always of the board's size, which may be too small to deal a battle on.
    rules: Rules,
    /// Whether anything lands in a battle from the board.
    spawn: bool,
    /// As the player sees it, so that no change of rules turns it over.
    pub board: Board,
    corner: Corner,
    seed: Option<String>,
    clocks: Clocks,
}

/// What a position has counted so far. It is kept until the board is changed.
#[derive(Clone, Copy, Default)]
struct Clocks {
    countdown: Option<u8>,
    elapsed: usize,
}

impl Draft {
    pub fn new(position: &Position) -> Self {
        let clocks = |setup: Setup| Clocks { countdown: setup.short_countdown(), elapsed: setup.elapsed() };
        Self {
            rules: choices_of(position.rules),
            spawn: position.rules.spawn(),
            board: position.board.clone(),
            corner: Corner::default(),
            seed: None,
            clocks: Setup::from_position(position).map(clocks).unwrap_or_default(),
        }
    }

    /// Shows the same position with its headquarters in another corner.
    pub fn set_corner(&mut self, corner: Corner) {
        let board = self.mirrored();
        self.corner = corner;
        self.board = self.shown_corner().mirror(&board);
    }

    /// A game with no guard has no headquarters, and is never mirrored.
    fn shown_corner(&self) -> Corner {
        if self.played_rules().guard { self.corner } else { Corner::default() }
    }

    fn mirrored(&self) -> Board {
        self.shown_corner().mirror(&self.board)
    }

    /// The cell of the board that will be the headquarters, if the game has one.
    pub fn headquarters(&self) -> Option<Cell> {
        self.played_rules().guard.then(|| self.corner.mirror_cell((0, 0), self.rules.size))
    }

    /// Takes the rules and the seed of an option text, and makes the board suit them.
    pub fn adopt(&mut self, options: &str) -> Result<()> {
        let setup = Setup::parse(options)?;
        let rules = choices_of(setup.rules());
        let is_new_goal = rules.goal != self.rules.goal;
        self.resize(rules.size);
        (self.rules, self.seed) = (rules, setup.seed);
        self.remove_misfits();
        if rules.guard && !self.board.has_flag() {
            let values = rules.flag_values();
            let flag = Tile::new(values.start().midpoint(*values.end()).into(), true);
            self.place(self.corner.mirror_cell((0, 0), rules.size), Some(flag));
        }
        if rules.has_enemies() && !self.board.has(Kind::EnemyFlag) {
            self.plant_enemy_flag(Tile::of(Kind::EnemyFlag, rules.target()));
        } else if is_new_goal {
            self.renumber_enemy_flag();
        }
        Ok(())
    }

    /// Takes off the board what the chosen mode can't have. A battle keeps the flag that is nearest home.
    fn remove_misfits(&mut self) {
        let (rules, mut has_flag) = (self.rules, false);
        for place in 0..rules.size.cells() {
            let cell = self.corner.mirror_cell(rules.size.cell(place), rules.size);
            let Some(tile) = self.board.tile(cell) else { continue };
            let fits = rules.allows(tile.kind()) && !(rules.has_enemies() && tile.is_flag() && has_flag);
            has_flag |= tile.is_flag();
            if !fits {
                self.place(cell, None);
            }
        }
    }

    /// Puts it opposite the headquarters, or beside that corner if the player's flag is there.
    fn plant_enemy_flag(&mut self, flag: Tile) {
        let (size, corner) = (self.rules.size, self.shown_corner());
        let mut farthest_first =
            (0..size.cells()).rev().map(|place| corner.mirror_cell(size.cell(place), size));
        if let Some(cell) = farthest_first.find(|&cell| !self.board.tile(cell).is_some_and(Tile::is_flag)) {
            self.place(cell, Some(flag));
        }
    }

    /// On a board, the goal is the number on the enemy's flag.
    fn renumber_enemy_flag(&mut self) {
        for tile in self.board.places.iter_mut().flatten().filter(|tile| tile.kind() == Kind::EnemyFlag) {
            *tile = Tile::of(Kind::EnemyFlag, self.rules.target());
        }
    }

    /// Gives a key of the option text a value. A board may also be a link that holds one.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match Key::named(key)? {
            key @ Key::Mode => self.rules = self.rules_of(key.choose(text)?),
            key @ Key::Size => self.resize(board_text::size(text).ok_or_else(|| key.refuse(text))?),
            Key::Seed => {
                let text: String = typed::trim(text).chars().map(typed::half_width).collect();
                self.seed = (!text.is_empty()).then(|| options::seed(&text)).transpose()?;
            }
            Key::Board => self.paste(text)?,
            key @ Key::Spawn => self.spawn = key.choose(text)?,
            key @ Key::Goal => {
                self.rules = self.rules.with(key, text)?;
                self.renumber_enemy_flag();
            }
            key => self.rules = self.rules.with(key, text)?,
        }
        Ok(())
    }

    /// A mode's own rules, on this board however small it is.
    fn rules_of(&self, mode: Mode) -> Rules {
        Rules { size: self.rules.size, ..self.rules.with_mode(mode) }
    }

    /// Puts a tile in a cell, written as a board's text writes it.
    pub fn put(&mut self, cell: Cell, text: &str) {
        if let Some(tile) = board_text::cell(text, LARGEST_GIVEN) {
            self.place(cell, tile);
        }
    }

    fn place(&mut self, cell: Cell, tile: Option<Tile>) {
        if let Some(place) = self.rules.size.index(cell) {
            (self.board.places[place], self.clocks) = (tile, Clocks::default());
        }
    }

    /// Rows and columns come and go on the sides away from the headquarters, so the flag stays home.
    /// An enemy's flag in the opposite corner stays in that corner.
    fn resize(&mut self, size: Size) {
        if size == self.rules.size {
            return;
        }
        let (corner, mut old) = (self.shown_corner(), self.mirrored());
        let enemy_flag =
            old.places[self.rules.size.cells() - 1].take_if(|tile| tile.kind() == Kind::EnemyFlag);
        let mut board = Board::empty(size);
        for place in 0..size.cells() {
            board.places[place] = old.tile(size.cell(place));
        }
        (self.rules.size, self.board, self.clocks) = (size, corner.mirror(&board), Clocks::default());
        if let Some(flag) = enemy_flag {
            self.plant_enemy_flag(flag);
        }
    }

    /// A bare board is taken as it is written. A link or a record is shown as opening it would show it.
    fn paste(&mut self, text: &str) -> Result<()> {
        let position = match file::find_ours(text)? {
            Some(Contents::Game(game)) => game.position().clone(),
            Some(Contents::Backup(_)) => return Err(ErrorKind::NotOneGame.error()),
            Some(Contents::Link(mut link)) if !link.warnings.is_empty() => {
                return Err(link.warnings.remove(0));
            }
            Some(Contents::Link(link)) => match link.target {
                Target::Setup(setup) => {
                    setup.given_position(0).ok_or_else(|| ErrorKind::LinkHasNoBoard.error())?
                }
                Target::Record(game) => game.position().clone(),
                Target::Level(_) => return Err(ErrorKind::LinkHasNoBoard.error()),
            },
            None => {
                self.board = file::board(text)?;
                (self.rules.size, self.clocks) = (self.board.size(), Clocks::default());
                return Ok(());
            }
        };
        let corner = self.corner;
        *self = Self { seed: self.seed.take(), ..Self::new(&position) };
        self.set_corner(corner);
        Ok(())
    }

    /// A game that is dealt. `escort` is whether the player wants one.
    pub fn deal(&self, escort: bool) -> Result<Setup> {
        Setup::checked_deal(self.rules.with_escort(escort && self.seed.is_none()), self.seed.clone())
    }

    /// The rules as chosen. The board may overrule them: see [`Draft::played_rules`].
    pub fn chosen_rules(&self) -> Rules {
        let is_puzzle = self.rules.has_enemies() && !self.spawn;
        if is_puzzle { Rules { source: Source::Puzzle, ..self.rules } } else { self.rules }
    }

    /// The rules of a game from the board. Where the mode and the board disagree about a flag, the board wins.
    pub fn played_rules(&self) -> Rules {
        if self.rules.has_enemies() || self.board.has(Kind::EnemyFlag) {
            let battle = self.rules_of(Mode::Battle);
            // Without the right flags it can't be played yet, but it is still drawn.
            let unready = Rules { guard: self.board.has_flag(), source: Source::given(self.spawn), ..battle };
            return battle.on_board(&self.board, self.spawn).unwrap_or(unready);
        }
        match self.board.has_flag() {
            true if !self.rules.has_flag() => self.rules_of(Mode::Flag),
            false if self.rules.guard => self.rules_of(Mode::Classic),
            _ => self.rules,
        }
    }

    /// A game from the board.
    pub fn position(&self) -> Result<Setup> {
        let setup = Setup::given(self.played_rules(), self.seed.clone(), self.mirrored())?;
        let setup = setup.clone().with_elapsed(self.clocks.elapsed).unwrap_or(setup);
        Ok(self.clocks.countdown.and_then(|moves| setup.clone().with_countdown(moves)).unwrap_or(setup))
    }
}

/// A game's rules as a draft holds them.
fn choices_of(rules: Rules) -> Rules {
    Rules { size: rules.size, ..rules.dealable().with_escort(false) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::Game;

    fn draft(changes: &[(&str, &str)]) -> Draft {
        let mut draft = Draft::new(Game::new("escort=on").unwrap().position());
        changes.iter().for_each(|(key, text)| draft.set(key, text).unwrap());
        draft
    }

    /// A draft of a game, for a player whose headquarters is bottom left.
    fn from_below(options: &str) -> Draft {
        let mut draft = Draft::new(Game::new(options).unwrap().position());
        draft.set_corner(Corner { bottom: true, right: false });
        draft
    }

    /// The board as it is drawn, and the game that it starts.
    fn outcome(draft: &Draft) -> [String; 2] {
        [draft.board.to_string(), draft.position().unwrap().text()]
    }

    #[test]
    fn a_flag_that_comes_or_goes_leaves_the_drawing_as_it_is() {
        let mut draft = from_below("board=2,4/0,8");
        assert_eq!(draft.headquarters(), None);
        draft.put((1, 0), "F9");
        assert_eq!(outcome(&draft), ["2,4/F9,8", "mode=flag&size=2x2&board=F9,8/2,4"]);
        assert_eq!(draft.headquarters(), Some((1, 0)));

        let mut draft = from_below("board=F9,8/2,4");
        draft.put((1, 0), "0");
        assert_eq!(outcome(&draft), ["2,4/0,8", "mode=classic&size=2x2&board=2,4/0,8"]);
    }

    #[test]
    fn a_change_of_mode_leaves_the_drawing_as_it_is() {
        let mut draft = from_below("board=F9,8/2,4");
        for (mode, game) in [
            ("siege", "mode=siege&size=2x2&board=2,4/F9,8"),
            ("classic", "mode=flag&size=2x2&board=F9,8/2,4"),
        ] {
            draft.set("mode", mode).unwrap();
            assert_eq!(outcome(&draft), ["2,4/F9,8", game]);
        }
    }

    #[test]
    fn a_board_is_pasted_as_written_and_a_link_as_it_opens() {
        let mut draft = from_below("mode=classic");
        for text in ["2,4/F9,8", "https://example.org/#mode=flag&size=2x2&board=F9,8/2,4&end"] {
            draft.set("board", text).unwrap();
            assert_eq!(outcome(&draft), ["2,4/F9,8", "mode=flag&size=2x2&board=F9,8/2,4"]);
        }
    }

    #[test]
    fn a_spreadsheets_quoted_cells_are_read() {
        for text in ["\"2\",\"1,024\"\r\n\"\",\"F9\"\r\n", "\"2\";1024\n;\"F9\"", "\"2,1024/0,F9\""] {
            assert_eq!(draft(&[("board", text)]).board.to_string(), "2,1024/0,F9", "{text}");
        }
    }

    #[test]
    fn a_change_of_size_keeps_the_flag_home() {
        let mut draft = from_below("board=F9,8/2,4");
        draft.set_corner(Corner { bottom: true, right: true });
        draft.set("size", "3").unwrap();
        assert_eq!(outcome(&draft), ["0,0,0/0,4,2/0,8,F9", "mode=flag&size=3x3&board=F9,8,0/2,4,0/0,0,0"]);
    }

    #[test]
    fn adopted_choices_are_the_ones_played() {
        let siege = "mode=siege&size=2x3&fours=50&merge=never";
        for (game, choices, expected) in [
            ("board=2,4/0,8", format!("{siege}&seed=7"), format!("{siege}&board=2,4,0/0,8,0&seed=7")),
            ("board=F9,8/2,4", "mode=classic&size=2".into(), "mode=classic&size=2x2&board=2,4/0,8".into()),
            ("board=2,4/0,8", "mode=flag&size=2".into(), "mode=flag&size=2x2&board=F1536,8/2,4".into()),
            (
                "board=2,F9/0,0&countdown=1",
                "size=2".into(),
                "mode=flag&size=2x2&board=2,F9/0,0&countdown=1".into(),
            ),
        ] {
            let mut draft = from_below(game);
            draft.adopt(&choices).unwrap();
            assert_eq!(draft.position().unwrap().text(), expected);
        }
    }

    #[test]
    fn a_mode_brings_its_own_rules_and_a_seed_may_hold_anything() {
        let chosen = draft(&[
            ("fours", "50"),
            ("merge", "never"),
            ("mode", "siege"),
            ("size", "3x5"),
            ("seed", " a＆b"),
        ]);
        assert_eq!(chosen.deal(true).unwrap().text(), "mode=siege&size=3x5&fours=50&seed=a%26b");
    }

    #[test]
    fn a_link_that_has_no_board_or_has_a_mistyped_key_is_refused() {
        let refusal = draft(&[]).set("board", "https://example.org/#board=2,4/8,16&sise=2").unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::KeySlip);
        assert_eq!(draft(&[]).set("board", "#seed=7&end").unwrap_err().kind(), ErrorKind::LinkHasNoBoard);
    }

    #[test]
    fn any_board_with_a_tile_can_be_played() {
        let link = "Try https://example.org/#mode=flag&size=2x2&board=2,F9/0,0&countdown=1&end";
        for (changes, expected) in [
            (&[("board", "2 2\n0 0")][..], "mode=classic&size=2x2&board=2,2/0,0"),
            (&[("mode", "classic"), ("board", "F9,2/0,0")], "mode=flag&size=2x2&board=F9,2/0,0"),
            (&[("board", link)], "mode=flag&size=2x2&board=2,F9/0,0&countdown=1"),
        ] {
            assert_eq!(draft(changes).position().unwrap().text(), expected);
        }
    }

    #[test]
    fn a_battle_is_dealt_with_its_goal_on_a_board_that_is_large_enough() {
        let dealt =
            |changes| draft(changes).deal(true).map(|setup| setup.text()).map_err(|error| error.kind());
        assert_eq!(
            dealt(&[("mode", "battle"), ("goal", "256"), ("spawn", "off")]).unwrap(),
            "mode=battle&goal=256"
        );
        assert_eq!(dealt(&[("size", "3"), ("mode", "battle")]), Err(ErrorKind::BattleTooSmall));
        assert_eq!(dealt(&[("mode", "battle"), ("size", "3x5")]), Err(ErrorKind::BattleTooSmall));
        assert_eq!(
            dealt(&[("size", "2"), ("mode", "battle"), ("size", "2x8")]).unwrap(),
            "mode=battle&size=2x8"
        );
        assert_eq!(draft(&[]).set("goal", "64").unwrap_err().kind(), ErrorKind::NeedsBattle);

        let mut puzzle = from_below("board=2,0/0,EF2&spawn=off");
        puzzle.set("size", "4").unwrap();
        assert_eq!(puzzle.deal(false).unwrap().text(), "mode=battle&goal=32");
    }

    #[test]
    fn an_enemy_flag_makes_a_battle_of_any_mode() {
        for mode in ["flag", "siege", "classic", "battle"] {
            let mut draft = draft(&[("board", "F9,2/M,EF4"), ("mode", mode), ("spawn", "off")]);
            assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&spawn=off&board=F9,2/M,EF4");
            draft.set("spawn", "on").unwrap();
            assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&board=F9,2/M,EF4");
        }
    }

    #[test]
    fn a_battle_without_its_flags_says_what_it_lacks() {
        for (mode, board, kind) in [
            ("battle", "F9,2/0,0", ErrorKind::BattleFlags),
            ("flag", "EF4,2/0,EF4", ErrorKind::BattleFlags),
            ("flag", "F9,2/0,E4", ErrorKind::PieceNeedsBattle),
        ] {
            assert_eq!(draft(&[("mode", mode), ("board", board)]).position().unwrap_err().kind(), kind);
        }
    }

    #[test]
    fn adopting_a_mode_brings_or_removes_a_battles_pieces() {
        for (game, choices, board) in [
            ("board=2,4/0,8", "mode=battle&size=2x8", "F1536,8,0,0,0,0,0,0/2,4,0,0,0,0,0,EF128"),
            ("board=F9,F7/2,4", "mode=battle&size=2x8&goal=64", "F9,0,0,0,0,0,0,0/2,4,0,0,0,0,0,EF64"),
            ("board=F9,EF4/2,4", "mode=battle&size=2x8&goal=32", "F9,EF4,0,0,0,0,0,0/2,4,0,0,0,0,0,0"),
            ("board=F9,EF4/2,4", "mode=battle&size=2x8&goal=64", "F9,EF64,0,0,0,0,0,0/2,4,0,0,0,0,0,0"),
            ("board=F9,B,2/M,E4,EF8", "mode=flag&size=2x3", "F9,0,2/0,0,0"),
            ("board=F9,B,2/M,E4,EF8&spawn=off", "mode=classic&size=2x3", "0,0,0/0,0,2"),
        ] {
            let mut draft = from_below(game);
            draft.adopt(choices).unwrap();
            assert_eq!(draft.position().unwrap().board().unwrap().to_string(), board);
            assert_eq!(draft.played_rules().mode, draft.chosen_rules().mode);
        }
    }

    #[test]
    fn a_position_keeps_its_schedule_until_its_board_is_changed() {
        let text = "mode=battle&size=2x2&board=2,F9/0,EF8&countdown=2&elapsed=13";
        for mut draft in [from_below(text), draft(&[("board", &format!("#{text}&end"))])] {
            assert_eq!(outcome(&draft)[1], text);
            draft.set("spawn", "off").unwrap();
            assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&spawn=off&board=2,F9/0,EF8&countdown=2");
            draft.set("spawn", "on").unwrap();
            assert_eq!(outcome(&draft)[1], text);
            draft.put((0, 0), "B");
            assert_eq!(draft.position().unwrap().elapsed(), 0);
        }
    }

    #[test]
    fn the_flags_keep_opposite_corners_wherever_the_headquarters_is() {
        for (bottom, right, drawn) in [
            (false, false, "F9,M,0/2,0,EF64"),
            (false, true, "0,M,F9/EF64,0,2"),
            (true, false, "2,0,EF64/F9,M,0"),
            (true, true, "EF64,0,2/0,M,F9"),
        ] {
            let mut draft = from_below("board=F9,M/2,EF8");
            draft.set_corner(Corner { bottom, right });
            draft.set("size", "2x3").unwrap();
            draft.set("goal", "64").unwrap();
            assert_eq!(outcome(&draft), [drawn, "mode=battle&size=2x3&board=F9,M,0/2,0,EF64"]);
            assert_eq!(draft.headquarters(), draft.board.flags().next());
        }
    }
}
