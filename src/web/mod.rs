//! What JavaScript sees. These are the only files of the library that use browser crates.
//!
//! The build generates `flag2048.d.ts` from them, so the page is checked against these very types.

mod convert;
mod draft;
mod game;
mod saves;
mod status;
mod storage;
mod view;
