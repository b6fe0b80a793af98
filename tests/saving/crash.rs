//! A browser that is killed: localStorage goes back to what was last on disk, and the archive stays.

use crate::common::memory::{Memory, NOW};
use crate::common::tab::Tab;
use crate::{DAY, add, by_id, change_course, lengths, play_on, playing};
use flag2048::store::Shelf;

const BIG: &str = "mode=classic&size=8&seed=1";
const CHALLENGE: &str = "mode=siege&seed=friends&beat=90";

fn stored_games(memory: &Memory) -> usize {
    memory.items().keys().filter(|key| key.contains(".saved.")).count()
}

/// A game that was on disk after one move, and in the archive after so many.
fn crashed(options: &str, moves: usize) -> Memory {
    let (memory, mut tab) = playing(options, 1);
    let disk = memory.items();
    play_on(&mut tab, moves - 1);
    memory.killed(&disk)
}

#[test]
fn from_any_state_on_disk_all_comes_back_and_nothing_undone_or_deleted_does() {
    let steps: [fn(&mut Tab); 8] = [
        |tab| _ = add(tab, BIG, 30),
        |tab| change_course(tab, 20),
        |tab| _ = add(tab, CHALLENGE, 9),
        |tab| _ = tab.import(playing("mode=siege&seed=2", 30).1.back_up()).unwrap(),
        |tab| tab.delete(&tab.entry().id.clone()),
        |_| NOW.set(NOW.get() - DAY / 6),
        |tab| _ = add(tab, "mode=classic&seed=3", 12),
        |tab| _ = tab.undo(),
    ];
    let memory = Memory::default();
    memory.0.borrow_mut().states = Some(vec![Default::default()]);
    let mut original = memory.tab();
    for step in steps {
        step(&mut original);
        original.archive();
    }
    let disks = memory.0.borrow_mut().states.take().unwrap();
    for (index, disk) in disks.iter().enumerate() {
        let after = memory.killed(disk);
        let mut tab = after.tab();
        assert_eq!((tab.notices(), tab.game()), (vec![], original.game()), "disk {index}");
        assert_eq!(by_id(&tab), by_id(&original), "disk {index}");
        assert_eq!((tab.best(), tab.library().entries(Shelf::Deleted).len()), (original.best(), 1));
        assert_eq!(stored_games(&after), stored_games(&memory), "disk {index}");
    }
}

#[test]
fn moves_after_a_kill_and_a_clock_set_back_outlast_a_reload() {
    let memory = crashed(BIG, 84);
    NOW.set(NOW.get() - DAY / 6);
    play_on(&mut memory.tab(), 40);
    assert_eq!((memory.tab().entry().moves, lengths(&memory.tab())), (124, vec![124]));
}

#[test]
fn a_link_that_opens_before_the_archive_answers_stays_in_play() {
    let memory = crashed("mode=classic&size=5", 84);
    let mut tab = Tab::open(&memory);
    tab.start("seed=link").unwrap();
    tab.archive();
    assert_eq!((&*memory.tab().entry().seed, lengths(&tab)), ("link", vec![84]));

    let (memory, mut tab) = playing("mode=classic", 1);
    let disk = memory.items();
    add(&mut tab, CHALLENGE, 12);
    let mut tab = Tab::open(&memory.killed(&disk));
    tab.start(CHALLENGE).unwrap();
    tab.archive();
    assert_eq!((tab.entry().moves, lengths(&tab)), (12, vec![1, 12]));
}

#[test]
fn moves_that_are_made_before_the_archive_answers_are_kept_too() {
    for (more, in_play) in [(1, 84), (100, 102)] {
        let memory = crashed(BIG, 84).without_archive();
        let mut tab = memory.tab();
        tab.play(flag2048::Direction::Up).unwrap();
        play_on(&mut tab, more);
        memory.0.borrow_mut().archive_lasts = None;
        tab.archive();
        assert_eq!((memory.tab().entry().moves, lengths(&tab).iter().sum()), (in_play, 86 + more));
    }
}

#[test]
fn the_archive_makes_good_a_damaged_value() {
    let (base, original) = playing(CHALLENGE, 20);
    for key in base.items().into_keys() {
        let mut disk = base.items();
        disk.insert(key.clone(), "damaged".into());
        let tab = base.killed(&disk).tab();
        assert_eq!((tab.game(), tab.best()), (original.game(), original.best()), "{key}");
        assert_eq!(tab.career(), original.career(), "{key}");
    }
}

#[test]
fn a_game_leaves_local_storage_only_once_the_archive_has_it() {
    for requests in 0..12 {
        let memory = Memory::default().without_archive();
        let mut tab = memory.tab();
        (0..3).for_each(|_| _ = add(&mut tab, "mode=classic&size=2", 99));
        memory.0.borrow_mut().archive_lasts = Some(requests);
        let is_archived = tab.archive();
        assert_eq!(stored_games(&memory), if is_archived { 1 } else { 3 });
        memory.0.borrow_mut().archive_lasts = None;
        assert!(tab.archive() && stored_games(&memory) == 1 && tab.entries().len() == 3);
    }
}

#[test]
fn opening_a_move_and_a_new_game_do_the_same_work_in_any_collection() {
    let work = |games: usize| {
        let memory = Memory::default();
        let mut tab = memory.tab();
        (0..games).for_each(|_| _ = add(&mut tab, "mode=classic&size=2&seed=1", 99));
        let before = memory.0.borrow().reads;
        add(&mut memory.tab(), "mode=classic&size=2&seed=1", 3);
        memory.0.borrow().reads - before
    };
    assert_eq!(work(300), work(3));
}

#[test]
fn a_best_comes_back_with_the_moves_that_set_it() {
    let (memory, mut tab) = playing(CHALLENGE, 1);
    let disk = memory.items();
    tab.after_moves = true;
    play_on(&mut tab, 30);
    let after = memory.killed(&disk).tab();
    assert_eq!((after.best(), after.career()), (tab.best(), tab.career()));
}

#[test]
fn a_deleted_copy_that_got_further_does_not_take_the_place_of_the_game_in_play() {
    let (memory, mut tab) = playing(BIG, 10);
    let disk = memory.items();
    play_on(&mut tab, 30);
    tab.delete(&tab.entry().id.clone());
    let mut tab = Tab::open(&memory.killed(&disk));
    change_course(&mut tab, 1);
    tab.archive();
    assert_eq!((tab.entry().moves, lengths(&tab)), (10, vec![10]));
}

#[test]
fn two_tabs_with_local_storage_blocked_keep_every_game_in_the_archive() {
    let memory = Memory::default();
    memory.fail(0..usize::MAX);
    let mut tabs = [memory.tab(), memory.tab()];
    for game in 0..8 {
        add(&mut tabs[game % 2], "mode=siege", 3 + game);
        tabs[game % 2].new_game().unwrap();
        tabs[game % 2].exchange(&mut |tab| _ = tab.undo());
    }
    assert_eq!(lengths(&memory.tab()), Vec::from_iter(3..11));
}

#[test]
fn what_waits_for_the_archive_does_not_grow_with_the_moves() {
    let memory = Memory::default().without_archive();
    memory.fail(0..usize::MAX);
    let mut tab = memory.tab();
    (0..20).for_each(|_| _ = add(&mut tab, "mode=siege", 20));
    assert!(tab.take_unarchived(false).len() < 50);
}
