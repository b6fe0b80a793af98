//! Flag 2048: 2048 with an army flag to guard, a battle against an enemy army, and classic 2048, on boards from 2x2 to 8x8.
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

#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod campaign;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod corner;
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod draft;
mod engine;
mod error;
// Its links serve the page alone.
#[cfg_attr(not(all(target_arch = "wasm32", feature = "web")), allow(dead_code))]
mod format;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod player;
#[doc(hidden)]
pub mod store;
#[cfg(all(target_arch = "wasm32", feature = "play"))]
mod web;

pub use engine::board::{Board, Cell, Piece, Size};
pub use engine::direction::Direction;
pub use engine::game::{Game, Step};
pub use engine::meeting::Fight;
pub use engine::mode::Mode;
#[doc(hidden)]
pub use engine::objective::{Figure, Objective};
pub use engine::piece::FightKind;
pub use engine::position::{Position, Status};
#[doc(hidden)]
pub use engine::rescue::Rescue;
pub use engine::rules::{Merge, Reinforce, Rules};
pub use engine::slide::Slide;
pub use engine::tile::Tile;
pub use error::{Error, ErrorKind};
