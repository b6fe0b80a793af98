//! A stored game with one value replaced: by any text, or by any contents behind a valid checksum.
#![no_main]

use flag2048::Direction;
use flag2048_fuzz::{memory::Memory, sealing::seal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, contents)) = bytes.split_first() else { return };
    let memory = Memory::default();
    let mut player = memory.tab();
    player.start("mode=classic&seed=1").unwrap();
    Direction::ALL.into_iter().for_each(|direction| _ = player.play(direction));
    let keys: Vec<_> = memory.items().into_keys().collect();
    let key = keys[usize::from(choice) % keys.len()].clone();
    let text = match choice {
        ..128 => seal(key.split('.').nth(1).unwrap(), contents),
        _ => String::from_utf8_lossy(contents).into_owned(),
    };
    memory.0.borrow_mut().items.insert(key, text);
    for player in [&mut memory.tab(), &mut player] {
        player.catch_up();
        Direction::ALL.into_iter().for_each(|direction| _ = player.play(direction));
        player.undo();
        Memory::default().tab().import(player.backup().as_bytes()).unwrap();
    }
});
