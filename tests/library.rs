//! My games: keeping, branching, making room, and backups.

mod common;

use common::memory::{Memory, back_up, import};
use common::{long_game, next_move};
use flag2048::save::{Entry, Restored, Session};
use flag2048::{Direction, Error};
use std::collections::BTreeMap;

/// Starts a game, plays up to so many moves, and returns its id.
fn add(session: &mut Session, options: &str, moves: usize) -> String {
    session.start(options).unwrap();
    play_on(session, moves);
    session.entry().id.clone()
}

fn play_on(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        session.keep_going();
        next_move(session.game()).map(|direction| session.play(direction));
    }
}

fn added(added: usize) -> Result<Option<Restored>, Error> {
    Ok(Some(Restored { added, results_only: 0 }))
}

fn by_id(session: &mut Session) -> BTreeMap<String, Entry> {
    session
        .entries()
        .into_iter()
        .filter(|entry| entry.moves > 0)
        .map(|entry| (entry.id.clone(), entry.clone()))
        .collect()
}

#[test]
fn starting_a_game_keeps_the_old_one_unless_it_was_an_untouched_deal() {
    let memory = Memory::default();
    let mut session = memory.tab();
    let first = add(&mut session, "mode=classic", 10);
    let game = session.game().clone();
    (0..5).for_each(|_| session.start("").unwrap());
    assert_eq!(memory.items().keys().filter(|key| key.contains(".head.")).count(), 2);
    session.resume(&first).unwrap();
    assert_eq!((memory.tab().game(), session.entries().len()), (&game, 1));
    session.delete(&first).unwrap();
    assert!(memory.items().keys().all(|key| !key.contains(&first)));
    assert_eq!((session.entry().moves, session.best().score), (0, game.position().score()));
}

#[test]
fn playing_on_from_a_replay_is_a_new_assisted_game() {
    let mut session = Memory::default().tab();
    let id = add(&mut session, "mode=classic&seed=1", 40);
    session.branch(&id, 15).unwrap();
    assert_eq!(session.game(), &long_game("mode=classic&seed=1", 15));
    assert!(session.entry().assisted);
    assert_eq!((by_id(&mut session)[&id].moves, by_id(&mut session)[&id].assisted), (40, false));
}

#[test]
fn a_review_marks_a_game_assisted_only_if_it_can_go_on() {
    let memory = Memory::default();
    let mut session = memory.tab();
    let ids = [500, 5, 5].map(|moves| add(&mut session, "mode=classic&size=3&seed=1", moves));
    ids.iter().for_each(|id| session.assist(id).unwrap());
    assert_eq!(ids.map(|id| by_id(&mut memory.tab())[&id].assisted), [false, true, true]);
}

#[test]
fn a_bad_file_or_link_changes_nothing() {
    let memory = Memory::default();
    let mut session = memory.tab();
    add(&mut session, "mode=classic", 10);
    let (before, backup) = (memory.items(), back_up(&mut session));
    for text in [
        "",
        "4x4-1_0",
        &backup[..backup.len() - 3],
        "https://example.org/#size=9",
        "#game=flag2048.game.1.AAAA",
    ] {
        assert!(import(&mut session, text).is_err(), "{text}");
        assert_eq!(memory.items(), before);
    }
}

#[test]
fn a_pasted_link_opens_its_game() {
    let (mut session, game) = (Memory::default().tab(), long_game("mode=classic&seed=1", 20));
    let link = format!("My #1 game: 1,500.\n https://example.org/2048/#game={}\n", game.export().unwrap());
    assert_eq!((import(&mut session, link), session.game()), (Ok(None), &game));
}

#[test]
fn a_backup_merges_and_a_second_import_adds_nothing() {
    let mut home = Memory::default().tab();
    add(&mut home, "mode=siege&seed=1", 500);
    let shared = add(&mut home, "mode=classic&seed=2", 30);
    home.undo();
    let (memory, backup) = (Memory::default(), back_up(&mut home));
    let mut away = memory.tab();
    let own = add(&mut away, "size=5&guard=off", 5);

    assert_eq!(import(&mut away, &backup), added(2));
    let items = memory.items();
    assert_eq!((import(&mut away, &backup), memory.items()), (added(0), items));
    assert_eq!(away.entry().id, own);
    assert!(by_id(&mut home).iter().all(|(id, entry)| by_id(&mut away)[id] == *entry));
    assert_eq!(away.copy(&shared).unwrap().1, *home.game(), "undone moves come too");
    assert!(home.bests().iter().filter(|best| best.score > 0).all(|best| away.bests().contains(best)));

    // A longer line of the same game replaces the shorter, even while that one is in play.
    away.resume(&shared).unwrap();
    play_on(&mut home, 10);
    assert_eq!(import(&mut away, back_up(&mut home)), added(1));
    assert_eq!((import(&mut away, &backup), away.game()), (added(0), home.game()));

    // Two lines that went separate ways are both kept.
    home.play(Direction::Left).unwrap();
    away.play(Direction::Right).unwrap();
    assert_eq!(import(&mut away, back_up(&mut home)), added(1));
    assert_eq!((import(&mut away, back_up(&mut home)), away.entries().len()), (added(0), 4));
}

#[test]
fn storage_and_backups_of_format_1_open_whole() {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("data/format-1/storage.json")).unwrap();
    let mut restored = Memory::default().tab();
    import(&mut restored, include_bytes!("data/format-1/backup.txt")).unwrap();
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
        assert_eq!(facts, include_str!("data/format-1/games.txt").lines().collect::<Vec<_>>());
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
