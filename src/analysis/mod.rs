//! What the coach tells a player: hints, their causes, and reviews. `docs/review.md` describes them.
//!
//! The coach's search supplies the opinion of which move is better. Everything that is given as a
//! reason is a fact, worked out here on the game's own boards.
//!
//! The coach's module is compiled for speed, which inlines freely. `#[inline(never)]` marks what is called
//! from many places and is no hot spot, to keep the download within its limit.

mod cause;
mod choice;
mod edge;
mod feat;
mod grade;
mod hint;
mod luck;
mod merit;
mod nudge;
mod outlook;
mod review;
mod risk;
mod shape;
mod summary;
mod variation;

pub use cause::{Cause, CauseKind};
pub use choice::Choice;
pub use edge::{Edge, EdgeKind};
pub use grade::Grade;
pub use hint::{Advice, Doom, Hint, Judgement};
pub use luck::BadLuck;
pub use merit::{Merit, MeritKind};
pub use nudge::{Nudge, NudgeKind, ShortestWin};
pub use review::{Review, ReviewedMove};
pub use risk::Risks;
pub use summary::{Blame, Habit, HabitKind, Moment, Summary};
pub use variation::Variations;

use crate::Position;
use crate::engine::rescue;

/// Every position that can follow a slide, with its weight. The box keeps the module to one copy of the iterator.
#[inline(never)]
fn spawns(slid: &Position) -> Box<dyn Iterator<Item = (Position, u32)> + '_> {
    Box::new(rescue::spawns(slid))
}

/// The mean of a figure over every new tile. Whole weights keep a certainty at exactly 1.
#[inline(never)]
fn mean(slid: &Position, of: &dyn Fn(&Position) -> f32) -> f32 {
    let (mut sum, mut all) = (0.0, 0.0);
    for (next, weight) in spawns(slid) {
        sum += weight as f32 * of(&next);
        all += weight as f32;
    }
    sum / all
}
