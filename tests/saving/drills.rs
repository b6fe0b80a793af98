//! Drills: the rating, and the order that they are served in.

use crate::common::memory::Memory;
use crate::common::tab::Tab;
use crate::{play_on, solve};
use flag2048::library::Standing;
use flag2048::{Direction, Position, Status};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};
use std::collections::BTreeSet;

const DRILLS: &str = include_str!("../../www/puzzles/drills.txt");

fn standing(tab: &Tab) -> Standing {
    tab.library().standing(DRILLS)
}

fn serve(tab: &mut Tab) -> String {
    let id = standing(tab).next;
    tab.start(&format!("level={id}")).unwrap();
    id
}

fn miss(tab: &mut Tab) {
    play_on(tab, 1);
    tab.undo();
}

/// The best that a player finds within so many moves: a quick win, or else merges and beaten enemies.
fn outlook(position: &Position, depth: usize) -> i64 {
    match position.status() {
        Status::Won => 1_000_000 - position.moves() as i64,
        Status::Playing if depth > 0 => outlooks(position, depth).map(|(worth, _)| worth).max().unwrap_or(-1),
        Status::Playing => position.score() as i64 + 4 * position.beaten() as i64,
        _ => -1,
    }
}

fn outlooks(position: &Position, depth: usize) -> impl Iterator<Item = (i64, Direction)> {
    let after = move |direction| Some((outlook(&position.after_slide(direction)?, depth - 1), direction));
    Direction::ALL.into_iter().filter_map(after)
}

/// One try by a player who knows nothing of ratings. They look so many moves ahead, give or take one.
fn try_it(tab: &mut Tab, sight: usize, random: &mut Random) {
    let depth = sight + random.random_range(0..3) - 1;
    while tab.held().is_none() && Some(tab.entry().moves) < tab.level().unwrap().task.par() {
        let best =
            outlooks(tab.game().position(), depth).max_by_key(|&(worth, _)| (worth, random.random::<u8>()));
        tab.play(best.unwrap().1).unwrap();
    }
    if !tab.entry().won {
        tab.undo();
    }
}

#[test]
fn three_players_settle_at_ratings_of_their_own_and_then_solve_two_in_three() {
    let mut settled = Vec::new();
    for sight in [3, 4, 6] {
        let (mut tab, mut random) = (Memory::default().tab(), Random::seed_from_u64(sight as u64));
        let mut ratings = Vec::new();
        let mut solved_by_30 = 0;
        for turn in 0.. {
            assert!(turn < 1000, "only {} drills were new", ratings.len());
            if ratings.len() == 130 {
                break;
            }
            serve(&mut tab);
            try_it(&mut tab, sight, &mut random);
            let Standing { rating, tried, solved, .. } = standing(&tab);
            ratings.resize(tried, rating);
            if tried == 30 {
                solved_by_30 = solved;
            }
        }
        let (mean, later) = (ratings[30..].iter().sum::<i32>() / 100, standing(&tab).solved - solved_by_30);
        println!(
            "Sees {sight}: {} after 30 drills, {mean} over the next 100, of which {later} solved",
            ratings[29]
        );
        assert!(ratings[29].abs_diff(mean) < 200 && (55..=78).contains(&later));
        settled.push(mean);
    }
    assert!(settled.windows(2).all(|pair| pair[0] + 100 < pair[1]), "{settled:?}");
}

#[test]
fn a_missed_drill_comes_back_until_it_is_won_and_then_moves_no_rating() {
    let mut tab = Memory::default().tab();
    let mut served = Vec::new();
    for turn in 0..45 {
        let (id, before) = (serve(&mut tab), standing(&tab));
        let is_return = served.contains(&id);
        assert_eq!(tab.entry().moves, 0);
        // The fifteenth is missed, though won at once, and is given up again on its first return.
        if turn == 14 || turn == 23 {
            miss(&mut tab);
        }
        if turn != 23 {
            solve(&mut tab);
        }
        let change = standing(&tab).rating - before.rating;
        assert!(if is_return { change == 0 } else { (change < 0) == (turn == 14) }, "{turn}: {change}");
        served.push(id);
    }
    let returns = Vec::from_iter((0..45).filter(|&turn| served[turn] == served[14]));
    assert_eq!((returns, BTreeSet::from_iter(&served).len()), (vec![14, 23, 32], 43));
    assert_eq!(served[..3], ["drill-1", "drill-2", "drill-3"]);
}

#[test]
fn a_hint_misses_a_drill_and_two_devices_merge_by_union() {
    let (mut home, mut away) = (Memory::default().tab(), Memory::default().tab());
    serve(&mut home);
    home.assist();
    solve(&mut home);
    for _ in 0..3 {
        serve(&mut away);
        solve(&mut away);
    }
    let backups = (home.back_up(), away.back_up());
    home.import(backups.1).and(away.import(backups.0)).unwrap();
    assert_eq!(standing(&home), standing(&away));
    assert_eq!((standing(&home).tried, standing(&home).solved), (3, 2), "the first outcome stands");
}

#[test]
fn a_lost_first_try_is_a_miss_and_the_next_drill_is_another() {
    let mut tab = Memory::default().tab();
    let guarded = DRILLS.lines().filter(|line| line.contains("F1")).filter_map(|line| line.split(' ').next());
    let is_lost = |id: &&str| {
        tab.start(&format!("level={id}")).unwrap();
        play_on(&mut tab, 12);
        tab.entry().status == Status::Captured
    };
    let lost = { guarded }.find(is_lost).unwrap();
    assert_eq!((tab.this_try(), tab.may_watch(), standing(&tab).latest), (Some(1), true, lost.to_owned()));
    assert_ne!(standing(&tab).next, lost);
    tab.undo();
    assert_eq!(tab.this_try(), Some(2));
}
