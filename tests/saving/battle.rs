//! Battles: their bests, challenges and statistics, the ways to start one, and keeping them.

use crate::common::memory::Memory;
use crate::common::tab::Tab;
use crate::common::{board, directions};
use crate::playing;
use crate::{add, added, by_id};
use flag2048::player::Held;
use flag2048::store::{Origin, Verdict};
use flag2048::{Direction, Game, Mode, Rescue, Status};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};

const PUZZLE: &str = "board=2,2/0,EF4&spawn=off";

/// Finished battles of one seed, by random swipes that obey the arrow. They are found afresh, so
/// that these tests hold whatever the seed deals.
fn attempts(goal: u64, won: bool) -> impl Iterator<Item = Game> {
    let attempt = move |number| {
        let mut game = Game::new(&format!("mode=battle&goal={goal}&seed=1")).unwrap();
        let mut random = Random::seed_from_u64(number);
        while game.position().status() == Status::Playing {
            let arrow = Rescue::find(game.position()).and_then(|rescue| rescue.direction);
            game.play(arrow.unwrap_or_else(|| Direction::ALL[random.random_range(0..4)]));
        }
        game
    };
    (0..1000).map(attempt).filter(move |game| game.position().won() == won)
}

/// A quick win and a slow one.
pub fn two_wins(goal: u64) -> [Game; 2] {
    let mut wins = attempts(goal, true);
    let first = wins.next().unwrap();
    let mut both = [wins.find(|game| length(game) != length(&first)).unwrap(), first];
    both.sort_by_key(length);
    both
}

pub fn loss(goal: u64) -> Game {
    attempts(goal, false).find(|game| game.position().beaten() > 0).unwrap()
}

pub fn length(game: &Game) -> usize {
    game.moves().len()
}

pub fn replay(tab: &mut Tab, game: &Game, challenge: &str) {
    tab.start(&(game.options() + challenge)).unwrap();
    game.moves().iter().for_each(|&direction| _ = tab.play(direction).unwrap());
    tab.archive();
}

fn goal(tab: &Tab) -> u64 {
    tab.entry().rules.target()
}

#[test]
fn each_goal_keeps_its_fastest_win_and_its_most_enemies_beaten() {
    let (memory, [quick, slow], lost) = (Memory::default(), two_wins(32), loss(32));
    let mut tab = memory.tab();
    replay(&mut tab, &lost, "");
    assert_eq!((tab.best().fastest_win, tab.best().beaten), (None, lost.position().beaten()));
    for (game, fastest, is_new) in [
        (&slow, &slow, true),
        (&slow, &slow, false),
        (&quick, &quick, true),
        (&quick, &quick, false),
        (&slow, &quick, false),
        (&lost, &quick, false),
    ] {
        replay(&mut tab, game, "");
        assert_eq!((tab.best().fastest_win, tab.is_new_best()), (Some(length(fastest)), is_new));
        assert_eq!(tab.held(), Some(Held::Over));
    }
    let most = [&quick, &slow, &lost].map(|game| game.position().beaten()).into_iter().max().unwrap();
    assert_eq!((tab.best().beaten, memory.tab().best()), (most, tab.best()));
    tab.start("mode=battle&goal=64&ground=on").unwrap();
    assert_eq!((tab.best().fastest_win, tab.best().beaten), (None, 0));
}

#[test]
fn the_career_has_the_highest_flag_taken_without_help() {
    let (memory, [low, _], [high, _]) = (Memory::default(), two_wins(32), two_wins(64));
    let mut tab = memory.tab();
    replay(&mut tab, &loss(128), "");
    tab.start("board=512,EF512/0,0").unwrap();
    tab.play(Direction::Right).unwrap();
    tab.start(&high.options()).unwrap();
    tab.assist();
    high.moves().iter().for_each(|&direction| _ = tab.play(direction).unwrap());
    assert_eq!((tab.career().flag, tab.unassisted_best().fastest_win), (0, None));
    assert_eq!(tab.best().fastest_win, Some(length(&high)));
    for (game, flag) in [(&low, 32), (&high, 64), (&low, 64)] {
        replay(&mut tab, game, "");
        assert_eq!((tab.career().flag, memory.tab().career().flag), (flag, flag));
    }
}

