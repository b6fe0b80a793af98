//! The daily: days, medals and the streak. The clock starts on 2027-01-15 at 08:00 UTC.

use crate::battle::replay;
use crate::common::memory::{Memory, NOW, ZONE, wait};
use crate::common::sealing::seal_as;
use crate::common::tab::Tab;
use crate::formats::released_storage;
use crate::migration::released_result;
use crate::{DAY, TO_THE_END, add, play_on};
use base64ct::{Base64UrlUnpadded, Encoding};
use flag2048::daily::{Date, Fate, Medal, fates};
use flag2048::{Game, Mode, Position, Status};
use rand::{SeedableRng, rngs::Xoshiro128PlusPlus as Random};

#[expect(dead_code, reason = "only the players' moves are needed")]
#[path = "../../examples/players/mod.rs"]
mod players;

const HOUR: u64 = DAY / 24;

fn play_daily(tab: &mut Tab, days_from_today: i32, moves: usize) -> String {
    add(tab, &tab.today().plus(days_from_today).daily_options(), moves)
}

/// A scripted player's battle on today's tiles that wins just this medal. It is found afresh, so
/// that these tests hold whatever the seed deals.
pub fn winning(medal: Option<Medal>) -> Game {
    let attempt = |number| {
        let mut game = Game::new("mode=battle&seed=daily-2027-01-15").unwrap();
        let mut random = Random::seed_from_u64(number);
        while game.position().status() == Status::Playing {
            game.play(players::choose(game.position(), number as i64 % 3, &mut random));
        }
        game
    };
    let medal_of = |end: &Position| Medal::won(end.won().then_some(end.moves()), end.beaten());
    (0..1000).map(attempt).find(|game| medal_of(game.position()) == medal).unwrap()
}

#[test]
fn a_date_has_a_number_and_a_game() {
    let today = Memory::default().tab().today();
    assert_eq!(
        (today.daily_number(), today.daily_options()),
        (380, "mode=battle&seed=daily-2027-01-15".into())
    );
    assert_eq!(Date::parse("2026-01-01").unwrap().daily_number(), 1);
    let mut tab = Memory::default().tab();
    for options in ["size=5&seed=daily-2027-01-15", "seed=daily-2027-1-15", "goal=64&seed=daily-2027-01-15"] {
        add(&mut tab, &format!("mode=battle&{options}"), 1);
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
    assert_eq!((tab.streak(), tab.streaks().days_played), (0, 5), "the calendar's days mend no streak");
    play_daily(&mut tab, -1, 1);
    assert_eq!((tab.streak(), tab.streaks().longest), (1, 3));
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
    assert_eq!((tab.streak(), tab.day(today).best, tab.day(today).mode()), (6, None, Mode::Flag));
}

#[test]
fn medals_are_for_ten_enemies_the_flag_and_a_quick_win() {
    let results = [(None, 9), (None, 10), (Some(106), 0), (Some(105), 0)];
    let medals = results.map(|(win, beaten)| Medal::won(win, beaten));
    assert_eq!(medals, [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]);
}

#[test]
fn a_row_has_each_enemy_as_it_fell_and_then_those_that_stand() {
    let mut game = Game::new("board=E2,4,0,0/E4,4,0,0/E64,2,0,0/0,0,0,EF8&spawn=off").unwrap();
    game.play(flag2048::Direction::Left);
    assert_eq!(fates(&game), [Fate::Captured, Fate::Traded, Fate::Standing]);
    game.undo();
    assert_eq!(fates(&game), [Fate::Standing; 3]);
    let game = winning(Some(Medal::Silver));
    let beaten = fates(&game).into_iter().filter(|&fate| fate != Fate::Standing).count();
    assert_eq!((beaten, fates(&game).len()), (game.position().beaten(), (game.moves().len() - 1) / 8));
}

#[test]
fn a_day_keeps_its_first_finish_and_ranks_the_others_as_battles() {
    let memory = Memory::default();
    let (mut tab, today) = (memory.tab(), memory.tab().today());
    let [none, bronze, silver, gold] =
        [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)].map(winning);
    for (game, best, medal) in [
        (&none, &none, None),
        (&bronze, &bronze, Some(Medal::Bronze)),
        (&none, &bronze, Some(Medal::Bronze)),
        (&gold, &gold, Some(Medal::Gold)),
        (&silver, &gold, Some(Medal::Gold)),
    ] {
        replay(&mut tab, game, "");
        let day = memory.tab().day(today);
        assert_eq!(
            [day.first, day.best].map(|it| it.unwrap().moves),
            [&none, best].map(|it| it.moves().len())
        );
        assert_eq!((day.medal(), tab.library().showpiece_game(today)), (medal, Some(best.clone())));
    }
    assert_eq!(tab.library().medal(tab.entry()), Some(Medal::Silver));
}

#[test]
fn help_keeps_the_medal_that_came_before_it_and_wins_no_other() {
    let (mut tab, game) = (Memory::default().tab(), winning(Some(Medal::Silver)));
    let today = tab.today();
    tab.start(&game.options()).unwrap();
    for &direction in game.moves() {
        if tab.entry().marks.beaten >= Medal::BRONZE_ENEMIES {
            tab.assist();
        }
        tab.play(direction).unwrap();
    }
    let (day, library) = (tab.day(today), tab.library());
    assert_eq!([day.medal(), library.medal(tab.entry())], [Some(Medal::Bronze); 2]);
    assert!(day.best.is_some_and(|best| best.won && best.assisted) && library.is_assisted(tab.entry()));
}

