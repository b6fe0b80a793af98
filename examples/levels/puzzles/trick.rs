//! The idea that a daily or a drill turns on. `docs/levels.md` lists them.

use super::sketch::{Deeds, ENEMY_FLAG, Sketch, TILE};
use crate::maze::{Maze, Spot};
use std::ops::RangeInclusive;

/// A trick is needed if no win within so many moves over par does without it.
pub const SLACK: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    Merge,
    /// A move that does nothing, though another would merge.
    Wait,
    /// A move that does nothing, though another would capture.
    Spare,
    /// Two merges or fights in one move.
    Double,
    /// Capturing an enemy that the largest tile outranks from the start.
    Capture,
    /// Capturing one that it doesn't.
    Promote,
    /// Trading a tile that is too small for the enemy's flag.
    Trade,
    /// Trading one that is big enough.
    Gambit,
    /// Keeping a big tile from an equal enemy: the win would be shorter if that could be captured.
    Dodge,
    /// A 2 clears a mine.
    Mine,
    /// A bomb clears a mine.
    Blast,
    /// A bomb takes an enemy.
    Bomb,
    /// Minding your flag: the win would be shorter if it needed no guard.
    Guard,
}

impl Trick {
    pub const ALL: [Self; 13] = {
        use Trick::*;
        [Merge, Wait, Spare, Double, Capture, Promote, Trade, Gambit, Dodge, Mine, Blast, Bomb, Guard]
    };

    /// All but the first, which is an idea only to a newcomer.
    pub const USUAL: &[Self] = Self::ALL.split_at(1).1;

    /// The pars at which it is worth looking for.
    pub fn pars(self) -> RangeInclusive<usize> {
        match self {
            Self::Mine | Self::Blast | Self::Wait | Self::Spare | Self::Dodge => 3..=usize::MAX,
            Self::Promote => 4..=usize::MAX,
            Self::Guard => 6..=usize::MAX,
            Self::Double => 3..=7,
            _ => 2..=usize::MAX,
        }
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether a move shows it, in the puzzle that has this start.
    fn is_in(self, start: &Sketch, before: &Sketch, after: &Sketch) -> bool {
        // A bit for each rank below the largest piece of a kind.
        let (deeds, below) = (after.deeds, |kind| (1 << start.largest(kind)) - 1);
        let passes_up = |is_offer: fn(Deeds) -> bool| {
            deeds.count == 0 && !after.won() && before.moves().any(|(_, other)| is_offer(other.deeds))
        };
        match self {
            Self::Merge => deeds.merges > 0,
            Self::Wait => passes_up(|deeds| deeds.merges > 0),
            Self::Spare => passes_up(|deeds| deeds.captured > 0),
            Self::Double => deeds.count > 1,
            Self::Capture => deeds.captured & below(TILE) > 0,
            Self::Promote => deeds.captured > below(TILE),
            Self::Trade => deeds.traded & below(ENEMY_FLAG) > 0,
            Self::Gambit => deeds.traded > below(ENEMY_FLAG),
            Self::Dodge => {
                before.moves().any(|(_, other)| other.deeds.traded > deeds.traded.max(below(ENEMY_FLAG) / 2))
            }
            Self::Mine => deeds.mines > 0,
            Self::Blast => deeds.blasts > 0,
            Self::Bomb => deeds.bombs > 0,
            Self::Guard => after.guard().is_some(),
        }
    }

    /// Whether it happens along these positions.
    pub fn is_shown(self, steps: &[Sketch]) -> bool {
        steps.windows(2).any(|pair| self.is_in(&steps[0], &pair[0], &pair[1]))
    }

    /// Whether a puzzle of this par needs it.
    pub fn is_needed(self, start: &Sketch, par: usize) -> bool {
        let mut bent = *start;
        bent.has_trades &= self != Self::Dodge;
        bent.is_guarded &= self != Self::Guard;
        match self {
            Self::Dodge | Self::Guard => Maze::near(&bent, par - 1).par().is_some(),
            _ => {
                let does_without = |before: &Sketch, after: &Sketch| !self.is_in(start, before, after);
                Maze::near_by(start, par + SLACK, does_without).par().is_none()
            }
        }
    }
}
