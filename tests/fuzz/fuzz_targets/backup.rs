//! Backups of each version, with any contents behind a valid checksum.
#![no_main]

use flag2048_fuzz::memory::Memory;
use flag2048_fuzz::sealing::seal_as;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for version in [1, 2, 3] {
        let memory = Memory::default();
        let mut session = memory.tab();
        let (before, backup) = (memory.items(), seal_as(version, "backup", bytes));
        if session.import(&backup).is_err() {
            assert_eq!(memory.items(), before);
            continue;
        }
        let games = session.entries().len();
        session.import(&backup).unwrap();
        assert_eq!(session.entries().len(), games, "a second restore adds no game");
        session.library().statistics();
        session.streak();
        Memory::default().tab().import(session.back_up()).unwrap();
    }
});
