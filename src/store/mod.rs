//! What is kept of a player: games, achievements and seats. `docs/storage.md` explains the design.
//!
//! Each is a text under a key, and any two copies of one merge. All of it is plain Rust: `web` supplies
//! the storage and the clock.

mod achievement;
mod bests;
mod clock;
mod day;
mod entry;
pub mod legacy;
mod lineage;
mod local;
mod marks;
mod saved_game;
pub(crate) mod seats;
mod skills;
mod stars;
pub(crate) mod value;

pub use crate::format::challenge::Challenge;
pub(crate) use achievement::Achievement;
pub use bests::{Best, Career};
pub use clock::Clock;
pub use day::{Attempt, Attempts, Day};
pub use entry::{Entry, Origin, Verdict};
pub(crate) use entry::{id_of_level, level_of};
pub(crate) use lineage::new_sitting;
pub use local::Storage;
pub(crate) use local::{Store, game_key};
pub use marks::{Marks, ReviewNote, Shelf, Try};
pub(crate) use saved_game::{Arrival, SavedGame};
pub use skills::Skills;
pub use stars::{Ending, Stars};
pub use value::Item;
