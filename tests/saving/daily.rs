//! The daily: days, medals and the streak. The clock starts on 2027-01-15 at 08:00 UTC.

use crate::common::memory::{Memory, NOW, ZONE, wait};
use crate::common::tab::Tab;
use crate::migration::released_result;
use crate::{DAY, TO_THE_END, add, play_on};
use flag2048::daily::{Date, Medal};

const HOUR: u64 = DAY / 24;

fn play_daily(tab: &mut Tab, days_from_today: i32, moves: usize) -> String {
    add(tab, &tab.today().plus(days_from_today).daily_options(), moves)
}

#[test]
fn a_date_has_a_number_and_a_game() {
    let today = Memory::default().tab().today();
    assert_eq!(
        (today.daily_number(), today.daily_options()),
        (380, "mode=siege&seed=daily-2027-01-15".into())
    );
    assert_eq!(Date::parse("2026-01-01").unwrap().daily_number(), 1);
    let mut tab = Memory::default().tab();
    for options in
        ["size=5&seed=daily-2027-01-15", "seed=daily-2027-1-15", "seed=daily-2027-01-15&board=F9,2/0,0"]
    {
        add(&mut tab, &format!("mode=siege&{options}"), 1);
        assert_eq!((tab.entry().daily(), tab.streak()), (None, 0), "{options}");
    }
}

#[test]
fn a_streak_takes_a_move_a_day_and_lives_until_a_whole_day_is_missed() {
    let mut tab = Memory::default().tab();
    play_daily(&mut tab, 0, 0);
    assert_eq!(tab.streak(), 0);
    for streak in 1..=3 {
        play_daily(&mut tab, 0, 1);
        assert_eq!(tab.streak(), streak);
        wait(DAY);
        assert_eq!(tab.streak(), streak);
    }
    wait(2 * DAY);
    play_daily(&mut tab, -2, 5);
    play_daily(&mut tab, 2, 5);
    assert_eq!((tab.streak(), tab.days_played()), (0, 5), "the calendar's days mend no streak");
    play_daily(&mut tab, -1, 1);
    assert_eq!(tab.streak(), 1);
}

#[test]
fn five_evenings_in_new_york_are_five_days_in_london() {
    let memory = Memory::default();
    ZONE.set(-300);
    wait(18 * HOUR);
    for evening in 0..5 {
        wait(DAY * evening.min(1));
        play_daily(&mut memory.tab(), 0, 3);
    }
    ZONE.set(0);
    assert_eq!((memory.tab().today().to_string(), memory.tab().streak()), ("2027-01-20".into(), 5));
    ZONE.set(-720);
    play_daily(&mut memory.tab(), 1, 3);
    assert_eq!(memory.tab().streak(), 6, "a day ahead, as after a flight west");
}

#[test]
fn a_daily_that_was_left_open_past_midnight_counts_for_its_own_date() {
    let mut tab = Memory::default().tab();
    let date = tab.today();
    play_daily(&mut tab, 0, 0);
    wait(20 * HOUR);
    play_on(&mut tab, 1);
    assert!(tab.day(date).counts && !tab.day(date.plus(1)).is_played());
}

#[test]
fn released_flag_dailies_keep_the_streak() {
    // Evenings in New York, when it was already the next day in UTC.
    let evening = |day: u64| {
        let (seed, started) = (format!("daily-2027-01-{day}"), NOW.get() - (14 - day) * DAY - 6 * HOUR);
        released_result(&format!("d{day}"), "mode=flag", &seed, started, 100)
    };
    let mut tab = Memory::holding((10..=14).map(evening)).tab();
    assert_eq!(tab.streak(), 5);
    add(&mut tab, "mode=flag&seed=daily-2027-01-15", 1);
    let today = tab.today();
    assert_eq!((tab.streak(), tab.day(today).best), (6, None));
}