#[test]
fn a_given_battle_leaves_a_dealt_ones_best_alone() {
    let (memory, lost) = (Memory::default(), loss(128));
    let mut tab = memory.tab();
    replay(&mut tab, &lost, "");
    let (best, bests) = (tab.best(), tab.library().bests());
    add(&mut tab, "board=F9,0,0,0/0,0,0,0/0,0,0,0/16,0,0,EF16&seed=1", 3);
    assert_eq!((tab.best().beaten, tab.library().bests()), (0, bests));
    tab.start("mode=battle&ground=off").unwrap();
    assert_eq!((tab.best(), memory.tab().best()), (best, best));
}

#[test]
fn fewer_moves_win_a_challenge_and_any_win_beats_a_loss() {
    let (memory, [won, _], lost) = (Memory::default(), two_wins(32), loss(32));
    let (mut tab, moves) = (memory.tab(), length(&won));
    for (game, beat, verdict) in [
        (&won, (moves + 1).to_string(), Verdict::Won),
        (&won, moves.to_string(), Verdict::Tied),
        (&won, (moves - 1).to_string(), Verdict::Lost),
        (&won, "none".to_owned(), Verdict::Won),
        (&lost, "9999".to_owned(), Verdict::Lost),
        (&lost, "none".to_owned(), Verdict::Tied),
    ] {
        replay(&mut tab, game, &format!("&beat={beat}"));
        assert_eq!([&tab, &memory.tab()].map(|tab| tab.verdict()), [verdict; 2]);
        tab.try_again().unwrap();
        assert_eq!(tab.verdict(), Verdict::Behind);
    }
}

#[test]
fn statistics_average_the_wins_of_each_goal() {
    let (mut tab, [quick, slow]) = (Memory::default().tab(), two_wins(32));
    for game in [&loss(64), &quick, &slow, &loss(32)] {
        replay(&mut tab, game, "");
    }
    add(&mut tab, PUZZLE, 2);
    let contests = tab.library().statistics().contests;
    let rows =
        contests.iter().map(|it| (it.rules.target(), it.games, it.wins, it.average(), it.best.fastest_win));
    let average = (length(&quick) + length(&slow)).div_ceil(2) as u64;
    assert_eq!(
        Vec::from_iter(rows),
        [(32, 3, 2, Some(average), Some(length(&quick))), (64, 1, 0, None, None)]
    );
}

#[test]
fn the_modes_button_starts_at_64_and_then_follows_the_flags_taken() {
    let mut tab = Memory::default().tab();
    tab.start("size=3").unwrap();
    tab.choose_mode(Mode::Battle).unwrap();
    assert_eq!(tab.entry().rules.text(), "mode=battle&goal=64&ground=on");
    let ([low, _], [high, _]) = (two_wins(32), two_wins(64));
    for (game, expected) in [(loss(32), 64), (low, 64), (loss(256), 64), (high, 128), (loss(64), 128)] {
        replay(&mut tab, &game, "");
        tab.choose_mode(Mode::Classic).unwrap();
        tab.choose_mode(Mode::Battle).unwrap();
        assert_eq!((goal(&tab), tab.entry().moves), (expected, 0));
    }
    let unfinished = add(&mut tab, "mode=battle&goal=32&seed=1", 2);
    tab.choose_mode(Mode::Flag).unwrap();
    tab.choose_mode(Mode::Battle).unwrap();
    assert_eq!(tab.entry().id, unfinished);
}

#[test]
fn new_deals_ground_unless_the_player_chose_to_have_none() {
    for (options, next) in [
        ("mode=battle", "mode=battle&ground=on"),
        ("mode=battle&prisoners=off", "mode=battle&ground=on&prisoners=off"),
        ("mode=battle&seed=1", "mode=battle&ground=on"),
        ("mode=battle&ground=off", "mode=battle"),
        ("mode=battle&ground=off&prisoners=on", "mode=battle&prisoners=on"),
    ] {
        let (memory, _) = playing(options, 1);
        let mut reloaded = memory.tab();
        for _ in 0..2 {
            reloaded.new_game().unwrap();
            assert_eq!(reloaded.entry().rules.text(), next, "{options}");
        }
    }
}

