//! A browser that is killed: its storage goes back to what was last on disk, and the journal stays.

use crate::common::memory::{Memory, back_up, import};
use crate::{add, by_id, change_course, lengths, notices, play_on, playing};
use flag2048::save::{Changes, Session};

const BIG: &str = "mode=classic&size=8&seed=1";
const DAILY: &str = "mode=siege&seed=daily-2027-01-15";

#[derive(Default)]
struct Journal(Vec<Changes>);

impl Journal {
    fn follow(&mut self, session: &mut Session) {
        self.0.extend(session.take_changes());
    }

    fn recover(&self, session: &mut Session) -> bool {
        let later = self.0.iter().filter(|changes| changes.stamp > session.opening_stamp());
        let batches: Vec<_> = later.map(|changes| changes.bytes.clone()).collect();
        session.recover(&batches)
    }
}

/// A game that was on disk when it was dealt, and the journal of so many moves after that.
fn crashed(options: &str, moves: usize) -> (Memory, Journal) {
    let ((memory, mut session), mut journal) = (playing(options, 0), Journal::default());
    journal.follow(&mut session);
    let disk = Memory::holding(memory.items());
    for _ in 0..moves {
        play_on(&mut session, 1);
        journal.follow(&mut session);
    }
    (disk, journal)
}

#[test]
fn from_any_state_on_disk_all_comes_back_and_nothing_undone_or_deleted_does() {
    let steps: [fn(&mut Session); 7] = [
        |session| _ = add(session, BIG, 1030),
        |session| change_course(session, 20),
        |session| _ = add(session, DAILY, 9),
        |session| _ = import(session, back_up(&mut playing("mode=siege&seed=2", 30).1)).unwrap(),
        |session| _ = session.delete(&session.entry().id.clone()).unwrap(),
        |session| _ = add(session, "mode=classic&seed=3", 12),
        |session| _ = session.undo(),
    ];
    let (memory, mut journal) = (Memory::default(), Journal::default());
    let (mut disks, mut original) = (vec![memory.items()], memory.tab());
    for step in steps {
        step(&mut original);
        // The disk may be written between some changes and their stamp.
        disks.push(memory.items());
        journal.follow(&mut original);
        disks.push(memory.items());
    }
    for (index, disk) in disks.into_iter().enumerate() {
        let disk = Memory::holding(disk);
        let mut session = disk.tab();
        assert_eq!(journal.recover(&mut session), index < 14);
        assert_eq!((notices(&mut session), session.game()), (vec![], original.game()), "disk {index}");
        assert_eq!((by_id(&mut session), session.streak()), (by_id(&mut original), 1), "disk {index}");
        assert_eq!(disk.items().into_keys().filter(|key| key.contains(".page.")).count(), 3);
    }
}

#[test]
fn a_move_costs_the_journal_little_however_long_the_game() {
    let (_, journal) = crashed(BIG, 2100);
    assert!(journal.0.iter().map(|changes| changes.bytes.len()).sum::<usize>() < 2100 * 500);
}

#[test]
fn a_link_that_opens_before_recovery_stays_in_play() {
    let (disk, journal) = crashed("mode=classic&size=5", 84);
    let mut session = disk.tab();
    session.start("seed=link").unwrap();
    assert!(journal.recover(&mut session));
    let id = session.entries()[0].id.clone();
    assert_eq!((&*disk.tab().entry().seed, session.copy(&id).unwrap().1.moves().len()), ("link", 84));

    let (disk, journal) = crashed(DAILY, 12);
    let mut session = disk.tab();
    session.start(DAILY).unwrap();
    journal.recover(&mut session);
    assert_eq!((disk.tab().entry().moves, lengths(&mut session)), (12, vec![12]));
}

#[test]
fn moves_that_are_made_before_recovery_are_kept_too() {
    let (disk, journal) = crashed(BIG, 84);
    let mut session = disk.tab();
    play_on(&mut session, 2);
    journal.recover(&mut session);
    assert_eq!((session.entry().moves, lengths(&mut disk.tab())), (84, vec![2, 84]));
}

#[test]
fn recovery_stops_at_a_gap_and_yields_to_a_tab_that_is_playing() {
    let (disk, mut journal) = crashed(BIG, 1030);
    let busy = Memory::holding(disk.items());
    let (mut late, mut other) = (busy.tab(), busy.tab());
    play_on(&mut other, 1);
    other.take_changes();
    assert!(!journal.recover(&mut late));

    journal.0.remove(1024);
    let mut session = disk.tab();
    journal.recover(&mut session);
    assert_eq!((session.entry().moves, notices(&mut session)), (1023, vec![]));
}
