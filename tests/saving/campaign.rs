//! Levels and linked puzzles: their attempts, their stars, and the game that waits under them.

use crate::common::memory::Memory;
use crate::common::tab::Tab;
use crate::{lengths, play_on, playing};
use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::Mode;
use flag2048::campaign::Level;
use flag2048::player::Held;
use flag2048::store::Stars;

/// Right and Right again win it.
const SMALL: &str = "level=big-enough";
const LONG_WAY: [Direction; 6] = [Up, Down, Up, Down, Right, Right];
const BATTLE: &str = "level=tug-of-war";
const LINKED: &str = "spawn=off&board=0,0,0/0,0,0/4,4,EF8";

fn play(tab: &mut Tab, moves: &[Direction]) {
    moves.iter().for_each(|&direction| assert!(tab.play(direction).is_some(), "{moves:?}"));
    tab.archive();
}

fn win(tab: &mut Tab, moves: &[Direction], is_helped: bool) {
    tab.start(SMALL).unwrap();
    if is_helped {
        tab.assist();
    }
    play(tab, moves);
    assert_eq!(tab.held(), Some(Held::Won));
}

pub fn earned(tab: &mut Tab, level: &str) -> (u8, Option<usize>) {
    let Stars { stars, fewest, .. } = tab.progress(&Level::named(level).unwrap()).stars;
    (stars, fewest)
}

#[test]
fn stars_only_grow_and_touch_no_game() {
    let (_, mut tab) = playing("seed=1", 3);
    let before = (tab.entries(), tab.library().statistics(), tab.career());
    for (moves, is_helped, record) in [
        (&LONG_WAY[..], false, (1, Some(6))),
        (&[Right, Right], true, (2, Some(6))),
        (&[Right, Right], false, (3, Some(2))),
        (&LONG_WAY, true, (3, Some(2))),
    ] {
        win(&mut tab, moves, is_helped);
        assert_eq!(
            (earned(&mut tab, "big-enough"), tab.best_figure()),
            (record, record.1.map(|it| it as u64))
        );
    }
    assert_eq!((tab.entries(), tab.library().statistics(), tab.career()), before);
}

#[test]
fn stars_from_a_backup_show_at_once_in_the_level_that_is_open() {
    let (mut tab, mut other) = (Memory::default().tab(), Memory::default().tab());
    win(&mut tab, &LONG_WAY, false);
    win(&mut other, &[Right, Right], true);
    other.import(tab.back_up()).unwrap();
    assert_eq!((other.best_figure(), earned(&mut other, "big-enough")), (Some(6), (2, Some(6))));
}

#[test]
fn a_backup_brings_a_level_that_is_under_way() {
    let (mut tab, mut other) = (Memory::default().tab(), Memory::default().tab());
    tab.start(BATTLE).unwrap();
    play(&mut tab, &[Left, Up]);
    assert_eq!(other.import(tab.back_up()).unwrap(), Some(0), "it is none of My games");
    other.start(BATTLE).unwrap();
    assert_eq!(other.game(), tab.game());
}

#[test]
fn a_crash_costs_a_level_neither_its_moves_nor_its_stars() {
    let (memory, mut tab) = playing("seed=1", 3);
    let (disk, game) = (memory.items(), tab.entry().clone());
    tab.after_moves = true;
    win(&mut tab, &[Right, Right], false);
    tab.after_moves = false;
    tab.archive();
    let mut reopened = memory.killed(&disk).tab();
    assert_eq!(earned(&mut reopened, "big-enough"), (3, Some(2)));

    tab.start(BATTLE).unwrap();
    tab.archive();
    tab.after_moves = true;
    play_on(&mut tab, 12);
    let mut reopened = memory.killed(&disk).tab();
    assert_eq!((reopened.game(), reopened.level()), (tab.game(), tab.level()));
    reopened.leave().unwrap();
    assert_eq!(*reopened.entry(), game);
}

#[test]
fn tabs_follow_each_other_into_a_level_and_share_its_help() {
    let (memory, mut tab) = playing("seed=1", 3);
    let mut other = memory.tab();
    tab.start(SMALL).unwrap();
    tab.assist();
    play(&mut tab, &[Right]);
    assert_eq!(other.play(Left), None, "it showed another board");
    play(&mut other, &[Right]);
    assert!(tab.catch_up());
    assert_eq!((tab.held(), earned(&mut tab, "big-enough")), (Some(Held::Won), (2, None)));
}

#[test]
fn undo_is_help_only_where_tiles_land_and_a_lesson_has_no_coach() {
    let mut tab = Memory::default().tab();
    for (start, asks, after_undo, after_hint) in [
        (SMALL, false, false, true),
        (LINKED, false, false, true),
        (BATTLE, true, true, true),
        ("level=siege", false, false, false),
    ] {
        tab.start(start).unwrap();
        play_on(&mut tab, 1);
        assert_eq!((tab.asks_before_help(), tab.can_advise()), (asks, after_hint), "{start}");
        assert!(tab.undo() && tab.entry().assisted == after_undo, "{start}");
        tab.assist();
        assert_eq!((tab.entry().assisted, tab.asks_before_help()), (after_hint, false), "{start}");
    }
}

