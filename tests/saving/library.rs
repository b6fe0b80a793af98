//! My games: keeping, branching, importing, and backups.

use crate::common::long_game;
use crate::common::memory::{Memory, wait};
use crate::common::sealing::{number, seal, seal_as};
use crate::common::tab::Tab;
use crate::{DAY, TO_THE_END, add, added, by_id, change_course, lengths, play_on, playing};
use flag2048::library::Imported;
use flag2048::store::{Origin, ReviewNote, Shelf};
use flag2048::{Direction, ErrorKind, Mode};

#[test]
fn starting_a_game_keeps_the_old_one_unless_it_was_an_untouched_deal() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let first = add(&mut tab, "mode=classic", 10);
    let game = tab.game().clone();
    (0..5).for_each(|_| tab.start("").unwrap());
    assert_eq!(memory.items().keys().filter(|key| key.contains(".saved.")).count(), 2);
    tab.resume(&first).unwrap();
    assert_eq!((memory.tab().game(), tab.entries().len()), (&game, 1));
    tab.delete(&first);
    assert!(memory.items().keys().all(|key| !key.contains(&first)));
    assert_eq!((tab.entry().moves, tab.best().score), (0, game.position().score()));
}

#[test]
fn playing_on_from_a_replay_is_a_new_assisted_game() {
    let mut tab = Memory::default().tab();
    let id = add(&mut tab, "mode=classic&seed=1", 40);
    tab.branch(&id, 15).unwrap();
    assert_eq!(tab.game(), &long_game("mode=classic&seed=1", 15));
    assert!(tab.entry().assisted);
    assert_eq!((by_id(&tab)[&id].moves, by_id(&tab)[&id].assisted), (40, false));
}

#[test]
fn a_review_marks_a_game_assisted_only_if_it_can_go_on() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let ids = [500, 5, 5].map(|moves| add(&mut tab, "mode=classic&size=3&seed=1", moves));
    ids.iter().for_each(|id| tab.edit(|library| library.assisted(id)));
    assert_eq!(ids.map(|id| by_id(&memory.tab())[&id].assisted), [false, true, true]);
}

#[test]
fn a_bad_file_or_link_changes_nothing() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    add(&mut tab, "mode=classic", 10);
    let (before, backup) = (memory.items(), tab.back_up());
    for text in [
        "",
        "4x4-1_0",
        &backup[..backup.len() - 3],
        "https://example.org/#size=9",
        "#game=flag2048.game.1.AAAA",
    ] {
        assert!(tab.import(text).is_err(), "{text}");
        assert_eq!(memory.items(), before);
    }
}

#[test]
fn a_pasted_link_opens_its_game() {
    let (mut tab, game) = (Memory::default().tab(), long_game("mode=classic&seed=1", 20));
    let link = format!("My #1 game: 1,500.\n https://example.org/2048/#game={}\n", game.export().unwrap());
    assert_eq!((tab.import(link), tab.game()), (Ok(None), &game));
}

#[test]
fn a_backup_merges_and_a_second_import_adds_nothing() {
    let mut home = Memory::default().tab();
    add(&mut home, "mode=siege&seed=1", 500);
    let shared = add(&mut home, "mode=classic&seed=2", 30);
    home.undo();
    let (memory, backup) = (Memory::default(), home.back_up());
    let mut away = memory.tab();
    let own = add(&mut away, "size=5&guard=off", 5);

    assert_eq!(away.import(&backup), added(2));
    let items = memory.items();
    assert_eq!((away.import(&backup), memory.items()), (added(0), items));
    assert_eq!(away.entry().id, own);
    assert!(by_id(&home).iter().all(|(id, entry)| by_id(&away)[id] == *entry));
    assert_eq!(away.library().game(&shared).unwrap(), *home.game(), "undone moves come too");
    assert!(
        home.library()
            .bests()
            .iter()
            .filter(|best| best.score > 0)
            .all(|best| away.library().bests().contains(best))
    );

    // A longer line of the same game replaces the shorter, even while that one is in play.
    away.resume(&shared).unwrap();
    play_on(&mut home, 10);
    assert_eq!(away.import(home.back_up()), added(1));
    assert_eq!((away.import(&backup), away.game()), (added(0), home.game()));

    // Two lines that went separate ways are both kept.
    home.play(Direction::Left).unwrap();
    away.play(Direction::Right).unwrap();
    assert_eq!(away.import(home.back_up()), added(1));
    assert_eq!((away.import(home.back_up()), away.entries().len()), (added(0), 4));
}

