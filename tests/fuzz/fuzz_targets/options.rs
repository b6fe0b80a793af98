//! Option text, typed boards and links.
#![no_main]

use flag2048::Game;
use flag2048_fuzz::{check, memory::Memory};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = Game::new(text) {
        assert_eq!(Game::new(&game.options()), Ok(game));
    }
    check(Game::new(text));
    check(Game::new(&format!("board={text}")));
    _ = Memory::default().tab().import(format!("#{text}").as_bytes());
});
