//! Years of play: making room, and costs that must not grow with the collection.

use crate::common::memory::{Memory, NOW, back_up, import, wait};
use crate::formats::released_result;
use crate::{DAY, TO_THE_END, add, added, by_id, notices, play_on, tidy};
use flag2048::ErrorKind;
use flag2048::save::Session;

/// So many games, by turns finished and abandoned. The finished have real play in them.
fn collection(games: usize) -> (Memory, Session) {
    let memory = Memory::default();
    let mut session = memory.tab();
    for seed in 0..games {
        add(&mut session, &format!("mode=classic&size=2x3&seed={seed}"), [TO_THE_END, 2][seed % 2]);
    }
    (memory, session)
}

fn totals(session: &mut Session) -> Vec<(usize, usize, u64, u64, u64)> {
    let contests = session.statistics().contests.into_iter();
    contests.map(|it| (it.games, it.wins, it.finished_score, it.time_played, it.best.score)).collect()
}

/// How many finished games still have their moves.
fn whole(session: &mut Session) -> usize {
    session.entries().iter().filter(|entry| entry.has_moves && entry.moves > 2).count()
}

#[test]
fn opening_a_move_and_a_new_game_do_the_same_work_in_any_collection() {
    let work = |games| {
        let memory = Memory::holding(collection(games).0.items());
        let mut session = memory.tab();
        add(&mut session, "mode=classic&seed=1", 20);
        session.new_game().unwrap();
        session.new_game().unwrap();
        let contents = memory.0.borrow();
        (contents.reads, contents.writes, contents.listings)
    };
    assert_eq!(work(2000), work(20));
    assert_eq!(work(20).2, 0, "the keys are never listed");
}

#[test]
fn lists_backups_and_restores_do_work_in_step_with_the_games() {
    let work = |games| {
        let (home, away) = (Memory::holding(collection(games).0.items()), Memory::default());
        assert_eq!(home.tab().entries().len(), games);
        assert_eq!(import(&mut away.tab(), back_up(&mut home.tab())), added(games));
        let (home, away) = (home.0.borrow(), away.0.borrow());
        (home.reads + away.reads + away.writes, home.listings + away.listings)
    };
    let (few, many) = (work(200), work(2000));
    assert!(many.0 <= few.0 * 11 && many.1 == few.1, "{few:?} {many:?}");
}

#[test]
fn abandoned_starts_make_room_first_and_real_games_only_a_day_after_a_warning() {
    let (memory, mut session) = collection(5500);
    let before = totals(&mut session);
    tidy(&mut session);
    assert_eq!((whole(&mut session), notices(&mut session)), (2750, vec![]));
    assert!(session.entries().len() < 4000 && totals(&mut session) == before);

    (0..1200)
        .for_each(|seed| _ = add(&mut session, &format!("mode=classic&size=2x3&seed=b{seed}"), TO_THE_END));
    let (before, entries, backup) = (totals(&mut session), by_id(&mut session), back_up(&mut session));
    for _ in 0..2 {
        let mut visit = memory.tab();
        tidy(&mut visit);
        assert_eq!((whole(&mut visit), notices(&mut visit)), (3950, vec![ErrorKind::SpaceShort]));
        assert!(visit.is_space_short());
        wait(DAY * 2 / 3);
    }
    let mut session = memory.tab();
    tidy(&mut session);
    assert_eq!((notices(&mut session), session.is_space_short()), (vec![ErrorKind::Trimmed], false));
    assert_eq!(totals(&mut memory.tab()), before);
    let games =
        memory.items().into_iter().filter(|(key, _)| key.contains(".head.") || key.contains(".page."));
    assert!((700_000..1_000_000).contains(&games.map(|(key, text)| key.len() + text.len()).sum::<usize>()));

    let best = session.best().score;
    let (records, others): (Vec<_>, Vec<_>) =
        session.entries().into_iter().partition(|entry| entry.score == best);
    assert!(records.iter().all(|entry| entry.has_moves));
    assert!(others.iter().is_sorted_by_key(|entry| !entry.has_moves), "the oldest went");
    let oldest = others.last().unwrap().id.clone();
    assert_eq!(session.copy(&oldest).unwrap_err().kind(), ErrorKind::GameGone);

    import(&mut session, backup).unwrap();
    assert_eq!((&by_id(&mut session)[&oldest], totals(&mut session)), (&entries[&oldest], before));
}