#[test]
fn each_deal_has_a_best_of_its_own() {
    let mut tab = Memory::default().tab();
    for rules in ["", "&ground=on", "&prisoners=on", "&ground=on&prisoners=off"] {
        add(&mut tab, &format!("mode=battle&seed=1{rules}"), 2);
    }
    assert_eq!(tab.library().statistics().contests.len(), 4);
}

#[test]
fn a_lost_deal_offers_a_lower_goal_as_far_as_there_is_one() {
    let lose = |tab: &mut Tab| {
        while tab.held().is_none() {
            let ways = [flag2048::Direction::Right, flag2048::Direction::Down];
            assert!(ways.into_iter().chain(flag2048::Direction::ALL).any(|way| tab.play(way).is_some()));
        }
        tab.other_goal().map(|rules| rules.text())
    };
    let offer = |options| lose(&mut playing(options, 0).1);
    assert_eq!([offer("mode=battle&size=8&goal=32"), offer("mode=battle&size=8&seed=1")], [None, None]);

    let (_, mut tab) = playing("mode=battle&size=5&fours=50&goal=1024", 0);
    assert_eq!(
        (tab.other_goal(), lose(&mut tab).unwrap().as_str()),
        (None, "mode=battle&size=5x5&fours=50&goal=512&ground=on")
    );
    tab.take_other_goal().unwrap();
    assert_eq!((tab.entry().rules.target(), tab.entry().origin, tab.entry().moves), (512, Origin::Dealt, 0));
}

#[test]
fn a_tiny_given_battle_is_tried_again_as_it_was_and_followed_by_a_whole_deal() {
    for options in [PUZZLE, "board=2,2/0,EF4&elapsed=5&seed=1"] {
        let mut tab = Memory::default().tab();
        add(&mut tab, options, 1);
        tab.try_again().unwrap();
        assert_eq!(tab.game(), &Game::new(options).unwrap());
        tab.choose_mode(Mode::Battle).unwrap();
        tab.new_game().unwrap();
        assert_eq!(tab.entry().rules.text(), "mode=battle&goal=64&ground=on");
        assert!(board(tab.game()).ends_with("EF64"));
    }
}

#[test]
fn every_sort_of_battle_survives_a_reload_and_a_backup() {
    let (memory, [won, _]) = (Memory::default(), two_wins(32));
    let mut home = memory.tab();
    replay(&mut home, &won, "&beat=none");
    for (options, moves) in [
        ("mode=battle&size=5&goal=512&seed=1", "rl"),
        ("board=2,F9,M/B,E4,EF4096&countdown=2&elapsed=7&seed=1", "l"),
        ("board=E2,2/0,EF2&fours=50&seed=1", "l"),
        ("mode=battle&ground=on&seed=1", "u"),
        ("board=8,E4,E2/0,0,EF64&prisoners=on&next-enemy=8&queue=16,2&elapsed=3&seed=1", "l"),
        (PUZZLE, "rd"),
        (PUZZLE, "r"),
    ] {
        home.start(options).unwrap();
        directions(moves).for_each(|direction| _ = home.play(direction).unwrap());
        home.archive();
        let mut reloaded = memory.tab();
        assert_eq!((reloaded.game(), reloaded.entry()), (home.game(), home.entry()), "{options}");
        assert_eq!(reloaded.notices(), []);
    }
    let mut away = Memory::default().tab();
    assert_eq!(away.import(home.back_up()), added(8));
    assert_eq!((by_id(&away), away.library().bests()), (by_id(&home), home.library().bests()));
    assert_eq!(away.career(), home.career());
    for id in by_id(&home).keys() {
        assert_eq!(away.library().game(id), home.library().game(id));
    }
}

#[test]
fn a_row_has_each_enemy_as_it_fell_and_then_those_that_stand() {
    use flag2048::library::{Fate, fates};
    let mut game = flag2048::Game::new("board=E2,4,0,0/E4,4,0,0/E64,2,0,0/0,0,0,EF8&spawn=off").unwrap();
    game.play(flag2048::Direction::Left);
    assert_eq!(fates(&game), [Fate::Captured, Fate::Traded, Fate::Standing]);
    game.undo();
    assert_eq!(fates(&game), [Fate::Standing; 3]);
}
