//! What the coach tells a player: hints, their causes, and reviews. `docs/review.md` describes them.
//!
//! The coach's search supplies the opinion of which move is better. Everything that is given as a
//! reason is a fact, worked out here on the game's own boards.

mod cause;
mod grade;
mod hint;
mod line;
mod luck;
mod merit;
mod par;
mod review;
mod risk;
mod shape;
mod summary;

pub use cause::{Cause, CauseKind};
pub use grade::Grade;
pub use hint::{Advice, Doom, Hint, Judgement};
pub use line::Line;
pub use luck::BadLuck;
pub use merit::{Merit, MeritKind};
pub use par::Par;
pub use review::{Review, ReviewedMove};
pub use risk::Risks;
pub use summary::{Blame, Habit, Moment, Summary};

use crate::engine::dice::Spawn;
use crate::engine::tile::LARGEST_MADE;
use crate::{Direction, Position, Tile};

/// Every position that can follow a slide, with a weight in proportion to its chance.
fn spawns(slid: &Position) -> impl Iterator<Item = (Position, u32)> {
    let (flags, fours) = (slid.rules.flag_chance(&slid.board), slid.rules.fours);
    let tiles = [
        (Tile::new(2, false), (100 - flags) * (100 - fours)),
        (Tile::new(4, false), (100 - flags) * fours),
        (Tile::new(LARGEST_MADE - 1, true), flags * 100),
    ];
    tiles.into_iter().filter(|&(_, weight)| weight > 0).flat_map(move |(tile, weight)| {
        slid.spawn_places().map(move |place| {
            let mut next = slid.clone();
            next.place(Spawn { place, tile });
            (next, weight)
        })
    })
}

/// The chance that the new tile leaves a position of which `holds` is true.
fn chance_that(slid: &Position, mut holds: impl FnMut(&Position) -> bool) -> f32 {
    let (mut found, mut all) = (0, 0);
    for (next, weight) in spawns(slid) {
        found += if holds(&next) { weight } else { 0 };
        all += weight;
    }
    found as f32 / all as f32
}

/// Sends a direction to JavaScript as its name.
fn by_name<S: serde::Serializer>(direction: &Direction, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(direction.name())
}
