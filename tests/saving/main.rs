//! Keeping games, in a browser in memory.

mod battle;
mod campaign;
mod challenges;
#[path = "../common/mod.rs"]
mod common;
mod crash;
mod daily;
mod drills;
mod formats;
mod library;
mod migration;
mod model;
mod newcomer;
mod play;

use common::memory::Memory;
use common::next_move;
use common::tab::Tab;
use flag2048::coach::{Coach, Solution};
use flag2048::store::Entry;
use flag2048::{Direction, Error, Game};
use std::collections::BTreeMap;

const DAY: u64 = 24 * 60 * 60 * 1000;
/// More moves than a small game lasts.
const TO_THE_END: usize = 5000;

/// Plays up to so many moves.
fn play_on(tab: &mut Tab, moves: usize) {
    for _ in 0..moves {
        tab.keep_going();
        let Some(direction) = next_move(tab.game()) else { break };
        tab.play(direction).unwrap();
    }
    tab.archive();
}

/// The length of a puzzle's shortest win from here, and its first move.
fn shortest(game: &Game) -> Option<(usize, Direction)> {
    thread_local!(static COACH: std::cell::RefCell<Coach> = Default::default());
    match COACH.with_borrow_mut(|coach| coach.solve(game.position())).unwrap()? {
        Solution::Won { moves, direction } => Some((moves as usize, direction)),
        _ => None,
    }
}

/// Wins the puzzle in play by the shortest way.
fn solve(tab: &mut Tab) {
    while let Some((_, direction)) = shortest(tab.game()) {
        tab.play(direction).unwrap();
    }
    assert!(tab.entry().won);
    tab.archive();
}

/// Starts a game, plays up to so many moves, and returns its id.
fn add(tab: &mut Tab, options: &str, moves: usize) -> String {
    tab.start(options).unwrap();
    play_on(tab, moves);
    tab.entry().id.clone()
}

fn playing(options: &str, moves: usize) -> (Memory, Tab) {
    let memory = Memory::default();
    let mut tab = memory.tab();
    add(&mut tab, options, moves);
    (memory, tab)
}

/// Takes back moves, and goes another way from there.
fn change_course(tab: &mut Tab, moves: usize) {
    let cursor = tab.entry().moves - moves;
    tab.seek(cursor);
    let before = tab.game().moves()[tab.entry().moves];
    assert!(flag2048::Direction::ALL.into_iter().any(|to| to != before && tab.play(to).is_some()));
}

fn by_id(tab: &Tab) -> BTreeMap<String, Entry> {
    tab.entries().into_iter().map(|entry| (entry.id.clone(), entry)).collect()
}

/// The moves of each listed game, fewest first.
fn lengths(tab: &Tab) -> Vec<usize> {
    let mut lengths: Vec<_> = tab.entries().iter().map(|entry| entry.moves).collect();
    lengths.sort();
    lengths
}

fn added(games: usize) -> Result<Option<usize>, Error> {
    Ok(Some(games))
}