#[test]
fn a_backup_brings_an_undo_to_a_copy_that_was_not_played_on() {
    let (_, mut home) = playing("mode=classic&size=6&seed=1", 30);
    let (mut away, oldest) = (Memory::default().tab(), home.back_up());
    away.import(&oldest).unwrap();
    for _ in 0..3 {
        change_course(&mut home, 4);
        play_on(&mut home, 10);
        assert_eq!((away.import(home.back_up()), lengths(&away)), (added(1), lengths(&home)));
    }
    assert_eq!((home.import(away.back_up()), away.import(oldest)), (added(0), added(0)));
}

#[test]
fn a_game_that_went_two_ways_is_two_games_however_many_backups_follow() {
    let (_, mut home) = playing("mode=classic&size=6&seed=1", 30);
    let mut away = Memory::default().tab();
    away.import(home.back_up()).unwrap();
    away.choose_mode(Mode::Classic).unwrap();
    play_on(&mut away, 20);
    for _ in 0..3 {
        change_course(&mut home, 4);
        play_on(&mut home, 10);
        away.import(home.back_up()).unwrap();
    }
    assert_eq!((away.entry().moves, lengths(&away)), (50, vec![50, 51]));
    assert_eq!((home.import(away.back_up()), lengths(&home)), (added(1), vec![50, 51]));
}

#[test]
fn a_restore_goes_in_steps_and_checks_every_game_before_it_gives_any() {
    let mut home = Memory::default().tab();
    (0..1200).for_each(|_| _ = add(&mut home, "mode=classic", 2));
    let mut away = Memory::default().tab();
    let Ok(Imported::Backup(mut restore)) = Imported::read(home.back_up().as_bytes()) else { panic!() };
    let (mut library, mut progress) = (away.library(), vec![restore.progress()]);
    while let Some(items) = restore.step(&mut library).unwrap() {
        progress.push(restore.progress());
        assert!(restore.progress() > 0.5 || items.is_empty());
        away.keep(&items).unwrap();
    }
    assert!(progress.len() > 6 && progress.is_sorted() && progress.ends_with(&[1.0]), "{progress:?}");
    assert_eq!(by_id(&away), by_id(&home));
}

#[test]
fn only_a_backup_may_be_over_16_mib() {
    let padded =
        |text: String| Imported::read((text + &" ".repeat(17 << 20)).as_bytes()).err().map(|it| it.kind());
    let (_, tab) = playing("mode=classic", 3);
    assert_eq!(
        (padded(tab.back_up()), padded(tab.game().export().unwrap())),
        (None, Some(ErrorKind::FileTooLarge))
    );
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
    let (memory, mut tab) = playing("", 0);
    let before = memory.items();
    assert_eq!(tab.import(backup(Direction::Up)).unwrap_err().kind(), ErrorKind::BadMove);
    assert_eq!(memory.items(), before);
    assert_eq!(tab.import(backup(Direction::Right)), added(2));
}

#[test]
fn opening_or_reviewing_a_game_leaves_its_date() {
    let (memory, mut tab) = playing("mode=classic&size=3&seed=1", TO_THE_END);
    let finished = tab.entry().clone();
    add(&mut tab, "mode=classic", 3);
    wait(50 * DAY);
    tab.resume(&finished.id).unwrap();
    tab.edit(|library| library.assisted(&finished.id));
    tab.edit(|library| library.noted(&finished.id, ReviewNote::new(50.0, vec![])));
    assert_eq!(memory.tab().entry().updated, finished.updated);
    assert_eq!(tab.entries()[1].id, finished.id);
}

#[test]
fn a_branch_is_a_game_once_it_is_played_and_does_not_win_again() {
    let mut tab = Memory::default().tab();
    let id = add(&mut tab, "mode=classic&size=6&seed=1", 1500);
    let totals = |tab: &mut Tab| {
        let contest = tab.library().statistics().contests.remove(0);
        (tab.entries().len(), contest.games, contest.wins)
    };
    tab.branch(&id, 1490).unwrap();
    tab.branch(&id, 1490).unwrap();
    assert_eq!((totals(&mut tab), tab.held()), ((1, 1, 1), None));
    play_on(&mut tab, 1);
    assert_eq!(totals(&mut tab), (2, 2, 1));
}

#[test]
fn the_bests_of_a_deleted_siege_stay_a_sieges() {
    let (memory, mut tab) = playing("mode=siege&seed=1", 25);
    let tile = tab.entry().top_tile;
    tab.delete(&tab.entry().id.clone());
    let [contest] = &memory.tab().library().statistics().contests[..] else { panic!() };
    assert_eq!((contest.rules.text().as_str(), contest.games, contest.best.moves), ("mode=siege", 0, 25));
    assert_eq!((contest.top_tile(), memory.tab().career().tile), (tile, tile));
}

