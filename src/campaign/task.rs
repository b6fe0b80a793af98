//! What a level asks for, and how well a game has done it.

use crate::{Direction, Game, Status};

/// The moves over par that a puzzle allows for two stars.
const SLACK: usize = 2;

/// How an attempt at a level stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// Its task is done.
    Won,
    /// Its game has ended, or its lesson has gone wrong.
    Lost,
}

/// What a level asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Take the flag where nothing lands.
    Puzzle {
        /// The length of the shortest win.
        par: usize,
    },
    /// Take the flag where tiles and enemies land.
    Battle {
        /// The most moves for two stars.
        two: usize,
        /// The most moves for three.
        three: usize,
    },
    /// Do one thing, which earns no stars.
    Lesson(Goal),
}

/// What a lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Make a tile of this value.
    Make(u64),
    /// Bring the flag home.
    Home,
    /// Move this way, and never let the flag out.
    Hold(Direction),
    /// Make so many moves, and have one left.
    Survive(usize),
}

impl Task {
    /// Reads a level's second column.
    pub(super) fn read(text: &str) -> Option<Self> {
        Some(match Vec::from_iter(text.split_ascii_whitespace())[..] {
            ["par", par] => Self::Puzzle { par: par.parse().ok()? },
            ["limits", two, three] => Self::Battle { two: two.parse().ok()?, three: three.parse().ok()? },
            ["make", tile] => Self::Lesson(Goal::Make(tile.parse().ok()?)),
            ["home"] => Self::Lesson(Goal::Home),
            ["hold", direction] => Self::Lesson(Goal::Hold(direction.parse().ok()?)),
            ["survive", moves] => Self::Lesson(Goal::Survive(moves.parse().ok()?)),
            _ => return None,
        })
    }

    /// The length of a puzzle's shortest win.
    pub fn par(self) -> Option<usize> {
        if let Self::Puzzle { par } = self { Some(par) } else { None }
    }

    /// The most moves for two stars, and for three. A lesson has none.
    pub fn limits(self) -> Option<(usize, usize)> {
        match self {
            Self::Puzzle { par } => Some((par + SLACK, par)),
            Self::Battle { two, three } => Some((two, three)),
            Self::Lesson(_) => None,
        }
    }

    /// The stars of a win in so many moves. A lesson that is done has one.
    pub fn stars(self, moves: usize, is_helped: bool) -> u8 {
        let earned =
            self.limits().map_or(1, |(two, three)| 1 + u8::from(moves <= two) + u8::from(moves <= three));
        match self {
            Self::Puzzle { .. } if is_helped => earned.min(2),
            _ if is_helped => 1,
            _ => earned,
        }
    }

    /// The stars that an attempt has won, or while it goes on, those that a win by the next move would.
    pub fn stars_of(self, game: &Game, is_helped: bool) -> u8 {
        let moves = game.position().moves();
        match self.outcome(game) {
            Outcome::Won => self.stars(moves, is_helped),
            Outcome::Playing => self.stars(moves + 1, is_helped),
            Outcome::Lost => 0,
        }
    }

    /// How an attempt stands.
    pub fn outcome(self, game: &Game) -> Outcome {
        let position = game.position();
        let (is_home, goes_on) = (position.guard().is_none(), position.status() == Status::Playing);
        let is_done = match self {
            Self::Puzzle { .. } | Self::Battle { .. } => position.status() == Status::Won,
            Self::Lesson(Goal::Make(tile)) => position.board().largest_plain() >= tile,
            Self::Lesson(Goal::Home) => is_home,
            Self::Lesson(Goal::Hold(_)) if !is_home => return Outcome::Lost,
            Self::Lesson(Goal::Hold(direction)) => game.played().last() == Some(&direction),
            Self::Lesson(Goal::Survive(moves)) => goes_on && position.moves() >= moves,
        };
        match (is_done, goes_on) {
            (true, _) => Outcome::Won,
            (false, true) => Outcome::Playing,
            (false, false) => Outcome::Lost,
        }
    }
}
