//! A game that a player is setting up, one choice at a time. Custom game and the editor use it.

use crate::corner::Corner;
use crate::engine::battle::Reserves;
use crate::engine::board::{Board, Cell, Size};
use crate::engine::mode::Mode;
use crate::engine::piece::Kind;
use crate::engine::position::Position;
use crate::engine::rules::{Rules, Source};
use crate::engine::setup::Setup;
use crate::engine::tile::{LARGEST_GIVEN, Tile};
use crate::error::{ErrorKind, Result};
use crate::format::file::{self, Contents};
use crate::format::keys::{Key, Word};
use crate::format::link::Target;
use crate::format::{board_text, characters, options};

/// A rule that the player may change, with the words that it takes.
pub struct Choice {
    pub key: Key,
    pub words: Vec<&'static str>,
    pub chosen: &'static str,
}

fn choice<T: Word>(key: Key, value: T) -> Choice {
    Choice { key, words: T::VALUES.iter().map(|value| value.word()).collect(), chosen: value.word() }
}

#[derive(Clone)]
pub struct Draft {
    /// Those of a dealt game, but always of the board's size, which may be too small to deal a battle on.
    rules: Rules,
    /// Whether anything lands in a battle from the board.
    spawn: bool,
    /// As the player sees it, so that no change of rules turns it over.
    pub board: Board,
    corner: Corner,
    seed: Option<String>,
    /// The flag's countdown, if it is short. It is kept until the board is changed.
    countdown: Option<u8>,
    reserves: Reserves,
    /// What a smaller size has cut off, until the board grows again. Its cells are counted from `anchor`.
    cut_off: Vec<(Cell, Tile)>,
    anchor: Corner,
}

impl Draft {
    pub fn new(position: &Position) -> Self {
        let setup = Setup::from_position(position).ok();
        Self {
            rules: choices_of(position.rules),
            spawn: position.rules.spawn(),
            board: position.board.clone(),
            corner: Corner::default(),
            seed: None,
            countdown: setup.as_ref().and_then(Setup::short_countdown),
            reserves: setup.map(|setup| setup.reserves().clone()).unwrap_or_default(),
            cut_off: Vec::new(),
            anchor: Corner::default(),
        }
    }

    /// Shows the same position with its headquarters in another corner.
    pub fn set_corner(&mut self, corner: Corner) {
        let board = self.mirrored();
        self.corner = corner;
        self.board = self.shown_corner().mirror(&board);
    }

    fn shown_corner(&self) -> Corner {
        self.corner.under(self.played_rules())
    }

    fn mirrored(&self) -> Board {
        self.shown_corner().mirror(&self.board)
    }

    /// The cell of the board that will be the headquarters, if the game has one.
    pub fn headquarters(&self) -> Option<Cell> {
        self.played_rules().guard.then(|| self.corner.mirror_cell((0, 0), self.rules.size))
    }

    /// The rules that the chosen mode leaves open.
    pub fn choices(&self) -> Vec<Choice> {
        let Rules { fours, guard, reinforce, merge, goal, ground, prisoners, .. } = self.rules;
        let all = [
            choice(Key::Fours, fours),
            choice(Key::Guard, guard),
            choice(Key::Reinforce, reinforce),
            choice(Key::Merge, merge),
            choice(Key::Goal, goal),
            choice(Key::Ground, ground),
            choice(Key::Prisoners, prisoners),
        ];
        all.into_iter().filter(|choice| self.rules.with(choice.key, choice.chosen).is_ok()).collect()
    }

    /// Gives the board the flags that the chosen rules need, and no piece that they forbid.
    pub fn suit_board_to_rules(&mut self) {
        let rules = self.rules;
        self.cut_off.clear();
        self.remove_misfits();
        if rules.guard && !self.board.has_flag() {
            let values = rules.flag_values();
            let flag = Tile::new(values.start().midpoint(*values.end()).into(), true);
            self.place(self.corner.mirror_cell((0, 0), rules.size), Some(flag));
        }
        if rules.has_enemies() && !self.board.has(Kind::EnemyFlag) {
            self.plant_enemy_flag(Tile::of(Kind::EnemyFlag, rules.target()));
        }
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
                let text: String = characters::trim(text).chars().map(characters::half_width).collect();
                self.seed = (!text.is_empty()).then(|| options::seed(&text)).transpose()?;
            }
            Key::Board => self.paste(text)?,
            key @ Key::Spawn => self.spawn = key.choose(text)?,
            // The board may have made it a battle.
            key @ Key::Prisoners => {
                self.rules = Rules { prisoners: key.choose(text)?, ..self.battle_rules() }
            }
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

    fn battle_rules(&self) -> Rules {
        if self.rules.has_enemies() { self.rules } else { self.rules_of(Mode::Battle) }
    }

