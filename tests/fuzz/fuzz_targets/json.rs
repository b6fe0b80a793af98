//! The saves of the original 2048 and of the JavaScript flag edition.
#![no_main]

use flag2048::Game;
use flag2048_fuzz::{check, memory::Memory};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for file in
        [format!("[{text}"), format!("{{{text}"), format!(r#"{{"grid":{{"cells":[{text}}},"score":4}}"#)]
    {
        check(Game::import(file.as_bytes()));
    }
    let keys = ["gameState", "bestScore", "flag2048_board", "flag2048_score", "flag2048_high"];
    check(Ok(Memory::holding(keys.into_iter().zip(text.split('|'))).tab().game().clone()));
});
