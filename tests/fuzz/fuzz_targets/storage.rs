//! A storage with one value replaced: by any text, or by any contents behind a valid checksum. The
//! same bytes then stand for a journal.
#![no_main]

use flag2048::Direction;
use flag2048_fuzz::memory::Memory;
use flag2048_fuzz::sealing::seal_as;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, contents)) = bytes.split_first() else { return };
    let memory = Memory::default();
    let mut session = memory.tab();
    let daily = session.today().daily_options();
    session.start(&daily).unwrap();
    Direction::ALL.into_iter().for_each(|direction| _ = session.play(direction));
    let others = ["results.a", "warning.space", "stamp.journal"].map(|name| format!("flag2048.{name}"));
    let keys: Vec<_> = memory.items().into_keys().chain(others).collect();
    let key = &keys[usize::from(choice) % keys.len()];
    let text = match choice {
        ..128 => seal_as(2, key.split('.').nth(1).unwrap(), contents),
        _ => String::from_utf8_lossy(contents).into_owned(),
    };
    memory.0.borrow_mut().put(key, Some(&text));
    for session in [&mut memory.tab(), &mut session] {
        session.recover(&[contents.to_vec()]);
        session.start(&daily).unwrap();
        session.undo();
        Direction::ALL.into_iter().for_each(|direction| _ = session.play(direction));
        while session.tidy() {}
        session.library().statistics();
        session.streak();
        session.take_changes();
        Memory::default().tab().import(session.back_up()).unwrap();
    }
});