#[test]
fn a_storage_that_release_1_filled_with_29_000_games_saves_again() {
    let results = (0..14_500)
        .map(|game| released_result(&format!("r{game}"), "mode=classic", "1", NOW.get() - DAY - game, 100));
    let starts = Memory::default();
    let mut session = starts.tab();
    (0..14_500).for_each(|_| _ = add(&mut session, "mode=classic", 1));
    let memory = Memory::holding(starts.items().into_iter().chain(results));
    memory.leave_room(0);

    let mut session = memory.tab();
    add(&mut session, "mode=classic&size=8&seed=1", 1100);
    assert_eq!((session.save_fault(), memory.tab().game()), (None, session.game()));
    tidy(&mut session);
    assert!(memory.0.borrow().used < 2_200_000 && notices(&mut session).is_empty());
    let contest = memory.tab().statistics().contests.remove(1);
    assert_eq!((contest.games, contest.finished_score), (29_000, 14_500 * 100));
}

#[test]
fn a_full_storage_warns_first_and_trims_a_minute_later() {
    let memory = Memory::default();
    let mut session = memory.tab();
    let ids = Vec::from_iter(
        (0..12).map(|seed| add(&mut session, &format!("mode=classic&size=3&seed={seed}"), 500)),
    );
    add(&mut session, "mode=classic&size=8&seed=1", 1);
    memory.leave_room(5);
    play_on(&mut session, 100);
    assert_eq!((notices(&mut session), whole(&mut session)), (vec![ErrorKind::SpaceShort], 13));
    assert_eq!(session.save_fault(), Some(ErrorKind::NotSaved));
    wait(60_000);
    play_on(&mut session, 32);
    assert_eq!((notices(&mut session), session.save_fault()), (vec![ErrorKind::Trimmed], None));
    let after = by_id(&mut memory.tab());
    assert!(after.len() == 13 && !after[&ids[0]].has_moves && after[&ids[11]].has_moves);

    memory.leave_room(1000);
    let deleted = session.delete(&ids[0]).unwrap();
    assert!(!by_id(&mut memory.tab()).contains_key(&ids[0]));
    session.undelete(deleted).unwrap();
    assert_eq!(by_id(&mut memory.tab()), after);
}

#[test]
fn a_backup_too_large_for_the_storage_keeps_its_totals_and_its_newest_games() {
    let (_, mut home) = collection(2000);
    let (backup, memory) = (back_up(&mut home), Memory::default());
    memory.leave_room(300_000);
    let mut away = memory.tab();
    let outcome = import(&mut away, &backup).unwrap().unwrap();
    assert_eq!((outcome.added, outcome.results_only), (2000, 1000 - whole(&mut away)));
    assert!(whole(&mut away) > 200 && away.entries().is_sorted_by_key(|entry| !entry.has_moves));
    import(&mut away, &backup).unwrap();
    assert_eq!(totals(&mut away), totals(&mut home));
    add(&mut away, "mode=classic&size=8&seed=1", 1100);
    assert_eq!((away.save_fault(), notices(&mut away)), (None, vec![]));

    let blocked = Memory::default();
    blocked.fail(0..usize::MAX);
    assert_eq!(import(&mut blocked.tab(), &backup).unwrap_err().kind(), ErrorKind::NoRoom);
}

#[test]
fn whichever_write_fails_while_room_is_made_no_result_is_lost() {
    let (base, mut original) = collection(12);
    for (first, length) in (0..12).flat_map(|first| [1, 2].map(|length| (first, length))) {
        let memory = Memory::holding(base.items());
        let mut session = memory.tab();
        memory.leave_room(0);
        memory.fail(first..first + length);
        session.new_game().unwrap();
        assert_eq!(totals(&mut memory.tab()), totals(&mut original), "writes {first}+{length}");
    }
}
