//! What a game is played for. Bests, statistics, results, challenges and sharing all ask here.

use super::mode::Mode;
use super::named::named;
use super::rules::{Reinforce, Rules};
use std::cmp::{Ordering, Reverse};

/// The one number that a result is known by. A battle that is not won has none.
pub type Figure = Option<u64>;

named! {
    /// What a game is played for. Each is named by what its figure counts.
    pub enum Objective {
        /// Make the target, and play on for the highest score.
        HighScore = "score",
        /// Last as many moves as you can.
        Survival = "moves",
        /// Take the enemy's flag in as few moves as you can. That ends the game.
        Conquest = "moves-to-win",
    }
}

impl Objective {
    /// The figure of a game with this score and so many moves.
    pub fn figure(self, score: u64, moves: usize, won: bool) -> Figure {
        match self {
            Self::HighScore => Some(score),
            Self::Survival => Some(moves as u64),
            Self::Conquest => won.then_some(moves as u64),
        }
    }

    /// `Greater` if the first figure is the better one. Any figure is better than none.
    pub fn rank(self, figure: Figure, other: Figure) -> Ordering {
        match self {
            Self::HighScore | Self::Survival => figure.cmp(&other),
            Self::Conquest => figure.map(Reverse).cmp(&other.map(Reverse)),
        }
    }
}

impl Rules {
    /// What a game with these rules is played for.
    #[doc(hidden)]
    #[inline(always)]
    pub fn objective(self) -> Objective {
        self.mode.rules().objective
    }

    /// Whether the game has a win. In a survival, the target counts only with a flag to guard.
    pub(crate) fn can_be_won(self) -> bool {
        self.objective() != Objective::Survival || self.guard
    }

    /// The rules that its best is kept under. The escort makes no difference.
    pub(crate) fn contest(self) -> Self {
        Self { mode: self.mode.rules().shares_bests_with.unwrap_or(self.mode), ..self }.with_escort(false)
    }

    /// A contest's rules as a player would name them: where flags keep landing, by the mode in which they do.
    pub(crate) fn named(self) -> Self {
        let fits = |mode: &Mode| {
            mode.rules().shares_bests_with == Some(self.mode)
                && (mode.rules().reinforce == Reinforce::None) == (self.reinforce == Reinforce::None)
        };
        Self { mode: Mode::ALL.into_iter().find(fits).unwrap_or(self.mode), ..self }
    }
}
