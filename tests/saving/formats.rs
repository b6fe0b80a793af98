//! What released versions stored must open whole, and what we store must not look damaged to them.

use crate::common::memory::{Memory, back_up, import};
use crate::common::sealing::{number, seal};
use crate::{added, by_id, notices, playing, tidy};
use flag2048::save::{Date, Medal, Session};
use std::collections::BTreeMap;

#[test]
fn storage_and_backups_of_format_1_open_whole() {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../data/format-1/storage.json")).unwrap();
    let mut restored = Memory::default().tab();
    import(&mut restored, include_bytes!("../data/format-1/backup.txt")).unwrap();
    let mut stored = Memory::holding(items).tab();
    assert_eq!(
        (stored.entry().moves, stored.game().moves().len(), stored.take_notices()),
        (2099, 2100, vec![])
    );
    for session in [&mut stored, &mut restored] {
        let mut facts: Vec<_> = by_id(session).into_values().collect();
        facts.sort_by_key(|entry| entry.started);
        let facts: Vec<_> = facts
            .iter()
            .map(|entry| {
                let replayed = session.copy(&entry.id).ok().map(|(_, game)| game.position().score());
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
        let mut bests: Vec<_> = session
            .bests()
            .iter()
            .filter(|best| best.score > 0)
            .map(|best| (best.assisted, best.score))
            .collect();
        bests.sort();
        assert_eq!(bests, [(false, 160), (false, 308), (false, 500), (false, 47256), (true, 47248)]);
    }
}

fn released_storage(json: &str) -> Session {
    Memory::holding(serde_json::from_str::<BTreeMap<String, String>>(json).unwrap()).tab()
}

#[test]
fn the_career_tile_is_found_in_games_of_format_1() {
    let mut session = released_storage(include_str!("../data/format-1/storage.json"));
    tidy(&mut session);
    assert_eq!(session.career_tile(), 64, "the larger tiles are an assisted game's");
}

#[test]
fn storage_and_backups_of_format_2_open_whole() {
    let mut restored = Memory::default().tab();
    import(&mut restored, include_bytes!("../data/format-2/backup.txt")).unwrap();
    let mut stored = released_storage(include_str!("../data/format-2/storage.json"));
    assert!(stored.entry().rules.escort() && stored.is_space_short() && notices(&mut stored).is_empty());
    for session in [&mut stored, &mut restored] {
        let entries: Vec<_> = session.entries().into_iter().cloned().collect();
        let facts = entries.iter().map(|entry| {
            let replayed = session.copy(&entry.id).ok().map(|(_, game)| game.position().score());
            let (rules, extras) = (entry.rules.text(), &entry.extras);
            let review = extras.review.as_ref().map(|note| (note.accuracy, &note.missed));
            format!(
                "{rules} {} {replayed:?} {} {:?} {review:?}",
                entry.score, extras.time_played, extras.beat
            )
        });
        assert_eq!(Vec::from_iter(facts), Vec::from_iter(include_str!("../data/format-2/games.txt").lines()));
        let day = session.day(Date::parse("2027-01-15").unwrap());
        assert_eq!((day.counts, day.par, day.medal()), (true, Some(80), Some(Medal::Bronze)));
        assert_eq!(session.career_tile(), 64);
    }
}

/// The version of each stored value, by its kind.
fn versions(memory: &Memory) -> String {
    let kinds =
        memory.items().into_values().map(|text| Vec::from_iter(text.split('.').skip(1).take(2)).join("."));
    Vec::from_iter(kinds).join(" ")
}

#[test]
fn each_value_is_written_in_the_lowest_version_that_holds_it() {
    let (classic, _) = playing("mode=classic&seed=1&beat=9", 5);
    assert_eq!(versions(&classic), "best.1 career.2 current.1 head.1 page.1");
    let (escorted, mut session) = playing("escort=on", 2);
    assert_eq!(versions(&escorted), "best.1 career.2 current.1 head.2 page.2");
    assert!(back_up(&mut session).starts_with("flag2048.backup.2."));

    let mut session = Memory::default().tab();
    import(&mut session, include_bytes!("../data/format-1/backup.txt")).unwrap();
    let backup = back_up(&mut session);
    assert!(backup.starts_with("flag2048.backup.1."));
    assert_eq!(import(&mut Memory::default().tab(), backup), added(7));
}

/// An entry of format 1 for a finished, seeded game that has no moves.
pub fn released_result(id: &str, rules: &str, seed: &str, started: u64, score: u64) -> (String, String) {
    let texts = [id, rules, seed].map(|text| [&number(text.len() as u64), text.as_bytes()].concat());
    let numbers = [1, 0, 0, started, started + 60_000, score, 16, 40, 1, 0, 0].map(number);
    (format!("flag2048.head.{id}"), seal("head", &[texts.concat(), numbers.concat()].concat()))
}
