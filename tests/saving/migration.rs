//! Moving the storage of formats 1 and 2 into the archive.

use crate::common::memory::{Memory, NOW};
use crate::common::sealing::{number, seal};
use crate::common::tab::Tab;
use crate::formats::{facts, items};
use crate::{add, lengths, play_on};
use flag2048::store::{Shelf, legacy};
use flag2048::{ErrorKind, Mode};
use std::collections::BTreeMap;

const FORMAT_2: &str = include_str!("../data/format-2/storage.json");
const STAMP: &str = "flag2048.stamp.journal";

/// An entry of format 1 for a finished, seeded game that has no moves.
pub fn released_result(id: &str, rules: &str, seed: &str, started: u64, score: u64) -> (String, String) {
    let texts = [id, rules, seed].map(|text| [&number(text.len() as u64), text.as_bytes()].concat());
    let numbers = [1, 0, 0, started, started + 60_000, score, 16, 40, 1, 0, 0].map(number);
    (format!("flag2048.head.{id}"), seal("head", &[texts.concat(), numbers.concat()].concat()))
}

fn released_facts() -> Vec<&'static str> {
    include_str!("../data/format-2/games.txt").lines().collect()
}

/// A batch of release 1.1's log.
fn batch(previous: u64, stamp: u64, writes: &[(&str, Option<&str>)]) -> Vec<u8> {
    let text = |text: &str| [&number(text.len() as u64), text.as_bytes()].concat();
    let write = |(key, value): &(&str, Option<&str>)| {
        [text(key), value.map_or(vec![0], |value| [vec![1], text(value)].concat())].concat()
    };
    [number(previous), number(stamp), writes.iter().flat_map(write).collect()].concat()
}

fn with_log(disk: &BTreeMap<String, String>, log: Vec<Vec<u8>>) -> Memory {
    let memory = Memory::holding(disk);
    memory.0.borrow_mut().put(STAMP, Some("5"));
    memory.0.borrow_mut().old_log = Some(log);
    memory
}

#[test]
fn a_kill_at_any_write_of_the_migration_loses_nothing() {
    let in_play = Memory::holding(items(FORMAT_2)).tab().entry().id.clone();
    for requests in (0..).step_by(3) {
        let memory = Memory::holding(items(FORMAT_2));
        memory.0.borrow_mut().archive_lasts = Some(requests);
        memory.0.borrow_mut().states = Some(Vec::new());
        memory.tab();
        for (write, disk) in memory.0.borrow().states.iter().flatten().enumerate() {
            let mut tab = memory.killed(disk).tab();
            assert_eq!(facts(&tab), released_facts(), "request {requests}, write {write}");
            assert_eq!(
                (tab.notices(), &tab.entry().id),
                (vec![], &in_play),
                "request {requests}, write {write}"
            );
        }
        if !legacy::remains(&memory) {
            assert!(memory.0.borrow().states.as_ref().unwrap().len() > 20);
            return;
        }
    }
}

#[test]
fn a_kill_that_brings_the_old_values_back_undoes_no_later_move_or_deletion() {
    let memory = Memory::holding(items(FORMAT_2));
    let mut tab = memory.tab();
    tab.delete(&tab.entries()[3].id);
    tab.choose_mode(Mode::Classic).unwrap();
    tab.undo();
    play_on(&mut tab, 20);
    let after = memory.killed(&items(FORMAT_2)).tab();
    assert_eq!((after.entries(), after.game()), (tab.entries(), tab.game()));
}

