//! The one scale on which hints, reviews and practice rate a move.

use crate::Position;
use crate::coach::battle::{PRICE_OF_LOSS, Prospect};
use crate::coach::packing::Packing;
use serde::Serialize;

/// The least that a move must raise the log-odds of losing to be an inaccuracy, a mistake and a
/// blunder: the odds grow by about 6%, 15% and 80%.
const INACCURACY: f32 = 0.06;
const MISTAKE: f32 = 0.14;
const BLUNDER: f32 = 0.6;
/// The formula that judges other boards than 4x4 and 3x4 spreads the same kinds of move this many
/// times wider than the trained networks do.
const FORMULA_SPREAD: f32 = 5.0;

/// In a battle, the least that a move must cost to be an inaccuracy and a mistake, in moves.
const BATTLE_INACCURACY: f32 = 4.0;
const BATTLE_MISTAKE: f32 = 12.0;
/// A delay alone is never a blunder: the chance of losing must rise by this much too.
const BATTLE_BLUNDER: f32 = 0.2;

/// A loss of safety that shows plainly on the chart.
pub(super) const SETBACK: f32 = 0.06;

/// The coach's danger as a safety, from 0 (lost) to 1. Most of a game is spent at small dangers,
/// and the root spreads those out.
pub(super) fn safety(danger: f32) -> f32 {
    1.0 - danger.sqrt()
}

/// The margins keep two negligible dangers, or two hopeless ones, from seeming far apart.
fn log_odds(danger: f32) -> f32 {
    ((danger + 0.002) / (1.05 - danger)).ln()
}

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// The coach's own move, or any that takes the enemy's flag.
    Best,
    /// About as good.
    Good,
    /// A little worse.
    Inaccuracy,
    /// Clearly worse.
    Mistake,
    /// Far worse.
    Blunder,
}

impl Grade {
    /// The grade of a move that is not the coach's, from its danger and the least in the position.
    #[inline(never)]
    pub(super) fn of(position: &Position, danger: f32, least: f32) -> Self {
        let spread = if Packing::new(position).is_some() { 1.0 } else { FORMULA_SPREAD };
        match (log_odds(danger) - log_odds(least)) / spread {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// The same in a battle, where a slower win counts against a move too.
    #[inline(never)]
    pub(super) fn in_battle(prospect: Prospect, best: Prospect) -> Self {
        let cost = prospect.cost() - best.cost();
        let is_slower = best.wins_in().is_some() && prospect.wins_in() > best.wins_in();
        match cost {
            _ if (prospect.danger - best.danger).min(cost / PRICE_OF_LOSS) >= BATTLE_BLUNDER => Self::Blunder,
            BATTLE_MISTAKE.. => Self::Mistake,
            BATTLE_INACCURACY.. => Self::Inaccuracy,
            // A puzzle is played for its shortest win.
            _ if is_slower => Self::Inaccuracy,
            _ => Self::Good,
        }
    }

    /// Whether the move is the best or about as good.
    pub fn is_right(self) -> bool {
        self <= Self::Good
    }

    /// What the move takes off a game's accuracy.
    pub(super) fn penalty(self) -> u32 {
        match self {
            Self::Best | Self::Good => 0,
            Self::Inaccuracy => 1,
            Self::Mistake => 2,
            Self::Blunder => 4,
        }
    }
}
