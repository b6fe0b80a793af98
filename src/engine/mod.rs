//! The rules of the game, as `docs/players/rules.md` states them. Nothing here reads text or storage.

pub mod attack;
pub mod battle;
pub mod board;
pub mod dice;
pub mod direction;
pub mod escort;
pub mod game;
pub mod ground;
pub mod meeting;
pub mod mode;
pub mod named;
pub mod objective;
pub mod piece;
pub mod position;
pub mod rescue;
pub mod rules;
pub mod setup;
pub mod slide;
pub mod tile;
