//! The files of `www/puzzles`.

use crate::puzzles::entry::Entry;

pub const DRILLS: &str = "drills.txt";

pub fn text(name: &str) -> String {
    std::fs::read_to_string(format!("{}/www/puzzles/{name}", env!("CARGO_MANIFEST_DIR"))).expect(name)
}

pub fn file(name: &str) -> Vec<Entry> {
    let read = |line: &str| {
        let entry = Entry::read(line).filter(|entry| entry.to_string() == line);
        entry.unwrap_or_else(|| panic!("{name} has a bad line: {line}"))
    };
    text(name).lines().map(read).collect()
}

pub fn dailies() -> Vec<Entry> {
    (2026..=2030).flat_map(|year| file(&format!("daily-{year}.txt"))).collect()
}

pub fn all() -> Vec<Entry> {
    [dailies(), file(DRILLS)].concat()
}
