//! My games: keeping, branching, importing, and backups.

use crate::common::long_game;
use crate::common::memory::{Memory, back_up, import, wait};
use crate::common::sealing::{number, seal};
use crate::{DAY, TO_THE_END, add, added, by_id, change_course, lengths, play_on, playing};
use flag2048::save::{Imported, Origin, ReviewNote, Session, has_own_seed};
use flag2048::{Direction, ErrorKind, Mode};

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
fn an_undo_and_three_backups_leave_the_old_line_and_the_new() {
    for undoes_each_time in [false, true] {
        let (_, mut home) = playing("mode=classic&size=6&seed=1", 30);
        let mut away = Memory::default().tab();
        import(&mut away, back_up(&mut home)).unwrap();
        for round in 0..3 {
            if round == 0 || undoes_each_time {
                change_course(&mut home, 4);
            }
            play_on(&mut home, 10);
            assert_eq!(import(&mut away, back_up(&mut home)), added(1));
        }
        assert_eq!(lengths(&mut away), [30, home.entry().moves]);
        assert_eq!(import(&mut home, back_up(&mut away)), added(1), "only the old line is news at home");
    }
}

#[test]
fn a_second_line_that_was_played_on_is_never_replaced() {
    let (_, mut home) = playing("mode=classic&size=6&seed=1", 30);
    let mut away = Memory::default().tab();
    import(&mut away, back_up(&mut home)).unwrap();
    change_course(&mut home, 10);
    import(&mut away, back_up(&mut home)).unwrap();
    let second = away.entries()[0].id.clone();
    away.resume(&second).unwrap();
    play_on(&mut away, 20);
    change_course(&mut home, 10);
    import(&mut away, back_up(&mut home)).unwrap();
    assert_eq!(lengths(&mut away), [12, 30, 41]);
}

#[test]
fn a_restore_goes_in_steps_and_checks_every_game_before_it_writes() {
    let mut home = Memory::default().tab();
    (0..200).for_each(|_| _ = add(&mut home, "mode=classic", 2));
    let memory = Memory::default();
    let mut away = memory.tab();
    let before = memory.items();
    let Ok(Imported::Backup(mut restore)) = away.import(back_up(&mut home).as_bytes()) else { panic!() };
    let mut progress = vec![restore.progress()];
    while away.continue_restore(&mut restore).unwrap().is_none() {
        progress.push(restore.progress());
        assert!(restore.progress() >= 0.5 || memory.items() == before);
    }
    assert!(progress.len() > 8 && progress.is_sorted() && progress.ends_with(&[1.0]), "{progress:?}");
    assert_eq!(by_id(&mut away), by_id(&mut home));
}

#[test]
fn a_backup_whose_last_game_cannot_be_played_changes_nothing() {
    let text = |text: &str| [&number(text.len() as u64), text.as_bytes()].concat();
    let game = |id, direction| {
        let entry =
            [text(id), text("mode=classic&size=2x2"), text("1"), vec![2, 0, 0, 9, 9, 0, 2, 1, 0, 0, 1]];
        [entry.concat(), text("board=2,0/0,0&seed=1"), vec![0, 0, 1, direction as u8]].concat()
    };
    let backup = |last| seal("backup", &[vec![0], game("a", Direction::Down), game("b", last)].concat());
    let (memory, mut session) = playing("", 0);
    let before = memory.items();
    assert_eq!(import(&mut session, backup(Direction::Up)).unwrap_err().kind(), ErrorKind::BadMove);
    assert_eq!(memory.items(), before);
    assert_eq!(import(&mut session, backup(Direction::Right)), added(2));
}

#[test]
fn opening_or_reviewing_a_game_leaves_its_date() {
    let (memory, mut session) = playing("mode=classic&size=3&seed=1", TO_THE_END);
    let finished = session.entry().clone();
    add(&mut session, "mode=classic", 3);
    wait(50 * DAY);
    session.resume(&finished.id).unwrap();
    session.assist(&finished.id).unwrap();
    session.note_review(&finished.id, ReviewNote::new(50.0, vec![])).unwrap();
    assert_eq!(memory.tab().entry().updated, finished.updated);
    assert_eq!(session.entries()[1].id, finished.id);
}

#[test]
fn a_branch_is_a_game_once_it_is_played_and_does_not_win_again() {
    let mut session = Memory::default().tab();
    let id = add(&mut session, "mode=classic&size=6&seed=1", 1500);
    let totals = |session: &mut Session| {
        let contest = session.statistics().contests.remove(0);
        (session.entries().len(), contest.games, contest.wins)
    };
    session.branch(&id, 1490).unwrap();
    session.branch(&id, 1490).unwrap();
    assert_eq!((totals(&mut session), session.held()), ((1, 1, 1), None));
    play_on(&mut session, 1);
    assert_eq!(totals(&mut session), (2, 2, 1));
}

#[test]
fn the_best_of_a_deleted_siege_stays_a_sieges() {
    let (memory, mut session) = playing("mode=siege&seed=1", 25);
    session.delete(&session.entry().id.clone()).unwrap();
    let [contest] = &memory.tab().statistics().contests[..] else { panic!() };
    assert_eq!((contest.rules.text().as_str(), contest.games, contest.best.moves), ("mode=siege", 0, 25));
    assert!(memory.tab().career_tile() >= 8);
}

