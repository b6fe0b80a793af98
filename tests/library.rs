//! My games: keeping, branching, making room, and backups.

mod common;

use common::memory::Memory;
use common::{long_game, next_move};
use flag2048::save::{Entry, Imported, Player};
use flag2048::{Direction, ErrorKind, Status};
use std::collections::BTreeMap;

/// Starts a game, plays up to so many moves, and returns its id.
fn add(player: &mut Player, options: &str, moves: usize) -> String {
    player.start(options).unwrap();
    play_on(player, moves);
    player.entry().id.clone()
}

fn play_on(player: &mut Player, moves: usize) {
    for _ in 0..moves {
        player.keep_going();
        next_move(player.game()).map(|direction| player.play(direction));
    }
}

fn by_id(player: &mut Player) -> BTreeMap<String, Entry> {
    player
        .entries()
        .into_iter()
        .filter(|entry| entry.moves > 0)
        .map(|entry| (entry.id.clone(), entry))
        .collect()
}

#[test]
fn starting_a_game_keeps_the_old_one_unless_it_was_an_untouched_deal() {
    let memory = Memory::default();
    let mut player = memory.tab();
    let first = add(&mut player, "mode=classic", 10);
    let game = player.game().clone();
    (0..5).for_each(|_| player.start("").unwrap());
    assert_eq!(player.entries().len(), 2);
    player.resume(&first).unwrap();
    assert_eq!((memory.tab().game(), player.entries().len()), (&game, 1));
    player.delete(&first).unwrap();
    assert!(memory.items().keys().all(|key| !key.contains(&first)));
    assert_eq!((player.entry().moves, player.best().score), (0, game.position().score()));
}

#[test]
fn playing_on_from_a_replay_is_a_new_assisted_game() {
    let mut player = Memory::default().tab();
    let id = add(&mut player, "mode=classic&seed=1", 40);
    player.branch(&id, 15).unwrap();
    assert_eq!(player.game(), &long_game("mode=classic&seed=1", 15));
    assert!(player.entry().assisted);
    assert_eq!((by_id(&mut player)[&id].moves, by_id(&mut player)[&id].assisted), (40, false));
}

#[test]
fn a_review_marks_a_game_assisted_only_if_it_can_go_on() {
    let memory = Memory::default();
    let mut player = memory.tab();
    let ids = [500, 5, 5].map(|moves| add(&mut player, "mode=classic&size=3&seed=1", moves));
    ids.iter().for_each(|id| _ = player.copy_for_review(id).unwrap());
    assert_eq!(ids.map(|id| by_id(&mut memory.tab())[&id].assisted), [false, true, true]);
}

#[test]
fn a_bad_file_or_link_changes_nothing() {
    let memory = Memory::default();
    let mut player = memory.tab();
    add(&mut player, "mode=classic", 10);
    let (before, backup) = (memory.items(), player.backup());
    for text in [
        "",
        "4x4-1_0",
        &backup[..backup.len() - 3],
        "https://example.org/#size=9",
        "#game=flag2048.game.1.AAAA",
    ] {
        assert!(player.import(text.as_bytes()).is_err(), "{text}");
        assert_eq!(memory.items(), before);
    }
}

#[test]
fn a_pasted_link_opens_its_game() {
    let (mut player, game) = (Memory::default().tab(), long_game("mode=classic&seed=1", 20));
    let link = format!("My #1 game: 1,500.\n https://example.org/2048/#game={}\n", game.export().unwrap());
    assert_eq!((player.import(link.as_bytes()), player.game()), (Ok(Imported::Game), &game));
}

#[test]
fn when_storage_fills_the_oldest_finished_games_give_up_their_moves() {
    let memory = Memory::default();
    let mut player = memory.tab();
    let unfinished = add(&mut player, "mode=classic&seed=open", 20);
    let finished: Vec<_> =
        (0..12).map(|seed| add(&mut player, &format!("mode=classic&size=3&seed={seed}"), 500)).collect();
    let before = by_id(&mut player);
    let backup = player.backup();
    let record = finished.iter().max_by_key(|id| before[*id].score).unwrap();
    add(&mut player, "mode=classic&size=8&seed=1", 1);
    let used = memory.0.borrow().used();
    memory.0.borrow_mut().quota = Some(used + 20);
    play_on(&mut player, 300);

    assert_eq!(player.save_fault(), None);
    assert_eq!(player.take_notices()[0].kind(), ErrorKind::Trimmed);
    let after = by_id(&mut memory.tab());
    assert!(after[&unfinished].has_moves && after[record].has_moves);
    let oldest = finished.iter().find(|id| *id != record).unwrap();
    assert_eq!(after[oldest], Entry { has_moves: false, ..before[oldest].clone() });
    assert_eq!((after[oldest].status, after.len()), (Status::Stuck, 14));
    assert_eq!(player.copy(oldest).unwrap_err().kind(), ErrorKind::GameGone);

    memory.0.borrow_mut().quota = None;
    player.import(backup.as_bytes()).unwrap();
    assert_eq!(by_id(&mut player)[oldest], before[oldest], "a backup brings the moves back");
}

