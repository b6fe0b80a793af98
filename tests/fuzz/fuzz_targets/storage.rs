//! A browser with one value replaced, in localStorage or in the archive: by any text, or by any contents
//! behind a valid checksum. The same bytes also stand for release 1.1's log.
#![no_main]

use flag2048::Direction;
use flag2048_fuzz::memory::Memory;
use flag2048_fuzz::sealing::seal_as;

const LEVEL: &str = "level=gambit";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [choice, how, contents @ ..] = bytes else { return };
    let memory = Memory::default();
    let mut tab = memory.tab();
    tab.start(LEVEL).unwrap();
    Direction::ALL.into_iter().for_each(|direction| _ = tab.play(direction));
    tab.archive();
    let others = ["head.a", "results.a", "stamp.journal", "saved.a", "day.2027-01-15", "stars.gambit"]
        .map(|name| format!("flag2048.{name}"));
    let keys: Vec<_> = memory.items().into_keys().chain(others).collect();
    let key = &keys[usize::from(*choice) % keys.len()];
    let text = match how % 4 {
        0 => String::from_utf8_lossy(contents).into_owned(),
        version => seal_as(version, key.split('.').nth(1).unwrap(), contents),
    };
    match how / 4 % 2 {
        0 => memory.0.borrow_mut().put(key, Some(&text)),
        _ => _ = memory.0.borrow_mut().archive.insert(key.clone(), text),
    }
    memory.0.borrow_mut().old_log = Some(vec![contents.to_vec()]);
    for tab in [&mut memory.tab(), &mut tab] {
        tab.start(LEVEL).unwrap();
        tab.undo();
        Direction::ALL.into_iter().for_each(|direction| _ = tab.play(direction));
        tab.archive();
        tab.library().statistics();
        tab.streak();
        Memory::default().tab().import(tab.back_up()).unwrap();
    }
});