#[test]
fn a_delete_can_be_undone() {
    let (memory, mut session) = playing("mode=siege&seed=1", 25);
    let (kept, in_play) = (session.entry().id.clone(), add(&mut session, "mode=classic&size=8&seed=1", 1100));
    let (before, game) = (by_id(&mut session), session.game().clone());
    for id in [kept, in_play] {
        let deleted = session.delete(&id).unwrap();
        assert_eq!(memory.tab().entries().len(), 1);
        session.undelete(deleted).unwrap();
        assert_eq!((&by_id(&mut memory.tab()), memory.tab().game()), (&before, &game));
    }
}

#[test]
fn a_list_follows_what_another_tab_deletes_and_plays() {
    let (memory, mut session) = playing("mode=classic", 3);
    let first = session.entry().id.clone();
    add(&mut session, "mode=classic", 5);
    assert_eq!(lengths(&mut session), [3, 5]);
    let mut other = memory.tab();
    other.delete(&first).unwrap();
    add(&mut other, "mode=classic", 7);
    assert_eq!(lengths(&mut session), [5, 7]);
}

#[test]
fn what_is_imported_or_opened_twice_is_listed_once() {
    let game = long_game("mode=classic&seed=1", 20);
    let link = format!("#game={}", game.export().unwrap());
    let files = [(link, true), (game.export_verse().unwrap(), false), ("[[1500,2],[0,4]]".into(), true)];
    let mut session = Memory::default().tab();
    for (count, (file, own_seed)) in (1..).zip(&files) {
        for _ in 0..2 {
            session.choose_mode(Mode::Flag).unwrap();
            import(&mut session, file).unwrap();
            assert_eq!((session.entry().origin, has_own_seed(session.game())), (Origin::Imported, *own_seed));
        }
        assert_eq!(session.entries().len(), count);
    }
    (0..2).for_each(|_| session.start("board=2,2/0,4").unwrap());
    assert_eq!(session.entries().len(), 4);

    import(&mut session, &files[0].0).unwrap();
    change_course(&mut session, 5);
    (0..2).for_each(|_| _ = import(&mut session, &files[0].0).unwrap());
    assert_eq!((session.entries().len(), session.game()), (5, &game), "the changed line stays beside it");
}

#[test]
fn advice_on_a_kept_game_raises_the_assisted_best() {
    let (memory, mut session) = playing("mode=classic&seed=1", 40);
    let kept = session.entry().clone();
    session.start("").unwrap();
    session.assist(&kept.id).unwrap();
    assert_eq!(memory.tab().statistics().contests[0].assisted_best.score, kept.score);
}

#[test]
fn a_review_note_can_be_updated_and_travels_in_backups() {
    let (memory, mut home) = playing("mode=classic&size=3&seed=1", TO_THE_END);
    let id = home.entry().id.clone();
    let mut away = Memory::default().tab();
    import(&mut away, back_up(&mut home)).unwrap();
    home.note_review(&id, ReviewNote::new(71.26, vec![3, 9])).unwrap();
    home.start("").unwrap();
    home.note_review(&id, ReviewNote::new(71.26, vec![9])).unwrap();
    assert_eq!(import(&mut away, back_up(&mut memory.tab())), added(1));
    let note = away.statistics().reviewed.remove(0).extras.review.unwrap();
    assert_eq!((note.percent(), note.missed), (71.3, vec![9]));
}

#[test]
fn an_import_leaves_a_newer_releases_copy_of_it_alone() {
    let (memory, mut session) = playing("mode=classic&seed=2", 1);
    let file = crate::common::long_game("mode=classic&seed=1", 20).export().unwrap();
    import(&mut session, &file).unwrap();
    let key = format!("flag2048.head.{}", session.entry().id);
    add(&mut session, "mode=classic&seed=3", 1);
    let newer = memory.items()[&key].replacen(".1.", ".99.", 1);
    memory.0.borrow_mut().items.insert(key.clone(), newer.clone());
    import(&mut memory.tab(), &file).unwrap();
    assert_eq!((memory.tab().entry().moves, &memory.items()[&key]), (20, &newer));
}

#[test]
fn only_a_guarded_siege_can_be_won() {
    for (guard, is_win) in [("off", false), ("on", true)] {
        let (_, session) = playing(&format!("mode=siege&guard={guard}&board=F9,0,0/64,64,0/0,0,0&seed=1"), 1);
        assert_eq!((session.entry().won, session.entry().is_win()), (true, is_win));
    }
}

#[test]
fn a_second_review_keeps_what_was_practised_unless_the_verdict_has_changed() {
    let (_, mut session) = playing("mode=classic&seed=1", 9);
    let id = session.entry().id.clone();
    let note = flag2048::save::ReviewNote::new;
    session.note_review(&id, note(80.0, vec![5])).unwrap();
    for (accuracy, missed) in [(80.0, vec![5]), (70.0, vec![2, 5])] {
        session.finish_review(&id, note(accuracy, vec![2, 5])).unwrap();
        assert_eq!(session.entry().extras.review, Some(note(accuracy, missed)));
    }
}

#[test]
fn a_review_goes_with_the_moves_that_it_was_of() {
    let (_, mut session) = playing("mode=classic&seed=1", 9);
    session.note_review(&session.entry().id.clone(), flag2048::save::ReviewNote::new(80.0, vec![7])).unwrap();
    play_on(&mut session, 1);
    assert!(session.entry().extras.review.is_some());
    change_course(&mut session, 5);
    assert_eq!(session.entry().extras.review, None);
}
