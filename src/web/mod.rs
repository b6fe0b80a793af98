//! What JavaScript sees. These are the only files that use browser crates.

mod game;
mod player;
mod storage;
mod view;
