//! What JavaScript sees. These are the only files of the library that use browser crates.
//!
//! The feature `play` exports what the page needs until a dialog opens, and `web` adds the rest. The
//! build generates their declarations, so the page is checked against these very types.

mod campaign;
mod convert;
#[cfg(feature = "web")]
mod daily;
#[cfg(feature = "web")]
mod draft;
#[cfg(feature = "web")]
mod files;
mod game;
#[cfg(feature = "web")]
mod kept;
#[cfg(feature = "web")]
mod library;
mod mirror;
mod platform;
#[cfg(feature = "web")]
mod race;
mod saves;
#[cfg(feature = "web")]
mod statistics;
mod status;
mod tables;
mod view;