#[test]
fn a_day_keeps_its_first_finish_and_its_best_and_only_unassisted_moves_win_medals() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let today = tab.today();
    play_daily(&mut tab, 0, 10);
    assert_eq!((tab.day(today).first, tab.day(today).medal()), (None, None));
    tab.set_par(today, 21);
    assert_eq!(Medal::ALL.map(|medal| medal.moves(21)), [11, 16, 21]);
    assert_eq!((tab.day(today).medal(), tab.entry().next_medal(21)), (None, Some(Medal::Bronze)));
    play_on(&mut tab, 6);
    assert_eq!((tab.entry().medal(21), tab.entry().next_medal(21)), (Some(Medal::Silver), Some(Medal::Gold)));
    tab.undo();
    play_on(&mut tab, TO_THE_END);
    let (end, day) = (tab.entry().moves, memory.tab().day(today));
    assert_eq!((day.medal(), tab.entry().medal(21)), (Some(Medal::Silver), None));
    assert_eq!(
        [day.first, day.best].map(|attempt| attempt.map(|it| (it.moves, it.assisted))),
        [Some((end, true)); 2]
    );

    tab.try_again().unwrap();
    play_on(&mut tab, TO_THE_END);
    let later = memory.tab().day(today);
    assert_eq!(
        (later.first, later.best.unwrap().assisted, later.medal()),
        (day.first, false, Some(Medal::Gold))
    );
}

#[test]
fn days_outlast_their_games_and_merge_from_backups() {
    let (mut home, mut away) = (Memory::default().tab(), Memory::default().tab());
    let first = home.today();
    let id = play_daily(&mut home, 0, TO_THE_END);
    home.set_par(first, 40);
    home.delete(&id);
    wait(DAY);
    play_daily(&mut away, 0, 3);
    away.import(home.back_up()).unwrap();
    assert_eq!((home.streak(), away.streak()), (1, 2));
    assert_eq!((away.day(first), away.day(first).medal()), (home.day(first), Some(Medal::Gold)));
}

#[test]
fn a_friends_daily_link_resumes_the_attempt_under_way() {
    let memory = Memory::default();
    let id = play_daily(&mut memory.tab(), 0, 7);
    add(&mut memory.tab(), "mode=classic", 3);
    let link = "mode=siege&seed=daily-2027-01-15&beat=90&end";
    memory.tab().start(link).unwrap();
    let mut tab = memory.tab();
    assert_eq!((&tab.entry().id, tab.entry().moves, tab.entry().extras.beat.flatten()), (&id, 7, Some(90)));
    play_on(&mut tab, TO_THE_END);
    tab.start(link).unwrap();
    assert_eq!((tab.entry().moves, tab.entry().daily()), (0, Some(tab.today())));
}

#[test]
fn an_attempt_begun_too_early_gives_way_on_the_day() {
    let mut tab = Memory::default().tab();
    let early = play_daily(&mut tab, 3, 2);
    assert_eq!(play_daily(&mut tab, 3, 1), early);
    wait(3 * DAY);
    let in_time = play_daily(&mut tab, 0, 1);
    assert_eq!((tab.streak(), in_time == early), (1, false));
    assert_eq!(play_daily(&mut tab, 0, 1), in_time);
}

#[test]
fn the_siege_button_leaves_a_daily_but_not_an_ordinary_siege() {
    let mut tab = Memory::default().tab();
    play_daily(&mut tab, 0, 2);
    tab.choose_mode(flag2048::Mode::Siege).unwrap();
    let dealt = tab.entry().clone();
    tab.choose_mode(flag2048::Mode::Siege).unwrap();
    assert_eq!((dealt.daily(), tab.entry()), (None, &dealt));
}

#[test]
fn trying_from_the_middle_of_a_daily_does_not_take_the_place_of_its_attempt() {
    let mut tab = Memory::default().tab();
    let attempt = play_daily(&mut tab, 0, 9);
    tab.branch(&attempt, 4).unwrap();
    play_on(&mut tab, 1);
    assert_eq!(tab.entry().daily(), None);
    assert_eq!(play_daily(&mut tab, 0, 0), attempt);
}

#[test]
fn a_clock_that_is_set_back_does_not_change_which_attempt_came_first() {
    let mut tab = Memory::default().tab();
    play_daily(&mut tab, 0, TO_THE_END);
    let today = tab.today();
    let first = tab.day(today).first;
    NOW.set(NOW.get() - 3 * HOUR);
    play_daily(&mut tab, 0, TO_THE_END);
    assert_eq!(tab.day(today).first, first);
}
