//! Keeping games, in a storage in memory.

#[path = "../common/mod.rs"]
mod common;
mod crash;
mod daily;
mod formats;
mod library;
mod play;
mod room;
mod statistics;

use common::memory::Memory;
use common::next_move;
use flag2048::save::{Entry, Restored, Session};
use flag2048::{Error, ErrorKind};
use std::collections::BTreeMap;

const DAY: u64 = 24 * 60 * 60 * 1000;
/// More moves than a small game lasts.
const TO_THE_END: usize = 5000;

/// Plays up to so many moves.
fn play_on(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        session.keep_going();
        let Some(direction) = next_move(session.game()) else { return };
        session.play(direction).unwrap();
    }
}

/// Starts a game, plays up to so many moves, and returns its id.
fn add(session: &mut Session, options: &str, moves: usize) -> String {
    session.start(options).unwrap();
    play_on(session, moves);
    session.entry().id.clone()
}

fn playing(options: &str, moves: usize) -> (Memory, Session) {
    let memory = Memory::default();
    let mut session = memory.tab();
    add(&mut session, options, moves);
    (memory, session)
}

/// Takes back moves, and goes another way from there.
fn change_course(session: &mut Session, moves: usize) {
    session.seek(session.entry().moves - moves);
    let before = session.game().moves()[session.entry().moves];
    assert!(flag2048::Direction::ALL.into_iter().any(|to| to != before && session.play(to).is_some()));
}

fn tidy(session: &mut Session) {
    while session.tidy() {}
}

fn notices(session: &mut Session) -> Vec<ErrorKind> {
    session.take_notices().iter().map(Error::kind).collect()
}

fn by_id(session: &mut Session) -> BTreeMap<String, Entry> {
    session.entries().into_iter().map(|entry| (entry.id.clone(), entry.clone())).collect()
}

/// The moves of each listed game, fewest first.
fn lengths(session: &mut Session) -> Vec<usize> {
    let mut lengths: Vec<_> = session.entries().iter().map(|entry| entry.moves).collect();
    lengths.sort();
    lengths
}

fn added(added: usize) -> Result<Option<Restored>, Error> {
    Ok(Some(Restored { added, results_only: 0 }))
}
