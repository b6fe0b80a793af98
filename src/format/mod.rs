//! Games as text and as bytes: option text, links, our records, and other games' files.
//! `docs/formats.md` specifies them.

pub mod board_text;
pub mod bytes;
pub mod challenge;
pub mod characters;
pub mod envelope;
pub mod file;
pub mod keys;
pub mod link;
pub mod options;
pub mod other_games;
mod pasted;
mod position_text;
pub mod record;
mod scanner;
mod verse;
