//! Keeping a player's games and records in a key-value storage that may fail at any write, and
//! that other tabs write to as well. Plain Rust: `web::storage` supplies localStorage.
//!
//! [`Session`] is the way in. `docs/storage.md` lists the keys.

mod backup;
mod bests;
mod carry_over;
mod catalog;
mod clock;
mod daily;
mod entry;
mod games;
mod journal;
mod pages;
mod pointer;
mod records;
mod restore;
mod results;
mod room;
mod saved_game;
mod session;
mod statistics;
mod storage;

pub use backup::Backup;
pub use bests::Best;
pub use clock::{Clock, Date};
pub use daily::{Attempt, Day, Medal};
pub use entry::{Entry, Extras, Origin, ReviewNote, Verdict, has_own_seed};
pub use journal::Changes;
pub use restore::{Restore, Restored};
pub use session::{Deleted, Held, Imported, Session};
pub use statistics::{Contest, Statistics};
pub use storage::Storage;
