//! The daily: its dates, tries, medals and streak. The clock starts on 2027-01-15 at 08:00 UTC.

use crate::common::memory::{Memory, ZONE, wait};
use crate::common::tab::Tab;
use crate::formats::released_storage;
use crate::migration::released_result;
use crate::{DAY, add, play_on, solve};
use flag2048::daily::{Date, Medal};
use flag2048::player::HintCost;
use flag2048::store::Ending::{GivenUp, Par, Won};
use flag2048::{Direction, ErrorKind, Mode};

fn open(tab: &mut Tab, days_from_today: i32) {
    tab.start(&format!("level={}", tab.today().plus(days_from_today).daily_id())).unwrap();
}

fn solve_day(tab: &mut Tab, days_from_today: i32) {
    open(tab, days_from_today);
    solve(tab);
}

/// Makes a move after which the puzzle can still be won, but not in par.
fn stray(tab: &mut Tab) {
    let (start, par) = (tab.game().clone(), tab.level().unwrap().task.par().unwrap());
    let mut lines = vec![start];
    for at in 0.. {
        let game = lines[at].clone();
        if crate::shortest(&game).is_some_and(|(moves, _)| moves + game.moves().len() > par) {
            return game.moves().iter().for_each(|&direction| _ = tab.play(direction).unwrap());
        }
        lines.extend(Direction::ALL.into_iter().filter_map(|direction| {
            let mut next = game.clone();
            next.play(direction).map(|_| next)
        }));
    }
}

#[test]
fn a_bad_date_or_number_is_named_and_changes_nothing() {
    let (_, mut tab) = crate::playing("seed=1", 3);
    let before = tab.entry().clone();
    for (id, message) in [
        ("daily-2027-02-30", "“2027-02-30” is no date of the calendar. One is written as in 2026-01-31."),
        ("daily-2025-12-31", "There is no daily for 2025-12-31. The first is that of 2026-01-01."),
        ("daily-2027-01-17", "The daily of 2027-01-17 can be played from 2027-01-16."),
        ("drill-0", "There is no drill “0”. They are numbered from 1 to "),
        ("drill-99999999999999999999", "There is no drill “99999999999999999999”."),
    ] {
        let error = tab.start(&format!("level={id}")).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
        assert_eq!(*tab.entry(), before);
    }
    assert_eq!(tab.start("level=daily").unwrap_err().kind(), ErrorKind::UnknownLevel);
    tab.start("level=Daily-2027-01-16").unwrap();
    assert_eq!((tab.level().unwrap().id.as_str(), tab.level().unwrap().number.1), ("daily-2027-01-16", 381));
}

#[test]
fn a_date_after_2030_has_the_puzzle_of_1820_days_before() {
    let mut tab = Memory::default().tab();
    wait(20 * 365 * DAY);
    let mut board_of = |date: Date| {
        tab.start(&format!("level={}", date.daily_id())).unwrap();
        assert_eq!(tab.level().unwrap().id, date.daily_id());
        tab.game().options()
    };
    for date in
        ["2031-01-01", "2035-12-25", "2035-12-26", "2044-02-29"].map(|date| Date::parse(date).unwrap())
    {
        assert_eq!(board_of(date), board_of(date.plus(-1820)));
        assert_ne!(board_of(date), board_of(date.plus(-1)));
    }
}

#[test]
fn a_try_ends_with_a_win_an_undo_or_a_new_start_and_with_nothing_else() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    open(&mut tab, 0);
    tab.new_game().unwrap();
    play_on(&mut tab, 2);
    let mut tab = memory.tab();
    tab.leave().unwrap();
    open(&mut tab, 0);
    assert_eq!((tab.this_try(), tab.entry().moves), (Some(1), 2));
    assert!(tab.undo() && memory.tab().undo() && tab.catch_up());
    tab.new_game().unwrap();
    assert_eq!(tab.this_try(), Some(2), "undos in a row, and a new start after them, end one");
    play_on(&mut tab, 1);
    tab.new_game().unwrap();
    stray(&mut tab);
    solve(&mut tab);
    assert_eq!((tab.this_try(), tab.stars().medal, tab.may_watch()), (Some(3), Some(Medal::Bronze), true));
    solve_day(&mut tab, 0);
    assert_eq!(memory.tab().stars().tries, [GivenUp, GivenUp, Won, Par]);
    assert_eq!((tab.stars().medal, tab.may_watch()), (Some(Medal::Silver), false));
}

#[test]
fn gold_is_par_on_a_first_try_and_any_hint_so_far_leaves_bronze() {
    let mut tab = Memory::default().tab();
    solve_day(&mut tab, 0);
    open(&mut tab, 0);
    assert_eq!(tab.hint_cost(), None);
    tab.assist();
    solve(&mut tab);
    assert_eq!(tab.stars().medal, Some(Medal::Gold), "medals only grow");

    let helps: [fn(&mut Tab); 2] = [|tab| tab.assist(), |tab| tab.watch()];
    for (days, help) in [-1, -2].into_iter().zip(helps) {
        open(&mut tab, days);
        assert_eq!((tab.hint_cost(), tab.may_watch()), (Some(HintCost::Medal), false), "not before a try");
        help(&mut tab);
        tab.new_game().unwrap();
        solve(&mut tab);
        assert_eq!((tab.stars().medal, tab.stars().tries.as_slice()), (Some(Medal::Bronze), &[Par][..]));
    }
}

