//! A game: its rules, its start and its moves, with a cursor for undo, redo and replay.

use super::board::Cell;
use super::dice::{self, Dice, Spawn};
use super::direction::Direction;
use super::piece::{FightKind, Kind};
use super::position::Position;
use super::setup::Setup;
use super::slide::Slide;
use super::tile::Tile;
use crate::error::{ErrorKind, Result};

/// Moves between the positions kept in memory. Undo replays from the last of them, so its cost
/// does not grow with the game.
const CHECKPOINT_GAP: usize = 64;

/// What one move did, for drawing it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub direction: Direction,
    /// Every tile that moved. In each line, the one nearest the wall comes first.
    pub slides: Vec<Slide>,
    /// The new piece, and where it landed. Nothing lands in a puzzle, or after the move that wins a battle.
    pub spawn: Option<(Cell, Tile)>,
    /// Whether that piece is a prisoner who has changed sides.
    pub is_prisoner: bool,
    /// What the merges and the beaten enemies added to the score.
    pub gained: u64,
}

impl Step {
    /// The same as [`Step::spawn`].
    pub fn landed(&self) -> Option<(Cell, Tile)> {
        self.spawn
    }
}

/// A move that was recorded elsewhere, with the spawn that followed it there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scripted {
    pub direction: Direction,
    pub place: u8,
    pub four: bool,
}

impl Scripted {
    pub fn spawn(self) -> Spawn {
        Spawn { place: self.place.into(), tile: Tile::of(Kind::Plain, if self.four { 4 } else { 2 }) }
    }

    /// Plays this move on `position`, or says which half of it is impossible.
    pub fn play(self, position: &mut Position) -> std::result::Result<(), Impossible> {
        if !position.slide(self.direction, None) {
            return Err(Impossible::Move);
        }
        if position.board.cells().get(usize::from(self.place)) != Some(&None) {
            return Err(Impossible::Spawn);
        }
        position.place(self.spawn());
        Ok(())
    }
}

pub(crate) enum Impossible {
    Move,
    Spawn,
}

/// All of a game but its moves. It never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub setup: Setup,
    /// The score that a game carried over from another program came with.
    pub score: u64,
    /// While the moves follow these, so do the spawns. After that the seed takes over.
    pub script: Vec<Scripted>,
}

impl From<Setup> for Start {
    fn from(setup: Setup) -> Self {
        Self { setup, score: 0, script: Vec::new() }
    }
}

/// A game, with every move kept. [`Game::new`] starts one, and [`Game::import`] reads one.
///
/// ```
/// use flag2048::{Direction, Game};
///
/// let mut game = Game::new("board=2,2,4,8/0,0,0,0&seed=7")?;
/// let step = game.play(Direction::Left).expect("the 2s merge");
/// assert_eq!(step.gained, 4);
///
/// game.undo();
/// assert_eq!(game.play(Direction::Left), Some(step), "undo can't re-roll the spawn");
/// # Ok::<(), flag2048::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Start,
    seed_key: u64,
    moves: Vec<Direction>,
    /// How many of the first moves follow the script.
    on_script: usize,
    /// The position after every `CHECKPOINT_GAP` moves, from the start on.
    checkpoints: Vec<Position>,
    /// The position shown. Its count of moves is the cursor.
    position: Position,
}

// The engine reads no text, so the ways to make and to write out a game are in `src/format`: `Game::new`
// and `options` in `options.rs`, `import` in `file.rs`, `export` in `record.rs`, and `export_verse` in
// `verse.rs`. Every game is made by `restore`.
impl Game {
    /// Replays `moves` from `start`, checking each. A start that needs a seed and has none gets a random one.
    pub(crate) fn restore(mut start: Start, moves: &[Direction]) -> Result<Self> {
        if start.setup.seed.is_none() && start.setup.rules().spawn() {
            start.setup.seed = Some(dice::random_name()?);
        }
        let seed_key = start.setup.seed.as_deref().map_or(0, dice::seed_key);
        let position = start.setup.given_position(start.score);
        let position =
            position.unwrap_or_else(|| Position::dealt(start.setup.rules(), &mut Dice::new(seed_key, 0)));
        let bad_move = |index: usize| ErrorKind::BadMove.error().number("move", index + 1);
        let mut trial = position.clone();
        for (index, scripted) in start.script.iter().enumerate() {
            scripted.play(&mut trial).map_err(|_| bad_move(index))?;
        }
        let checkpoints = vec![position.clone()];
        let mut game = Self { start, seed_key, moves: Vec::new(), on_script: 0, checkpoints, position };
        for (index, &direction) in moves.iter().enumerate() {
            game.extend(direction, None).ok_or_else(|| bad_move(index))?;
        }
        Ok(game)
    }

