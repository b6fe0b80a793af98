//! A game that a player is setting up, one choice at a time. Custom game and the editor use it.

use super::file::{self, Contents};
use super::keys::Key;
use super::link::Target;
use super::{board_text, options, typed};
use crate::engine::board::{Board, Cell, Size};
use crate::engine::position::Position;
use crate::engine::rules::{Mode, Rules};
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
    /// As chosen. The board may overrule them: see [`Draft::played_rules`].
    pub rules: Rules,
    /// As the player sees it, so that no change of rules turns it over.
    pub board: Board,
    corner: Corner,
    seed: Option<String>,
    /// Kept from a pasted position until its board is changed.
    countdown: Option<u8>,
}

impl Draft {
    pub fn new(position: &Position) -> Self {
        let countdown = Setup::from_position(position).ok().and_then(|setup| setup.short_countdown());
        Self {
            rules: position.rules.with_escort(false),
            board: position.board.clone(),
            corner: Corner::default(),
            seed: None,
            countdown,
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
        let rules = setup.rules().with_escort(false);
        self.resize(rules.size);
        (self.rules, self.seed) = (rules, setup.seed);
        if rules.mode == Mode::Classic {
            for place in 0..rules.size.cells() {
                self.board.places[place].take_if(|tile| tile.is_flag());
            }
        } else if rules.guard && !self.board.has_flag() {
            let values = rules.flag_values();
            let flag = Tile::new(values.start().midpoint(*values.end()).into(), true);
            self.place(self.corner.mirror_cell((0, 0), rules.size), Some(flag));
        }
        Ok(())
    }

    /// Gives a key of the option text a value. A board may also be a link that holds one.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        match Key::named(key)? {
            key @ Key::Mode => self.rules = self.rules.with_mode(key.choose(text)?),
            key @ Key::Size => self.resize(board_text::size(text).ok_or_else(|| key.refuse(text))?),
            Key::Seed => {
                let text: String = typed::trim(text).chars().map(typed::half_width).collect();
                self.seed = (!text.is_empty()).then(|| options::seed(&text)).transpose()?;
            }
            Key::Board => self.paste(text)?,
            key => self.rules = self.rules.with(key, text)?,
        }
        Ok(())
    }

    /// Puts a tile in a cell, written as a board's text writes it.
    pub fn put(&mut self, cell: Cell, text: &str) {
        if let Some(tile) = board_text::cell(text, LARGEST_GIVEN) {
            self.place(cell, tile);
        }
    }

    fn place(&mut self, cell: Cell, tile: Option<Tile>) {
        if let Some(place) = self.rules.size.index(cell) {
            (self.board.places[place], self.countdown) = (tile, None);
        }
    }

    /// Rows and columns come and go on the sides away from the headquarters, so the flag stays home.
    fn resize(&mut self, size: Size) {
        if size == self.rules.size {
            return;
        }
        let (corner, old) = (self.shown_corner(), self.mirrored());
        let mut board = Board::empty(size);
        for place in 0..size.cells() {
            board.places[place] = old.tile(size.cell(place));
        }
        (self.rules.size, self.board, self.countdown) = (size, corner.mirror(&board), None);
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
            },
            None => {
                options::check_length(text)?;
                self.board = text.parse()?;
                (self.rules.size, self.countdown) = (self.board.size(), None);
                return Ok(());
            }
        };
        let corner = self.corner;
        *self = Self { seed: self.seed.take(), ..Self::new(&position) };
        self.set_corner(corner);
        Ok(())
    }

    /// A game that is dealt. `escort` is whether the player wants one.
    pub fn deal(&self, escort: bool) -> Setup {
        Setup::dealt(self.rules.with_escort(escort && self.seed.is_none()), self.seed.clone())
    }

    /// The rules of a game from the board. Where the mode and the board disagree about a flag, the board wins.
    pub fn played_rules(&self) -> Rules {
        match self.board.has_flag() {
            true if self.rules.mode == Mode::Classic => self.rules.with_mode(Mode::Flag),
            false if self.rules.guard => self.rules.with_mode(Mode::Classic),
            _ => self.rules,
        }
    }

    /// A game from the board.
    pub fn position(&self) -> Result<Setup> {
        let setup = Setup::given(self.played_rules(), self.seed.clone(), self.mirrored())?;
        Ok(self.countdown.and_then(|moves| setup.clone().with_countdown(moves)).unwrap_or(setup))
    }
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
        assert_eq!(chosen.deal(true).text(), "mode=siege&size=3x5&fours=50&seed=a%26b");
    }

    #[test]
    fn a_link_that_has_no_board_or_may_have_lost_a_row_is_refused() {
        let refusal = draft(&[]).set("board", "https://example.org/#board=2,4/8,16\n/32,64").unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::LinkDoubtful);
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
}