#[test]
fn a_deleted_game_comes_back_in_a_later_visit_and_an_erased_one_only_from_a_backup() {
    let (memory, mut tab) = playing("mode=siege&seed=1", 25);
    let (kept, in_play) = (tab.entry().id.clone(), add(&mut tab, "mode=classic&seed=1", 40));
    let (before, backup) = (lengths(&tab), tab.back_up());
    for id in [kept, in_play] {
        tab.delete(&id);
        assert_eq!((memory.tab().entries().len(), tab.entry().id == id), (1, false));
        memory.tab().edit(|library| library.moved_to(&id, Shelf::Kept));
        assert_eq!(lengths(&memory.tab()), before);
        for shelf in [Shelf::Deleted, Shelf::Erased] {
            tab.edit(|library| library.moved_to(&id, shelf));
            assert_eq!((tab.entries().len(), tab.library().game(&id).is_ok()), (1, shelf == Shelf::Deleted));
            assert_eq!((tab.import(&backup), lengths(&memory.tab())), (added(1), before.clone()));
        }
    }
}

#[test]
fn an_average_is_rounded() {
    let mut tab = Memory::default().tab();
    let ids = ["a", "b", "d"].map(|seed| add(&mut tab, &format!("mode=siege&seed={seed}"), TO_THE_END));
    let mean = ids.iter().map(|id| by_id(&tab)[id].moves as f64).sum::<f64>() / 3.0;
    assert!(mean.fract() > 0.5, "{mean}");
    assert_eq!(tab.library().statistics().contests[0].average(), Some(mean.ceil() as u64));
}

#[test]
fn a_list_follows_what_another_tab_deletes_and_plays() {
    let (memory, mut tab) = playing("mode=classic", 3);
    let first = tab.entry().id.clone();
    add(&mut tab, "mode=classic", 5);
    assert_eq!(lengths(&tab), [3, 5]);
    let mut other = memory.tab();
    other.delete(&first);
    add(&mut other, "mode=classic", 7);
    assert_eq!(lengths(&tab), [5, 7]);
}

#[test]
fn what_is_imported_or_opened_twice_is_listed_once() {
    let game = long_game("mode=classic&seed=1", 20);
    let link = format!("#game={}", game.export().unwrap());
    let files = [(link, true), (game.export_verse().unwrap(), false), ("[[1500,2],[0,4]]".into(), true)];
    let mut tab = Memory::default().tab();
    for (count, (file, own_seed)) in (1..).zip(&files) {
        for _ in 0..2 {
            tab.choose_mode(Mode::Flag).unwrap();
            tab.import(file).unwrap();
            assert_eq!(
                (tab.entry().origin, tab.library().has_own_seed(&tab.entry().id).unwrap()),
                (Origin::Imported, *own_seed)
            );
        }
        assert_eq!(tab.entries().len(), count);
    }

    tab.import(&files[0].0).unwrap();
    change_course(&mut tab, 5);
    (0..2).for_each(|_| _ = tab.import(&files[0].0).unwrap());
    assert_eq!((tab.entries().len(), tab.game()), (4, &game), "the changed line stays beside it");
}

#[test]
fn advice_on_a_kept_game_raises_the_assisted_best() {
    let (memory, mut tab) = playing("mode=classic&seed=1", 40);
    let kept = tab.entry().clone();
    tab.start("").unwrap();
    tab.edit(|library| library.assisted(&kept.id));
    assert_eq!(memory.tab().library().statistics().contests[0].assisted_best.score, kept.score);
}

#[test]
fn a_review_note_can_be_updated_and_travels_in_backups() {
    let (memory, mut home) = playing("mode=classic&size=3&seed=1", TO_THE_END);
    let id = home.entry().id.clone();
    let mut away = Memory::default().tab();
    away.import(home.back_up()).unwrap();
    home.edit(|library| library.noted(&id, ReviewNote::new(71.26, vec![3, 9])));
    home.start("").unwrap();
    home.edit(|library| library.noted(&id, ReviewNote::new(71.26, vec![9])));
    assert_eq!(away.import(memory.tab().back_up()), added(1));
    let note = away.library().statistics().reviewed.remove(0).marks.review.unwrap();
    assert_eq!((note.percent(), note.missed), (71.3, vec![9]));
}

#[test]
fn an_import_leaves_a_newer_releases_copy_of_it_alone() {
    let (memory, mut tab) = playing("mode=classic&seed=2", 1);
    let file = crate::common::long_game("mode=classic&seed=1", 20).export().unwrap();
    tab.import(&file).unwrap();
    let key = format!("flag2048.saved.{}", tab.entry().id);
    add(&mut tab, "mode=classic&seed=3", 1);
    let newer = memory.0.borrow().archive[&key].replacen(".4.", ".99.", 1);
    memory.0.borrow_mut().archive.insert(key.clone(), newer.clone());
    memory.tab().import(&file).unwrap();
    assert_eq!((memory.tab().entry().moves, &memory.0.borrow().archive[&key]), (20, &newer));
}

