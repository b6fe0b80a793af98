//! Any file in any encoding, and any contents behind a valid checksum.
#![no_main]

use flag2048::Game;
use flag2048_fuzz::{check, sealing::seal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(Game::import(bytes));
    check(Game::import(seal("game", bytes).as_bytes()));
});
