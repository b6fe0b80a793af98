//! Keeping a player's games and best scores in a key-value storage that may fail at any write,
//! and that other tabs write to as well. Plain Rust: `web::storage` supplies localStorage.
//!
//! [`Player`] is the way in. `docs/formats.md` lists the keys.

mod backup;
mod bests;
mod carry_over;
mod entry;
mod library;
mod pages;
mod player;
mod shelf;
mod store;

pub use bests::Best;
pub use entry::{Entry, Origin};
pub use library::Imported;
pub use player::Player;
pub use store::Storage;
