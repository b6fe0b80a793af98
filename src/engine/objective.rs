//! What a game is played for. Bests, statistics, results, challenges and sharing all ask here.

use super::direction::Direction;
use super::position::{Position, Status};
use super::rules::{CAPTURED_AT, Mode, Reinforce, Rules};
use std::cmp::{Ordering, Reverse};

/// What a game's result is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The sum of its merges.
    Score,
    /// The moves made.
    Moves,
    /// The moves that a win took.
    MovesToWin,
}

impl Measure {
    /// `score`, `moves` or `moves-to-win`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Moves => "moves",
            Self::MovesToWin => "moves-to-win",
        }
    }
}

/// The one number that a result is known by. A battle that is not won has none.
pub type Figure = Option<u64>;

/// What is measured, which way is better, what wins and what ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// Make the target, and play on for the highest score.
    HighScore,
    /// Last as many moves as you can.
    Survival {
        /// Whether making the target is a win on the way.
        can_be_won: bool,
    },
    /// Take the enemy's flag in as few moves as you can.
    Conquest,
}

impl Objective {
    /// What its figure counts.
    pub fn measure(self) -> Measure {
        match self {
            Self::HighScore => Measure::Score,
            Self::Survival { .. } => Measure::Moves,
            Self::Conquest => Measure::MovesToWin,
        }
    }

    /// The figure of a game with this score and so many moves.
    pub fn figure(self, score: u64, moves: usize, won: bool) -> Figure {
        match self.measure() {
            Measure::Score => Some(score),
            Measure::Moves => Some(moves as u64),
            Measure::MovesToWin => won.then_some(moves as u64),
        }
    }

    /// `Greater` if the first figure is the better one. Any figure is better than none.
    pub fn rank(self, figure: Figure, other: Figure) -> Ordering {
        match self {
            Self::HighScore | Self::Survival { .. } => figure.cmp(&other),
            Self::Conquest => figure.map(Reverse).cmp(&other.map(Reverse)),
        }
    }

    /// Whether it has a win.
    pub fn can_be_won(self) -> bool {
        match self {
            Self::HighScore | Self::Conquest => true,
            Self::Survival { can_be_won } => can_be_won,
        }
    }

    /// Why no more moves are taken, even if the tiles could slide.
    pub(crate) fn ending(self, position: &Position) -> Option<Status> {
        match self {
            Self::Conquest if position.won => Some(Status::Won),
            Self::HighScore | Self::Survival { .. } | Self::Conquest => {
                (position.away >= CAPTURED_AT).then_some(Status::Captured)
            }
        }
    }

    pub(crate) fn status(self, position: &Position) -> Status {
        let can_move = || Direction::ALL.into_iter().any(|direction| position.allows(direction));
        self.ending(position).unwrap_or_else(|| if can_move() { Status::Playing } else { Status::Stuck })
    }
}

impl Rules {
    /// What a game with these rules is played for.
    #[doc(hidden)]
    pub fn objective(self) -> Objective {
        match self.mode {
            Mode::Flag | Mode::Classic => Objective::HighScore,
            Mode::Siege => Objective::Survival { can_be_won: self.guard },
            Mode::Battle => Objective::Conquest,
        }
    }

    /// The rules that its best is kept under. Flag and Siege differ only in their defaults, so with
    /// the same settings they share a best, and the escort makes no difference.
    pub(crate) fn contest(self) -> Self {
        let mode = match self.mode {
            Mode::Flag | Mode::Siege => Mode::Flag,
            Mode::Classic | Mode::Battle => self.mode,
        };
        Self { mode, ..self }.with_escort(false)
    }

    /// A contest's rules as a player would name them: where flags keep landing, it is a siege.
    pub(crate) fn named(self) -> Self {
        if self.reinforce == Reinforce::None { self } else { Self { mode: Mode::Siege, ..self } }
    }
}
