//! What JavaScript sees. These are the only files that use browser crates.

#[cfg(feature = "files")]
mod files;
mod game;
mod player;
mod storage;
mod view;
