//! One attempt at a level: its game, and whether the player had help since it was started over.

use super::{Level, Task};
use crate::error::Result;
use crate::{Direction, Game, Step};

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// Its task is done.
    Won,
    /// Its game has ended, or its lesson has gone wrong.
    Lost,
}

/// A level in play.
#[derive(Clone, Debug)]
pub struct Attempt {
    level: Level,
    game: Game,
    is_helped: bool,
}

impl Attempt {
    /// Starts a level over.
    pub fn new(level: Level) -> Result<Self> {
        Ok(Self { game: level.game()?, level, is_helped: false })
    }

    /// An attempt as it was left, unless its moves can't be made.
    pub fn resumed(level: Level, moves: &[Direction], cursor: usize, is_helped: bool) -> Option<Self> {
        let mut attempt = Self::new(level).ok()?;
        moves.iter().try_for_each(|&direction| attempt.play(direction).map(drop))?;
        attempt.seek(cursor);
        Some(Self { is_helped, ..attempt })
    }

    /// What is being tried.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The board and the moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether help has lowered the stars that it can earn.
    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// Whether it goes on.
    pub fn outcome(&self) -> Outcome {
        self.level.task.outcome(&self.game)
    }

    /// The stars that it has won, or while it goes on, those that a win by the next move would.
    pub fn stars(&self) -> u8 {
        let (task, moves) = (self.level.task, self.game.position().moves());
        match self.outcome() {
            Outcome::Won => task.stars(moves, self.is_helped),
            Outcome::Playing => task.stars(moves + 1, self.is_helped),
            Outcome::Lost => 0,
        }
    }

    /// Makes a move, unless the attempt has ended.
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        (self.outcome() == Outcome::Playing).then(|| self.game.play(direction))?
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> Option<Step> {
        self.game.redo()
    }

    /// Undoes or redoes up to the position after so many moves. Returns whether that changed it.
    /// Where tiles land it shows what is to come, so there it is help.
    pub fn seek(&mut self, moves: usize) -> bool {
        let before = self.game.position().moves();
        self.game.seek(moves);
        let has_moved = self.game.position().moves() != before;
        self.is_helped |= has_moved && matches!(self.level.task, Task::Battle { .. });
        has_moved
    }

    /// Notes that the coach has advised, unless the attempt has ended.
    pub fn assist(&mut self) {
        self.is_helped |= self.outcome() == Outcome::Playing && self.level.task.limits().is_some();
    }
}
