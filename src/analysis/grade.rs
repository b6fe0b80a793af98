//! The one scale on which hints, reviews and practice rate a move.

use super::line::CLEARLY_RISKIER;
use super::{Cause, Doom, Line, shape};
use crate::Position;
use crate::coach::packing::Packing;
use serde::Serialize;

// The least that a move must cost to be weaker, a mistake and a blunder: see `Line::cost`.
const INACCURACY: f32 = 0.02;
const MISTAKE: f32 = 0.085;
const BLUNDER: f32 = 0.25;
/// A risk that is counted, and is no opinion, makes a move weaker from this much.
pub(super) const NEEDLESS_RISK: f32 = 0.005;
/// So does breaking a rule of thumb, if it makes the danger this many times as large.
const NEEDLESS_LAPSE: f32 = 1.15;
/// The formula that judges boards with no network overstates its differences, so only this share of one counts.
const FORMULA_SHARE: f32 = 0.35;

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// The move to advise, or any that takes the enemy's flag.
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
    /// `lines` holds every legal move, best first.
    #[inline(never)]
    pub fn of(before: &Position, line: &Line, lines: &[Line]) -> Self {
        let best = &lines[0];
        let is_lapse =
            || line.danger > NEEDLESS_LAPSE * best.danger && Cause::lapse(before, line, best).is_some();
        let least = if Doom::find(before, lines).is_some() {
            return Self::Good;
        } else if line.direction == best.direction || shape::takes_flag(&line.slid) {
            return Self::Best;
        } else if (line.is_lost() && !best.is_lost())
            || (shape::wins(before, &best.slid) && !line.slid.won)
            || (best.wins_in().is_some() && line.wins_in() > best.wins_in())
            || (before.rules.spawn() && is_lapse())
        {
            Self::Inaccuracy
        } else {
            Self::Good
        };
        least.max(Self::by_cost(before, line, best))
    }

    /// What `line` costs beside `other`, as far as the coach can be believed.
    #[inline(never)]
    pub(super) fn cost(before: &Position, line: &Line, other: &Line) -> f32 {
        let cost = line.cost() - other.cost();
        if before.rules.has_enemies() || Packing::new(before).is_some() {
            return cost;
        }
        cost.min((line.proved() - other.proved()).max(FORMULA_SHARE * cost))
    }

    pub(super) fn by_cost(before: &Position, line: &Line, other: &Line) -> Self {
        let riskier = line.proved() - other.proved();
        match Self::cost(before, line, other) {
            // In a battle, delay alone is never a blunder.
            BLUNDER.. if line.danger - other.danger >= BLUNDER => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            CLEARLY_RISKIER.. if riskier >= CLEARLY_RISKIER => Self::Mistake,
            INACCURACY.. => Self::Inaccuracy,
            NEEDLESS_RISK.. if riskier >= NEEDLESS_RISK => Self::Inaccuracy,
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
