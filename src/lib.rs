//! Flag 2048: 2048 with an army flag to guard, and classic 2048, on boards from 2x2 to 8x8.
//!
//! [`Game`] is the way in. It needs no browser:
//!
//! ```
//! use flag2048::{Direction, Game, Status};
//!
//! let mut game = Game::new("mode=classic&size=3x3&seed=7")?;
//! while game.position().status() == Status::Playing {
//!     for direction in Direction::ALL {
//!         game.play(direction);
//!     }
//! }
//! assert!(game.position().score() > 0);
//! # Ok::<(), flag2048::Error>(())
//! ```
//!
//! What these pages document keeps working in every later release. Items hidden from them serve
//! the project's own page and tools, and may change.

mod board;
#[doc(hidden)]
pub mod coach;
mod dice;
mod direction;
mod error;
mod game;
mod import;
mod options;
mod position;
mod question;
mod record;
mod rules;
#[doc(hidden)]
pub mod save;
mod scanner;
mod slide;
mod tile;
mod typed;
#[cfg(all(target_arch = "wasm32", feature = "web"))]
mod web;

pub use board::{Board, Cell, Size};
pub use direction::Direction;
pub use error::{Error, ErrorKind};
pub use game::{Game, Step};
pub use position::{Position, Status};
pub use rules::{Merge, Mode, Reinforce, Rules};
pub use slide::Slide;
pub use tile::Tile;
