//! Keeping a player's games and achievements. `docs/storage.md` explains the design.
//!
//! Everything that is kept is a text under a key, and any two copies of one merge. [`Saves`] keeps
//! the game in play in localStorage, and tells the page what to copy to the archive in IndexedDB.
//! [`Library`] lists, adds up and backs up whatever texts it is shown, and writes nothing.
//! All of it is plain Rust: `web` supplies the storage and the clock.

mod achievement;
mod bests;
mod clock;
mod day;
mod entry;
mod extras;
pub mod legacy;
mod library;
mod lineage;
mod play;
mod practice;
mod saved_game;
mod seats;
mod stars;
mod store;
mod value;

pub use crate::format::link::Challenge;
pub use bests::{Best, Career};
pub use clock::Clock;
pub use day::{Attempt, Day, Siege};
pub use entry::{Entry, Origin, Verdict};
pub use extras::{Extras, ReviewNote, Shelf, Try};
pub use library::{Answer, Contest, Imported, Library, Reply, Restore, Statistics, Streaks};
pub use play::{Held, HelpCost, Progress, Saves};
pub use practice::Practice;
pub use stars::Stars;
pub use store::Storage;
pub use value::Item;
