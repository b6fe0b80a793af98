//! What released versions stored must open whole, and what we store must not look damaged to them.

use crate::common::long_game;
use crate::common::memory::Memory;
use crate::common::sealing::{number, seal_as};
use crate::common::tab::Tab;
use crate::{by_id, play_on, playing};
use base64ct::{Base64UrlUnpadded, Encoding};
use flag2048::daily::{Date, Medal};
use flag2048::save::Shelf;
use std::collections::BTreeMap;

#[test]
fn storage_and_backups_of_format_1_open_whole() {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/format-1/storage.json")).unwrap();
    let mut restored = Memory::default().tab();
    restored.import(include_bytes!("../data/format-1/backup.txt")).unwrap();
    let mut stored = Memory::holding(items).tab();
    assert_eq!((stored.entry().moves, stored.game().moves().len(), stored.notices()), (2099, 2100, vec![]));
    for tab in [&mut stored, &mut restored] {
        let mut facts: Vec<_> = by_id(tab).into_values().collect();
        facts.sort_by_key(|entry| entry.started);
        let facts: Vec<_> = facts
            .iter()
            .map(|entry| {
                let replayed = tab.library().game(&entry.id).ok().map(|game| game.position().score());
                format!(
                    "{} {} {} {} {replayed:?}",
                    entry.rules.text(),
                    entry.origin.name(),
                    entry.assisted,
                    entry.score
                )
            })
            .collect();
        assert_eq!(facts, include_str!("../data/format-1/games.txt").lines().collect::<Vec<_>>());
        let mut bests: Vec<_> = tab
            .library()
            .bests()
            .iter()
            .filter(|best| best.score > 0)
            .map(|best| (best.assisted, best.score))
            .collect();
        bests.sort();
        assert_eq!(bests, [(false, 160), (false, 308), (false, 500), (false, 47256), (true, 47248)]);
    }
}

pub fn items(json: &str) -> BTreeMap<String, String> {
    serde_json::from_str(json).unwrap()
}

pub fn released_storage(json: &str) -> Tab {
    Memory::holding(items(json)).tab()
}

/// A line for each listed game, with the score that its moves replay to.
pub fn facts(tab: &Tab) -> Vec<String> {
    let library = tab.library();
    let facts = library.entries(Shelf::Kept).into_iter().map(|entry| {
        let replayed = library.game(&entry.id).ok().map(|game| game.position().score());
        let (rules, extras) = (entry.rules.text(), &entry.extras);
        let review = extras.review.as_ref().map(|note| (note.accuracy, &note.missed));
        format!(
            "{rules} {} {replayed:?} {} {:?} {review:?}",
            entry.score,
            extras.time_played,
            extras.challenges.first().and_then(|challenge| challenge.beat)
        )
    });
    facts.collect()
}

#[test]
fn the_career_tile_is_found_in_games_of_format_1() {
    let tab = released_storage(include_str!("../data/format-1/storage.json"));
    assert_eq!(tab.career().tile, 64, "the larger tiles are an assisted game's");
}

#[test]
fn storage_and_backups_of_format_2_open_whole() {
    let mut restored = Memory::default().tab();
    restored.import(include_bytes!("../data/format-2/backup.txt")).unwrap();
    let mut stored = released_storage(include_str!("../data/format-2/storage.json"));
    assert!(stored.entry().rules.escort() && stored.notices().is_empty());
    for tab in [&mut stored, &mut restored] {
        assert_eq!(facts(tab), Vec::from_iter(include_str!("../data/format-2/games.txt").lines()));
        let day = tab.day(Date::parse("2027-01-15").unwrap());
        assert_eq!((day.counts, day.siege.par, day.medal()), (true, Some(80), Some(Medal::Bronze)));
        assert_eq!(tab.career().tile, 64);
    }
}

#[test]
fn storage_and_backups_of_format_3_open_whole() {
    let mut restored = Memory::default().tab();
    restored.import(include_bytes!("../data/format-3/backup.txt")).unwrap();
    let memory = Memory::holding(items(include_str!("../data/format-3/storage.json")));
    memory.0.borrow_mut().archive = items(include_str!("../data/format-3/archive.json"));
    let mut stored = memory.tab();
    assert_eq!((stored.entry().moves, stored.notices()), (30, vec![]));
    assert_eq!(stored.library().entries(Shelf::Deleted).len(), 1);
    for tab in [&mut stored, &mut restored] {
        assert_eq!(facts(tab), Vec::from_iter(include_str!("../data/format-3/games.txt").lines()));
        assert_eq!(
            (tab.day(Date::parse("2027-01-15").unwrap()).medal(), tab.career().tile),
            (Some(Medal::Bronze), 64)
        );
    }
}

#[test]
fn each_value_is_written_in_the_lowest_version_that_holds_it() {
    let (memory, tab) = playing("escort=on&seed=1", 4);
    let heading = |text: String| Vec::from_iter(text.split('.').skip(1).take(2)).join(".");
    assert_eq!(
        Vec::from_iter(memory.items().into_values().map(heading)),
        ["best.1", "career.2", "current.3", "saved.3"]
    );
    assert_eq!(heading(tab.game().export().unwrap()), "game.2");
    assert_eq!(heading(long_game("mode=siege&seed=1", 3).export().unwrap()), "game.1");
}

#[test]
fn a_field_of_a_later_release_is_passed_over_and_kept() {
    let text = |text: &str| [&number(text.len() as u64), text.as_bytes()].concat();
    let entry = [text("a"), text("mode=classic"), text("1"), vec![1, 0, 0, 9, 9, 0, 2, 0, 0, 0, 1]].concat();
    let later_field = [99, 2, 7, 8];
    let game = [&entry[..], &[1], &later_field, &text("mode=classic&seed=1"), &[0, 0, 0]].concat();
    let memory = Memory::holding([("flag2048.saved.a", seal_as(3, "saved", &game))]);
    let mut tab = memory.tab();
    tab.resume("a").unwrap();
    play_on(&mut tab, 3);
    let stored = &memory.0.borrow().archive["flag2048.saved.a"];
    let bytes = Base64UrlUnpadded::decode_vec(stored.rsplit('.').next().unwrap()).unwrap();
    assert!(bytes.windows(4).any(|field| field == later_field) && tab.entry().moves == 3);
}
