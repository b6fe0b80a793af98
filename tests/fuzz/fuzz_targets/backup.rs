//! Backups of each version, with any contents behind a valid checksum.
#![no_main]

use flag2048_fuzz::memory::{Memory, back_up, import};
use flag2048_fuzz::sealing::seal_as;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for version in [1, 2] {
        let memory = Memory::default();
        let mut session = memory.tab();
        let (before, backup) = (memory.items(), seal_as(version, "backup", bytes));
        if import(&mut session, &backup).is_err() {
            assert_eq!(memory.items(), before);
            continue;
        }
        let games = session.entries().len();
        import(&mut session, &backup).unwrap();
        assert_eq!(session.entries().len(), games, "a second restore adds no game");
        session.statistics();
        session.streak();
        import(&mut Memory::default().tab(), back_up(&mut session)).unwrap();
    }
});
