//! 2048Verse replays.
#![no_main]

use flag2048::Game;
use flag2048_fuzz::check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for file in [bytes, &[b"3x4-1_", bytes].concat()] {
        let opened = Game::import(file);
        if let Some(replay) = opened.as_ref().ok().and_then(|game| game.export_verse().ok()) {
            assert_eq!(
                Game::import(replay.as_bytes()).unwrap().position().board(),
                opened.as_ref().unwrap().position().board()
            );
        }
        check(opened);
    }
});