    /// Puts a tile in a cell, written as a board's text writes it, or empties a cell that has it already.
    /// A battle has one of each flag, so there a flag moves.
    pub fn paint(&mut self, cell: Cell, text: &str) {
        let Some(tile) = board_text::cell(text, LARGEST_GIVEN) else { return };
        let is_same = |old: Tile, new: Tile| old == new || (old.is_flag() && new.is_flag());
        let tile = tile.filter(|&new| !self.board.tile(cell).is_some_and(|old| is_same(old, new)));
        let is_battle = self.played_rules().has_enemies();
        if let Some(kind @ (Kind::Flag | Kind::EnemyFlag)) = tile.filter(|_| is_battle).map(Tile::kind) {
            self.board.places.iter_mut().for_each(|place| _ = place.take_if(|old| old.kind() == kind));
            self.cut_off.retain(|(_, old)| old.kind() != kind);
        }
        self.place(cell, tile);
    }

    pub fn clear(&mut self) {
        self.set_board(Board::empty(self.rules.size));
    }

    fn set_board(&mut self, board: Board) {
        (self.rules.size, self.board) = (board.size(), board);
        (self.countdown, self.reserves) = (None, Reserves::default());
        self.cut_off.clear();
    }

    fn place(&mut self, cell: Cell, tile: Option<Tile>) {
        if let Some(place) = self.rules.size.index(cell) {
            (self.board.places[place], self.countdown, self.reserves.elapsed) = (tile, None, 0);
        }
    }

    /// Rows and columns come and go on the sides away from the headquarters, so the flag stays home.
    /// An enemy's flag in the opposite corner stays in that corner.
    fn resize(&mut self, size: Size) {
        if size == self.rules.size {
            return;
        }
        if self.cut_off.is_empty() {
            self.anchor = self.shown_corner();
        }
        let (old_size, mut old) = (self.rules.size, self.anchor.mirror(&self.board));
        let enemy_flag = old.places[old_size.cells() - 1].take_if(|tile| tile.kind() == Kind::EnemyFlag);
        let mut tiles = std::mem::take(&mut self.cut_off);
        tiles.extend(
            (0..old_size.cells()).filter_map(|place| Some((old_size.cell(place), old.places[place]?))),
        );
        let (mut board, mut cut_off) = (Board::empty(size), Vec::new());
        for (cell, tile) in tiles {
            match size.index(cell).filter(|&place| enemy_flag.is_none() || place < size.cells() - 1) {
                Some(place) => board.places[place] = Some(tile),
                None => cut_off.push((cell, tile)),
            }
        }
        board.places[size.cells() - 1] = enemy_flag.or(board.places[size.cells() - 1]);
        self.set_board(self.anchor.mirror(&board));
        self.cut_off = cut_off;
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
                self.set_board(file::board(text)?);
                return Ok(());
            }
        };
        let corner = self.corner;
        *self = Self { seed: self.seed.take(), ..Self::new(&position) };
        self.set_corner(corner);
        Ok(())
    }

    /// The option text of a game that is dealt. `escort` is whether the player wants one.
    pub fn deal(&self, escort: bool) -> Result<String> {
        let setup =
            Setup::checked_deal(self.rules.with_escort(escort && self.seed.is_none()), self.seed.clone())?;
        // The page would put a random deal on ground.
        Ok(setup.text() + if self.rules.has_enemies() && !self.rules.ground { "&ground=off" } else { "" })
    }

    /// The rules as chosen. The board may overrule them: see [`Draft::played_rules`].
    pub fn chosen_rules(&self) -> Rules {
        let is_puzzle = self.rules.has_enemies() && !self.spawn;
        if is_puzzle { Rules { source: Source::Puzzle, ..self.rules } } else { self.rules }
    }

    /// The rules of a game from the board. Where the mode and the board disagree about a flag, the board wins.
    pub fn played_rules(&self) -> Rules {
        if self.rules.has_enemies() || self.board.has(Kind::EnemyFlag) {
            let battle = self.battle_rules();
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

    /// The option text of a game from the board.
    pub fn options(&self) -> Result<String> {
        Ok(self.setup()?.text())
    }

    pub(crate) fn setup(&self) -> Result<Setup> {
        let setup = Setup::given(self.played_rules(), self.seed.clone(), self.mirrored())?;
        let setup = setup.with_reserves(self.reserves.clone());
        Ok(self.countdown.and_then(|moves| setup.clone().with_countdown(moves)).unwrap_or(setup))
    }
}

/// A game's rules as a draft holds them.
fn choices_of(rules: Rules) -> Rules {
    Rules { size: rules.size, ..rules.dealable().with_escort(false) }
}
