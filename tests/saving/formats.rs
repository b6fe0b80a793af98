//! What released versions stored must open whole.

use crate::campaign::earned;
use crate::common::memory::Memory;
use crate::common::sealing::{number, seal_as};
use crate::common::tab::Tab;
use crate::{by_id, play_on, playing};
use base64ct::{Base64UrlUnpadded, Encoding};
use flag2048::campaign::Level;
use flag2048::daily::{Date, Medal};
use flag2048::store::Shelf;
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
        let (rules, marks) = (entry.rules.text(), &entry.marks);
        let review = marks.review.as_ref().map(|note| (note.accuracy, &note.missed));
        format!(
            "{rules} {} {replayed:?} {} {:?} {review:?}",
            entry.score,
            marks.time_played,
            marks.challenges.first().and_then(|challenge| challenge.beat)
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
        let day = tab.library().day(Date::parse("2027-01-15").unwrap()).1;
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
            (tab.library().day(Date::parse("2027-01-15").unwrap()).1.medal(), tab.career().tile),
            (Some(Medal::Bronze), 64)
        );
    }
}

#[test]
fn storage_and_backups_of_format_4_open_whole() {
    let mut restored = Memory::default().tab();
    restored.import(include_bytes!("../data/format-4/backup.txt")).unwrap();
    let memory = Memory::holding(items(include_str!("../data/format-4/storage.json")));
    memory.0.borrow_mut().archive = items(include_str!("../data/format-4/archive.json"));
    let mut stored = memory.tab();
    assert_eq!((stored.notices(), stored.entry().level_id()), (vec![], Some("tug-of-war")));
    for tab in [&mut stored, &mut restored] {
        let games =
            ["mode=battle&ground=on 108 Some(108) 311 None None", "mode=classic 52 Some(52) 424 None None"];
        assert_eq!(facts(tab), games);
        tab.resume("ybpt6kb8f4").unwrap();
        let friend = &tab.entry().marks.challenges[0];
        assert_eq!((friend.name.as_str(), friend.beaten), ("小明", Some(2)));
        assert_eq!((tab.entry().moves, tab.rival(0).unwrap().moves().len()), (8, 4));
        tab.start("level=tug-of-war").unwrap();
        assert_eq!(tab.entry().moves, 3);
        for (id, medal, tries) in [("daily-2026-12-31", Medal::Silver, 2), ("drill-1", Medal::Gold, 1)] {
            tab.start(&format!("level={id}")).unwrap();
            assert_eq!((tab.stars().medal, tab.stars().tries.len()), (Some(medal), tries));
        }
    }
}

#[test]
fn what_release_1_2_stored_opens_whole_with_its_level_on_the_board() {
    let disk = items(include_str!("../data/release-1.2/storage.json"));
    let memory = Memory::holding(disk.clone());
    memory.0.borrow_mut().archive = items(include_str!("../data/release-1.2/archive.json"));
    let mut stored = memory.tab();
    assert!(!memory.items().keys().any(|key| key.contains("attempt")) && stored.notices().is_empty());
    let on_board =
        |tab: &Tab| (tab.level().map(|level| level.id.clone()), tab.entry().moves, tab.entry().score);
    assert_eq!(on_board(&stored), (Some("tug-of-war".into()), 14, 88));
    let skills = stored.skills();
    assert_eq!(
        (skills.is_learnt("merge"), skills.is_learnt("rule.trade"), skills.times("siege")),
        (true, true, 15)
    );

    // A crash brings the old values back, and the migration is made again.
    play_on(&mut stored, 1);
    assert_eq!(memory.killed(&disk).tab().game(), stored.game());

    stored.start("level=gambit").unwrap();
    assert_eq!((stored.entry().moves, stored.entry().assisted), (1, true));
    stored.leave().unwrap();
    assert_eq!(on_board(&stored), (None, 20, 124));

    let mut restored = Memory::default().tab();
    restored.import(include_bytes!("../data/release-1.2/backup.txt")).unwrap();
    for tab in [&mut stored, &mut restored] {
        let games = Vec::from_iter(tab.entries().iter().map(|entry| tab.library().game(&entry.id).unwrap()));
        let games =
            Vec::from_iter(games.iter().map(|game| (game.position().moves(), game.position().score())));
        assert_eq!(games, [(20, 124), (1, 0), (7, 12), (15, 40), (5, 16), (11, 36)]);
        assert_eq!([earned(tab, "merge"), earned(tab, "big-enough")], [(1, Some(1)), (3, Some(2))]);
        let day = tab.library().day(Date::parse("2026-12-31").unwrap()).1;
        let games =
            Vec::from_iter(day.games().iter().map(|(mode, it)| (*mode, it.best.as_ref().unwrap().moves())));
        assert_eq!((day.counts, games), (true, vec![(flag2048::Mode::Battle, 7)]));
    }
}

#[test]
fn the_records_and_challenges_of_release_1_2_open_their_games() {
    for line in include_str!("../data/release-1.2/exports.jsonl").lines() {
        let export: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| export[name].as_str().unwrap();
        let game = flag2048::Game::import(text("record").as_bytes()).unwrap();
        let values = Vec::from_iter(
            game.position().board().cells().iter().map(|tile| tile.map_or(0, |it| it.value())),
        );
        assert_eq!(
            values,
            serde_json::from_value::<Vec<Vec<u64>>>(export["board"].clone()).unwrap().concat()
        );
        let (_, tab) = playing(text("challenge"), 0);
        assert_eq!((tab.game().options().as_str(), tab.beat()), (text("options"), Some(50)));
    }
}

#[test]
fn the_stars_of_a_level_that_this_release_lacks_are_kept() {
    let stored = items(include_str!("../data/format-3/campaign.json"));
    let mut elsewhere = Memory::default().tab();
    elsewhere.import(Memory::holding(stored).tab().back_up()).unwrap();
    let level = Level { id: "trial".into(), ..Level::named("gambit").unwrap() };
    let stars = elsewhere.progress(&level).stars;
    assert_eq!((stars.stars, stars.fewest), (2, Some(2)));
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