    pub(crate) fn start(&self) -> &Start {
        &self.start
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Every move, with those that were undone and can be redone at the end.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The moves that lead to the position.
    pub(crate) fn played(&self) -> &[Direction] {
        self.moves.get(..self.position.moves).unwrap_or_default()
    }

    /// Makes a move, and forgets any that were undone. Returns `None`, with nothing changed, if
    /// no tile would move or the game is over.
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        self.traced(direction, Self::extend)
    }

    /// Takes back a move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let cursor = self.position.moves;
        self.seek(cursor.saturating_sub(1));
        cursor > 0
    }

    /// Makes the move that was last undone, if there is one.
    pub fn redo(&mut self) -> Option<Step> {
        let direction = *self.moves.get(self.position.moves)?;
        self.traced(direction, Self::advance)
    }

    /// Moves the cursor to the position after `moves` moves, or to the last if there are fewer.
    pub fn seek(&mut self, moves: usize) {
        let goal = moves.min(self.moves.len());
        if !(goal - goal % CHECKPOINT_GAP..=goal).contains(&self.position.moves) {
            self.position = self.checkpoints[goal / CHECKPOINT_GAP].clone();
        }
        for index in self.position.moves..goal {
            self.advance(self.moves[index], None);
        }
    }

    fn traced(&mut self, direction: Direction, make: MakeMove) -> Option<Step> {
        let (score, mut slides) = (self.position.score, Vec::new());
        let was_waiting = !self.position.reserves.prisoners.is_empty();
        let spawn = make(self, direction, Some(&mut slides))?;
        let captures = slides.iter().any(|slide| slide.fight.is_some_and(|it| it.kind == FightKind::Capture));
        let is_prisoner = spawn.is_some_and(|spawn| spawn.tile.is_plain())
            && (was_waiting || (captures && self.position.rules.prisoners));
        let spawn = spawn.map(|spawn| (self.position.rules.size.cell(spawn.place), spawn.tile));
        Some(Step { direction, slides, spawn, is_prisoner, gained: self.position.score - score })
    }

    /// The script's entry for move `index`, if the game is still following the script there.
    fn scripted(&self, index: usize, direction: Direction) -> Option<&Scripted> {
        let entry = self.start.script.get(index);
        entry.filter(|entry| index <= self.on_script && entry.direction == direction)
    }

    /// Moves the position on, and leaves the list of moves alone.
    fn advance(&mut self, direction: Direction, trace: Option<&mut Vec<Slide>>) -> Option<Landing> {
        let index = self.position.moves;
        if !self.position.slide(direction, trace) {
            return None;
        }
        if !self.position.awaits_spawn() {
            return Some(None);
        }
        let scripted = self.scripted(index, direction).map(|entry| entry.spawn());
        let scripted = scripted.inspect(|&spawn| self.position.place(spawn));
        Some(scripted.or_else(|| Some(self.position.land(&mut Dice::new(self.seed_key, index + 1)))))
    }

    /// Moves the position on, and makes this move the last in the list.
    fn extend(&mut self, direction: Direction, trace: Option<&mut Vec<Slide>>) -> Option<Landing> {
        let index = self.position.moves;
        let spawn = self.advance(direction, trace)?;
        self.on_script = match self.scripted(index, direction) {
            Some(_) => index + 1,
            None => self.on_script.min(index),
        };
        self.moves.truncate(index);
        self.moves.push(direction);
        self.checkpoints.truncate(index / CHECKPOINT_GAP + 1);
        if self.moves.len().is_multiple_of(CHECKPOINT_GAP) {
            self.checkpoints.push(self.position.clone());
        }
        Some(spawn)
    }
}

/// What a move that was made has spawned.
type Landing = Option<Spawn>;
type MakeMove = fn(&mut Game, Direction, Option<&mut Vec<Slide>>) -> Option<Landing>;