#[test]
fn undo_and_redo_after_the_end_leave_the_game_its_medal_and_its_picture() {
    let (mut tab, game) = (Memory::default().tab(), winning(Some(Medal::Bronze)));
    let today = tab.today();
    replay(&mut tab, &game, "");
    tab.undo();
    assert_eq!(tab.library().showpiece_game(today), Some(game.clone()));
    assert!(tab.library().is_assisted(tab.entry()));
    wait(HOUR);
    tab.redo();
    let library = tab.library();
    assert_eq!([tab.day(today).medal(), library.medal(tab.entry())], [Some(Medal::Bronze); 2]);
    assert_eq!((library.is_assisted(tab.entry()), library.showpiece_game(today)), (false, Some(game)));
    crate::change_course(&mut tab, 30);
    assert_eq!((tab.day(today).medal(), tab.library().showpiece_game(today)), (Some(Medal::Bronze), None));
}

#[test]
fn a_day_of_siege_keeps_what_it_had_and_the_better_medal_shows() {
    let mut tab = released_storage(include_str!("../data/format-2/storage.json"));
    let date = Date::parse("2027-01-15").unwrap();
    let siege = tab.day(date).siege;
    assert_eq!(tab.library().showpiece(date).unwrap().moves, siege.unassisted_moves);
    for (battle, shown) in
        [(None, (Medal::Bronze, Mode::Siege)), (Some(Medal::Silver), (Medal::Silver, Mode::Battle))]
    {
        replay(&mut tab, &winning(battle), "");
        let day = tab.day(date);
        assert_eq!(((day.medal().unwrap(), day.mode()), day.siege), (shown, siege));
    }
    add(&mut tab, "mode=siege&seed=daily-2027-01-16", TO_THE_END);
    let next = tab.day(date.plus(1));
    assert_eq!((next.mode(), next.counts, next.siege.par, next.medal()), (Mode::Siege, true, None, None));
}

#[test]
fn a_days_field_of_a_later_release_is_passed_over_and_kept() {
    let later_field = [99, 2, 7, 8];
    let day = [&[10][..], b"2027-01-15", &[0, 0, 0, 0, 0, 0, 1], &later_field].concat();
    let memory = Memory::holding([("flag2048.day.2027-01-15", seal_as(3, "day", &day))]);
    let mut tab = memory.tab();
    play_daily(&mut tab, 0, 3);
    let stored = &memory.items()["flag2048.day.2027-01-15"];
    let bytes = Base64UrlUnpadded::decode_vec(stored.rsplit('.').next().unwrap()).unwrap();
    assert!(bytes.windows(4).any(|field| field == later_field) && tab.streak() == 1);
}

#[test]
fn days_outlast_their_games_and_merge_from_backups() {
    let (mut home, mut away) = (Memory::default().tab(), Memory::default().tab());
    let first = home.today();
    replay(&mut home, &winning(Some(Medal::Silver)), "");
    let id = home.entry().id.clone();
    home.delete(&id);
    wait(DAY);
    play_daily(&mut away, 0, 3);
    away.import(home.back_up()).unwrap();
    assert_eq!((home.streak(), away.streak()), (1, 2));
    assert_eq!((away.day(first), away.day(first).medal()), (home.day(first), Some(Medal::Silver)));
}

#[test]
fn a_returning_player_gets_todays_game_in_place_of_a_daily_that_is_over() {
    let visit = |options: &str, moves, days| {
        let memory = Memory::default();
        let id = add(&mut memory.tab(), options, moves);
        wait(days * DAY);
        let mut tab = memory.tab();
        tab.move_on_to_today().unwrap();
        assert!(tab.entries().iter().any(|entry| entry.id == id));
        (tab.entry().id != id).then(|| tab.entry().daily() == Some(tab.today()))
    };
    for daily in ["mode=battle&seed=daily-2026-05-01", "mode=siege&seed=daily-2026-05-01"] {
        assert_eq!([0, 1, 30].map(|days| visit(daily, TO_THE_END, days)), [None, Some(true), Some(true)]);
        assert_eq!(visit(daily, 2, 1), None, "an unfinished game stays in play");
    }
    assert_eq!(visit("mode=siege&seed=1", TO_THE_END, 1), None);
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
fn the_battle_button_leaves_a_daily_but_not_an_ordinary_battle() {
    let mut tab = Memory::default().tab();
    play_daily(&mut tab, 0, 2);
    tab.choose_mode(Mode::Battle).unwrap();
    let dealt = tab.entry().clone();
    tab.choose_mode(Mode::Battle).unwrap();
    assert_eq!((dealt.daily(), tab.entry()), (None, &dealt));
}

#[test]
fn trying_from_the_middle_of_a_daily_is_help_and_does_not_take_the_place_of_its_attempt() {
    let mut tab = Memory::default().tab();
    let attempt = play_daily(&mut tab, 0, 3);
    tab.branch(&attempt, 1).unwrap();
    play_on(&mut tab, 1);
    assert_eq!(tab.entry().daily(), None);
    assert_eq!((play_daily(&mut tab, 0, 0), tab.entry().assisted), (attempt, true));

    let mut tab = Memory::default().tab();
    let ended = play_daily(&mut tab, 0, TO_THE_END);
    tab.branch(&ended, 4).unwrap();
    assert!(!tab.library().entry(&ended).unwrap().assisted);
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
