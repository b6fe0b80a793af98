//! Backups, with any contents behind a valid checksum.
#![no_main]

use flag2048::save::Imported;
use flag2048_fuzz::{memory::Memory, sealing::seal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let memory = Memory::default();
    let mut player = memory.tab();
    let (before, backup) = (memory.items(), seal("backup", bytes));
    if player.import(backup.as_bytes()).is_err() {
        return assert_eq!(memory.items(), before);
    }
    assert_eq!(player.import(backup.as_bytes()), Ok(Imported::Backup(0)));
    Memory::default().tab().import(player.backup().as_bytes()).unwrap();
});