#[test]
fn a_try_that_was_given_up_comes_back_with_its_help() {
    for start in [BATTLE, LINKED] {
        let (memory, mut tab) = playing(start, 0);
        play(&mut tab, &[Up]);
        tab.assist();
        if start == LINKED {
            play(&mut tab, &[Down, Up, Down, Up])
        } else {
            play_on(&mut tab, 24)
        }
        let given_up = tab.game().clone();
        tab.new_game().unwrap();
        assert_eq!((tab.game().moves().len(), tab.entry().assisted), (0, false));
        // A stray swipe and another Retry don't push it out.
        play(&mut tab, &[Up]);
        assert_eq!(tab.earlier_try(), None);
        tab.new_game().unwrap();

        let mut tab = memory.tab();
        tab.resume_earlier_try().unwrap();
        tab.archive();
        assert_eq!((tab.game(), tab.entry().assisted), (&given_up, true));
        assert_eq!(lengths(&tab), if start == LINKED { vec![5] } else { vec![] });
    }
}

#[test]
fn an_attempt_that_goes_on_is_resumed_and_one_that_has_ended_starts_over() {
    for start in [SMALL, LINKED] {
        let (_, mut tab) = playing(start, 0);
        for (moves, resumed) in [(&[Right][..], 1), (&[Right], 0)] {
            play(&mut tab, moves);
            tab.choose_mode(Mode::Classic).unwrap();
            tab.archive();
            tab.start(start).unwrap();
            assert_eq!(tab.entry().moves, resumed, "{start}");
        }
    }
}

#[test]
fn leaving_brings_back_the_game_underneath_even_if_it_is_unplayed_or_over() {
    for moves in [0, 3, crate::TO_THE_END] {
        for leave in [|tab: &mut Tab| tab.leave(), |tab: &mut Tab| tab.choose_mode(Mode::Siege)] {
            let (memory, mut tab) = playing("mode=siege&size=2x3&seed=1", moves);
            let game = tab.entry().clone();
            for start in [SMALL, LINKED, BATTLE] {
                crate::add(&mut tab, start, 1);
            }
            let mut tab = memory.tab();
            leave(&mut tab).unwrap();
            assert_eq!(*tab.entry(), game);
        }
    }
}

#[test]
fn a_given_board_sets_no_size_goal_or_rule_for_later_deals() {
    for given in [
        "spawn=off&board=4,0,EF8,4/0,0,0,0",
        "board=4,0,EF1024/0,0,0&fours=50",
        "board=2,2/0,0",
        "level=merge",
    ] {
        let (_, mut tab) = playing("mode=siege&size=5&seed=1", 0);
        crate::add(&mut tab, given, 1);
        if !tab.entry().is_exercise() {
            tab.new_game().unwrap();
        }
        assert_eq!(tab.dealt_rules().size().rows(), 5, "{given}");
        for (mode, rules) in
            [(Mode::Flag, "mode=flag&size=5x5"), (Mode::Battle, "mode=battle&size=5x5&goal=64&ground=on")]
        {
            tab.choose_mode(mode).unwrap();
            tab.new_game().unwrap();
            assert_eq!(tab.entry().rules.text(), rules, "{given}");
        }
    }
}

#[test]
fn a_level_that_does_not_exist_is_refused_and_changes_nothing() {
    let (memory, mut tab) = playing("seed=1", 3);
    let before = memory.items();
    assert_eq!(tab.start("level=nowhere").unwrap_err().kind(), flag2048::ErrorKind::UnknownLevel);
    assert_eq!(memory.items(), before);
}

#[test]
fn a_quick_win_has_its_stars_archived_with_it() {
    let (memory, mut tab) = playing(SMALL, 0);
    let disk = memory.items();
    tab.after_moves = true;
    play(&mut tab, &[Right, Right]);
    let mut reopened = Tab::open(&memory.killed(&disk));
    reopened.start(BATTLE).unwrap();
    reopened.archive();
    assert_eq!(earned(&mut reopened, "big-enough"), (3, Some(2)));
}

#[test]
fn the_later_try_stands_against_a_longer_one_in_an_idle_tab_or_on_a_stale_disk() {
    let (memory, mut idle) = playing(BATTLE, 10);
    let (disk, mut tab) = (memory.items(), memory.tab());
    (0..20).for_each(|_| tab.new_game().unwrap());
    play_on(&mut tab, 4);
    idle.new_game().unwrap();
    assert_eq!((idle.notices(), idle.game()), (vec![flag2048::ErrorKind::CaughtUp], tab.game()));

    let mut reopened = Tab::open(&memory.killed(&disk));
    reopened.start(BATTLE).unwrap();
    reopened.archive();
    assert_eq!(reopened.game(), tab.game());
}

#[test]
fn a_level_whose_ended_attempt_only_the_archive_has_still_starts_over() {
    let (memory, mut tab) = playing("seed=1", 3);
    let disk = memory.items();
    win(&mut tab, &[Right, Right], false);
    tab.leave().unwrap();
    let mut reopened = memory.killed(&disk).tab();
    for _ in 0..2 {
        reopened.start(SMALL).unwrap();
        reopened.archive();
        assert_eq!((reopened.held(), reopened.entry().moves), (None, 0));
    }
}