#[test]
fn a_game_that_was_imported_and_deleted_opens_again() {
    let (mut tab, file) = (Memory::default().tab(), long_game("mode=classic&seed=1", 20).export().unwrap());
    for (more, shelf) in [(0, Shelf::Deleted), (5, Shelf::Deleted), (5, Shelf::Erased)] {
        tab.import(&file).unwrap();
        play_on(&mut tab, more);
        let id = tab.entry().id.clone();
        tab.edit(|library| library.moved_to(&id, shelf));
        tab.import(&file).unwrap();
        assert_eq!((tab.entry().moves, lengths(&tab)), (20, vec![20]));
    }
}

#[test]
fn a_set_position_is_won_only_by_a_move() {
    for board in ["4096,2,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "8,2/2,4"] {
        let (_, tab) = playing(&format!("board={board}"), 3);
        assert!(tab.game().position().won() && !tab.entry().is_win(), "{board}");
    }
}

#[test]
fn only_a_guarded_siege_can_be_won() {
    for (guard, is_win) in [("off", false), ("on", true)] {
        let (_, tab) = playing(&format!("mode=siege&guard={guard}&board=F9,0,0/64,64,0/0,0,0&seed=1"), 1);
        assert_eq!((tab.entry().won, tab.entry().is_win()), (true, is_win));
    }
}

#[test]
fn a_second_review_keeps_what_was_practised_and_adds_new_mistakes() {
    let (_, mut tab) = playing("mode=classic&seed=1", 9);
    let id = tab.entry().id.clone();
    let note = |missed| flag2048::store::ReviewNote::new(80.0, missed);
    tab.edit(|library| library.reviewed(&id, note(vec![2, 5])));
    tab.edit(|library| library.noted(&id, note(vec![5])));
    play_on(&mut tab, 3);
    for _ in 0..2 {
        tab.edit(|library| library.reviewed(&id, note(vec![2, 5, 10])));
        assert_eq!(tab.entry().marks.review, Some(note(vec![5, 10])));
    }
}

#[test]
fn a_review_goes_with_the_moves_that_it_was_of() {
    let (_, mut tab) = playing("mode=classic&seed=1", 9);
    let id = tab.entry().id.clone();
    tab.edit(|library| library.noted(&id, flag2048::store::ReviewNote::new(80.0, vec![7])));
    play_on(&mut tab, 1);
    assert!(tab.entry().marks.review.is_some());
    change_course(&mut tab, 5);
    assert_eq!(tab.entry().marks.review, None);
}

#[test]
fn restoring_an_erased_game_does_not_pass_it_off_as_a_later_copy() {
    let (_, mut home) = playing("mode=classic&size=6&seed=1", 10);
    let (id, early) = (home.entry().id.clone(), home.back_up());
    play_on(&mut home, 20);
    let (late, mut away) = (home.back_up(), Memory::default().tab());
    away.import(&late).unwrap();
    home.edit(|library| library.moved_to(&id, Shelf::Erased));
    home.import(early).unwrap();
    assert_eq!((away.import(home.back_up()), lengths(&away)), (added(0), vec![30]));
    assert_eq!((home.import(late), lengths(&home)), (added(1), vec![30]));
}

#[test]
fn one_game_that_cannot_be_played_does_not_spoil_a_backup_of_years() {
    let text = |text: &str| [&number(text.len() as u64), text.as_bytes()].concat();
    let entry =
        [text("a"), text("mode=classic&size=2x2"), text("1"), vec![2, 0, 0, 9, 9, 0, 2, 1, 0, 0, 1, 0]];
    let game = [entry.concat(), text("board=2,0/0,0&seed=1"), vec![0, 0, 1, Direction::Up as u8]].concat();
    let mut home = Memory::holding([("flag2048.saved.a", seal_as(3, "saved", &game))]).tab();
    add(&mut home, "mode=classic", 5);
    assert_eq!((home.entries().len(), Memory::default().tab().import(home.back_up())), (2, added(1)));
}

#[test]
fn many_notes_leave_a_game_its_ancestry() {
    let (_, mut tab) = playing("mode=classic&size=6&seed=1", 10);
    let (id, backup) = (tab.entry().id.clone(), tab.back_up());
    change_course(&mut tab, 3);
    let mut library = tab.library();
    for number in 0..40 {
        let (key, text) = library.noted(&id, ReviewNote::new(50.0, vec![number])).unwrap();
        library.add(&key, &text);
        tab.keep(&[(key, text)]).unwrap();
    }
    assert_eq!(tab.import(backup), added(0));
}