#[test]
fn watching_a_level_won_is_a_hint_to_the_next_start_too() {
    let mut tab = Memory::default().tab();
    tab.start("level=big-enough").unwrap();
    stray(&mut tab);
    solve(&mut tab);
    tab.watch();
    for stars in [2, 3] {
        tab.try_again().unwrap();
        solve(&mut tab);
        assert_eq!(tab.stars().stars, stars);
    }
}

#[test]
fn deleting_a_linked_puzzle_hides_no_try() {
    let (mut tab, puzzle) = (Memory::default().tab(), "spawn=off&board=0,0,0/0,0,0/4,4,EF64");
    let id = add(&mut tab, puzzle, 2);
    tab.undo();
    tab.delete(&id);
    tab.start(puzzle).unwrap();
    assert_eq!(tab.this_try(), Some(2));
}

#[test]
fn a_streak_takes_a_win_within_a_day_of_each_date() {
    let mut tab = Memory::default().tab();
    open(&mut tab, 0);
    play_on(&mut tab, 1);
    tab.new_game().unwrap();
    assert_eq!((tab.streak(), tab.has_solved_today()), (0, false));
    for streak in 1..=3 {
        solve_day(&mut tab, 0);
        assert_eq!((tab.streak(), tab.has_solved_today()), (streak, true));
        wait(DAY);
        assert_eq!(tab.streak(), streak);
    }
    wait(2 * DAY);
    solve_day(&mut tab, -2);
    assert_eq!((tab.streak(), tab.streaks().days_played), (0, 4), "an older day mends no streak");
    solve_day(&mut tab, -1);
    assert_eq!((tab.streak(), tab.streaks().longest), (1, 3));
}

#[test]
fn five_evenings_in_new_york_are_five_days_in_london() {
    let memory = Memory::default();
    ZONE.set(-300);
    wait(18 * DAY / 24);
    for evening in 0..5 {
        wait(DAY * evening.min(1));
        solve_day(&mut memory.tab(), 0);
    }
    ZONE.set(0);
    assert_eq!((memory.tab().today().to_string(), memory.tab().streak()), ("2027-01-20".into(), 5));
}

#[test]
fn a_streak_of_any_earlier_daily_runs_on_and_its_days_are_frozen() {
    // Evenings in New York, when it was already the next day in UTC.
    let evening = |day: u64| {
        let started = crate::common::memory::NOW.get() - (14 - day) * DAY - DAY / 4;
        released_result(&format!("d{day}"), "mode=flag", &format!("daily-2027-01-{day}"), started, 100)
    };
    let mut tab = Memory::holding((10..=14).map(evening)).tab();
    solve_day(&mut tab, 0);
    assert_eq!((tab.streak(), tab.library().day(tab.today().plus(-1)).1.games()[0].0), (6, Mode::Flag));

    let mut tab = released_storage(include_str!("../data/format-2/storage.json"));
    let (today, frozen) = (tab.today(), tab.library().day(tab.today()).1);
    for mode in ["flag", "siege", "battle"] {
        add(&mut tab, &format!("mode={mode}&seed=daily-2027-01-15"), 300);
        add(&mut tab, &format!("mode={mode}&seed=daily-2027-01-16"), 300);
    }
    assert_eq!((tab.streaks().days_played, &tab.library().day(today).1), (1, &frozen));
    solve_day(&mut tab, 0);
    solve_day(&mut tab, 1);
    assert_eq!((tab.streak(), tab.library().day(today).1), (2, frozen));
}

#[test]
fn days_merge_from_backups_and_outlive_a_crash() {
    let (memory, mut away) = (Memory::default(), Memory::default().tab());
    let (mut home, disk) = (memory.tab(), memory.items());
    solve_day(&mut home, 0);
    wait(DAY);
    solve_day(&mut away, 0);
    open(&mut away, -1);
    play_on(&mut away, 1);
    away.undo();
    away.import(memory.killed(&disk).tab().back_up()).unwrap();
    assert_eq!((home.streak(), away.streak()), (1, 2));
    assert_eq!((away.stars().medal, away.stars().tries.as_slice()), (Some(Medal::Gold), &[Par][..]));
}

#[test]
fn only_the_attempts_under_way_stay_in_local_storage() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    (-5..0).for_each(|days| solve_day(&mut tab, days));
    open(&mut tab, 0);
    play_on(&mut tab, 1);
    tab.leave().unwrap();
    tab.archive();
    let attempts = Vec::from_iter(memory.items().into_keys().filter(|key| key.contains("saved.level")));
    assert_eq!(attempts, ["flag2048.saved.level-daily-2027-01-15"]);
    open(&mut tab, -1);
    tab.archive();
    assert_eq!((tab.entry().moves, tab.this_try()), (0, Some(2)));
}