#[test]
fn writes_that_only_the_old_log_holds_are_kept() {
    let all = items(FORMAT_2);
    let writes = Vec::from_iter(all.iter().map(|(key, text)| (key.as_str(), Some(text.as_str()))));
    let mut disk = all.clone();
    disk.retain(|key, _| key.contains(".results.") || key.contains(".current."));
    for disk in [disk, BTreeMap::new()] {
        let memory =
            with_log(&disk, vec![batch(0, 5, &[]), batch(5, 9, &writes), batch(20, 21, &[(STAMP, None)])]);
        for _ in 0..2 {
            let tab = memory.tab();
            assert_eq!(
                (facts(&tab), tab.career().tile),
                (released_facts().iter().map(|&line| line.into()).collect(), 64)
            );
        }
        assert!(memory.0.borrow().old_log.is_none());
    }
}

#[test]
fn a_deletion_in_the_old_log_stands_and_a_lost_first_page_is_made_again() {
    let (mut disk, games) = (items(FORMAT_2), Memory::holding(items(FORMAT_2)).tab().entries());
    let (long, deleted) = (&games[1].id, format!("flag2048.head.{}", games[3].id));
    disk.retain(|key, _| !key.starts_with(&format!("flag2048.page.{long}.0.")));
    let memory = with_log(&disk, vec![batch(5, 9, &[(&deleted, None)])]);
    let tab = memory.tab();
    let after_kill = memory.killed(&disk).tab();
    for library in [tab.library(), after_kill.library()] {
        assert_eq!(library.entries(Shelf::Deleted)[0].id, games[3].id);
        assert_eq!(
            (library.entries(Shelf::Kept).len(), library.game(long).unwrap().moves().len()),
            (8, 1100)
        );
    }
}

#[test]
fn a_damaged_old_game_keeps_its_result_and_is_quarantined() {
    let mut disk = items(FORMAT_2);
    let (key, text) = disk.iter_mut().find(|(key, _)| key.contains(".page.") && key.contains(".1.")).unwrap();
    text.truncate(40);
    let (key, text, memory) = (key.clone(), text.clone(), Memory::holding(disk));
    let mut tab = memory.tab();
    assert_eq!((tab.notices(), memory.tab().notices()), (vec![ErrorKind::SaveUnreadable], vec![]));
    assert_eq!((tab.entries()[1].score, tab.entries()[1].has_moves), (22128, false));
    assert!(
        memory
            .items()
            .iter()
            .any(|(aside, kept)| aside.contains("unreadable") && aside.ends_with(&key) && *kept == text)
    );
}

#[test]
fn with_no_archive_old_games_stay_where_they_are_and_can_be_played() {
    let memory = Memory::holding(items(FORMAT_2)).without_archive();
    let mut tab = memory.tab();
    assert_eq!(facts(&tab), released_facts());
    tab.choose_mode(Mode::Classic).unwrap();
    play_on(&mut tab, 5);
    tab.delete(&tab.entries()[4].id);
    let before = lengths(&memory.tab());
    assert_eq!((before.len(), before.last()), (8, Some(&1105)));
    memory.0.borrow_mut().archive_lasts = None;
    assert_eq!((lengths(&memory.tab()), legacy::remains(&memory)), (before, false));
}

#[test]
fn a_storage_that_release_1_filled_saves_again() {
    let game = |index| released_result(&format!("g{index}"), "mode=siege", "1", NOW.get() - index, 100);
    let memory = Memory::holding((0..3000).map(game).chain(items(FORMAT_2)));
    memory.leave_room(0);
    assert_eq!(Tab::open(&memory).save_fault(), Some(ErrorKind::NotSaved));
    let mut tab = memory.tab();
    add(&mut tab, "mode=classic", 3);
    assert_eq!((tab.save_fault(), memory.tab().entries().len()), (None, 3010));
    assert!(memory.0.borrow().used < 5000);
}

#[test]
fn a_tab_beside_a_newer_release_clears_no_old_game() {
    let memory = Memory::holding(items(FORMAT_2));
    memory.0.borrow_mut().put("flag2048.current.game", Some("flag2048.current.99.AAAA"));
    let before = memory.items();
    assert_eq!((memory.tab().save_fault(), memory.items()), (Some(ErrorKind::SaveNewer), before));
}
