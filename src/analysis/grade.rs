//! The one scale on which hints, reviews and practice rate a move.

use super::choice::{CLEARLY_RISKIER, MUCH_RISKIER};
use super::{Cause, Choice, Doom, shape};
use crate::Position;
use crate::coach::packing::Packing;
use serde::Serialize;

// The least that a move must cost to be weaker, a mistake and a blunder: see `Choice::cost`.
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
    /// `choices` holds every legal move, best first.
    #[inline(never)]
    pub fn of(before: &Position, choice: &Choice, choices: &[Choice]) -> Self {
        let best = &choices[0];
        let is_lapse =
            || choice.danger > NEEDLESS_LAPSE * best.danger && Cause::lapse(before, choice, best).is_some();
        let least = if Doom::find(before, choices).is_some() {
            return Self::Good;
        } else if choice.direction == best.direction || shape::takes_flag(&choice.slid) {
            return Self::Best;
        } else if (choice.is_lost() && !best.is_lost())
            || (shape::wins(before, &best.slid) && !choice.slid.won)
            || (best.wins_in().is_some() && choice.wins_in() > best.wins_in())
            || (before.rules.spawn() && (is_lapse() || choice.proved() >= best.proved() + MUCH_RISKIER))
        {
            Self::Inaccuracy
        } else {
            Self::Good
        };
        least.max(Self::by_cost(before, choice, best))
    }

    /// What `choice` costs beside `other`, as far as the coach can be believed.
    #[inline(never)]
    pub(super) fn cost(before: &Position, choice: &Choice, other: &Choice) -> f32 {
        let cost = choice.cost() - other.cost();
        if before.rules.has_enemies() || Packing::new(before).is_some() {
            return cost;
        }
        cost.min((choice.proved() - other.proved()).max(FORMULA_SHARE * cost))
    }

    pub(super) fn by_cost(before: &Position, choice: &Choice, other: &Choice) -> Self {
        let riskier = choice.proved() - other.proved();
        match Self::cost(before, choice, other) {
            // In a battle, delay alone is never a blunder.
            BLUNDER.. if choice.danger - other.danger >= BLUNDER => Self::Blunder,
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