#[test]
fn finished_games_stay_within_a_fifth_of_the_origin_and_the_oldest_go_first() {
    let memory = Memory::default();
    let mut player = memory.tab();
    let replay = long_game("mode=classic&size=6&seed=1", usize::MAX).export_verse().unwrap();
    let mut ids = Vec::new();
    for _ in 0..1_500_000 / replay.chars().count() {
        player.import(replay.as_bytes()).unwrap();
        ids.push(player.entry().id.clone());
    }
    assert!(memory.0.borrow().used() <= 1_000_000);
    let entries = by_id(&mut player);
    let kept: Vec<_> = ids.iter().map(|id| entries[id].has_moves).collect();
    assert!(
        kept.is_sorted() && !kept[0] && kept.iter().filter(|&&kept| kept).count() > ids.len() / 2,
        "{kept:?}"
    );
}

#[test]
fn a_backup_merges_and_a_second_import_adds_nothing() {
    let mut home = Memory::default().tab();
    add(&mut home, "mode=siege&seed=1", 500);
    let shared = add(&mut home, "mode=classic&seed=2", 30);
    home.undo();
    let (memory, backup) = (Memory::default(), home.backup());
    let mut away = memory.tab();
    let own = add(&mut away, "size=5&guard=off", 5);

    assert_eq!(away.import(backup.as_bytes()), Ok(Imported::Backup(2)));
    let items = memory.items();
    assert_eq!((away.import(backup.as_bytes()), memory.items()), (Ok(Imported::Backup(0)), items));
    assert_eq!(away.entry().id, own);
    assert!(by_id(&mut home).iter().all(|(id, entry)| by_id(&mut away)[id] == *entry));
    assert_eq!(away.copy(&shared).unwrap(), *home.game(), "undone moves come too");
    assert!(home.bests().iter().filter(|best| best.score > 0).all(|best| away.bests().contains(best)));

    // A longer line of the same game replaces the shorter, even while that one is in play.
    away.resume(&shared).unwrap();
    play_on(&mut home, 10);
    assert_eq!(away.import(home.backup().as_bytes()), Ok(Imported::Backup(1)));
    assert_eq!((away.import(backup.as_bytes()), away.game()), (Ok(Imported::Backup(0)), home.game()));

    // Two lines that went separate ways are both kept.
    home.play(Direction::Left).unwrap();
    away.play(Direction::Right).unwrap();
    assert_eq!(away.import(home.backup().as_bytes()), Ok(Imported::Backup(1)));
    assert_eq!((away.import(home.backup().as_bytes()), away.entries().len()), (Ok(Imported::Backup(0)), 4));
}

#[test]
fn storage_and_backups_of_format_1_open_whole() {
    let items: BTreeMap<String, String> =
        serde_json::from_str(include_str!("data/format-1/storage.json")).unwrap();
    let mut restored = Memory::default().tab();
    restored.import(include_bytes!("data/format-1/backup.txt")).unwrap();
    let mut stored = Memory::holding(items).tab();
    assert_eq!(
        (stored.entry().moves, stored.game().moves().len(), stored.take_notices()),
        (2099, 2100, vec![])
    );
    for player in [&mut stored, &mut restored] {
        let mut facts: Vec<_> = by_id(player).into_values().collect();
        facts.sort_by_key(|entry| entry.started);
        let facts: Vec<_> = facts
            .iter()
            .map(|entry| {
                let replayed = player.copy(&entry.id).ok().map(|game| game.position().score());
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
        let mut bests: Vec<_> = player
            .bests()
            .iter()
            .filter(|best| best.score > 0)
            .map(|best| (best.assisted, best.score))
            .collect();
        bests.sort();
        assert_eq!(bests, [(false, 160), (false, 308), (false, 500), (false, 47256), (true, 47248)]);
    }
}
