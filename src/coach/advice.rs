//! What the coach tells a player: the best move, how the others compare, and why.

use super::heuristic::tidiness;
use super::risk::Risks;
use crate::engine::direction::Direction;
use crate::engine::position::Position;

/// A move rates a half when its odds of losing exceed the best move's by one part in this many.
const STRICTNESS: f32 = 6.0;

/// The search's result: how dangerous each move is.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// The move to make.
    pub best: Direction,
    /// By direction, from 0 (safe) to 1 (lost). NaN where the move is illegal.
    dangers: [f32; 4],
    /// Of the board after the best move.
    tidiness: f32,
}

impl Verdict {
    /// Picks the least dangerous move, unless one wins at once. `None` if no move is legal.
    pub(super) fn new(position: &Position, mut dangers: [f32; 4]) -> Option<Self> {
        let (mut best, mut least) = (None, f32::INFINITY);
        let mut best_rank = f32::INFINITY;
        for direction in Direction::ALL {
            let danger = dangers[direction as usize];
            let rank = if wins(position, direction) { danger - 2.0 } else { danger };
            if rank < best_rank {
                (best, best_rank) = (Some(direction), rank);
            }
            least = least.min(danger);
        }
        let best = best?;
        dangers[best as usize] = least;
        Some(Self { best, dangers, tidiness: tidiness(&position.after_slide(best)?) })
    }

    /// How safe and well ordered the position is after the best move, from 0 to 1.
    ///
    /// Danger alone would make a flat chart, since the coach can rescue nearly any board.
    pub fn health(&self) -> f32 {
        self.safety(self.best) * self.tidiness.sqrt()
    }

    /// How safe a move is, from 0 to 1. NaN if it is illegal.
    pub(super) fn safety(&self, direction: Direction) -> f32 {
        // Most of a game is spent at small dangers. The root spreads those out.
        1.0 - self.dangers[direction as usize].sqrt()
    }

    /// How a move compares: 1 for the best, down to 0. NaN if it is illegal.
    pub fn rating(&self, direction: Direction) -> f32 {
        let (danger, least) = (self.dangers[direction as usize], self.dangers[self.best as usize]);
        if danger == least {
            return 1.0;
        }
        let odds_ratio = danger * (1.0 - least) / (least * (1.0 - danger));
        1.0 / (1.0 + STRICTNESS * (odds_ratio - 1.0))
    }
}

fn wins(position: &Position, direction: Direction) -> bool {
    !position.won && position.after_slide(direction).is_some_and(|next| next.won)
}

/// A fact about the best move. Where several hold, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It makes the target.
    Wins,
    /// No other move is legal.
    OnlyMove,
    /// The flag is away, and this puts one on the headquarters.
    BringsFlagHome,
    /// It can't lose within the horizon, and every other move can.
    OthersRiskLosing,
    /// The flag stays home, and every other move would pull it out.
    KeepsFlagHome,
    /// Every move can lose within the horizon, and this one is the least likely to.
    Safest,
}

impl Reason {
    /// The name that the page translates.
    pub fn code(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::OnlyMove => "only-move",
            Self::BringsFlagHome => "brings-flag-home",
            Self::OthersRiskLosing => "others-risk-losing",
            Self::KeepsFlagHome => "keeps-flag-home",
            Self::Safest => "safest",
        }
    }

    pub(super) fn find(position: &Position, best: Direction, risks: &Risks) -> Option<Self> {
        let ends_home = |direction| position.after_slide(direction).is_some_and(|next| next.away == 0);
        let others = || Direction::ALL.into_iter().filter(|&other| other != best && position.allows(other));
        let risk = |direction| risks.chances[direction as usize];
        // The margin keeps rounding from passing off a tie as a difference.
        let least_risky = others().all(|other| risk(other) > risk(best) * 1.001);
        if wins(position, best) {
            Some(Self::Wins)
        } else if others().next().is_none() {
            Some(Self::OnlyMove)
        } else if position.away > 0 && ends_home(best) {
            Some(Self::BringsFlagHome)
        } else if least_risky && risk(best) == 0.0 {
            Some(Self::OthersRiskLosing)
        } else if ends_home(best) && !others().any(ends_home) {
            Some(Self::KeepsFlagHome)
        } else {
            least_risky.then_some(Self::Safest)
        }
    }
}

/// A verdict, with the facts that back it.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// The best move, and how the others compare.
    pub verdict: Verdict,
    /// Each move's chance of losing soon.
    pub risks: Risks,
    /// Why the best move is best, if a plain fact says so.
    pub reason: Option<Reason>,
}
