//! A battle in which nothing lands has no chance in it, so a breadth-first search finds its shortest wins.

use super::Prospect;
use super::arena::{Arena, Field};
use super::estimate::estimate;
use super::features::strength;
use crate::coach::grid_cost;
use crate::coach::model::lesser;
use crate::{Direction, Position};
use serde::Serialize;

/// What one search may cost, in the units of [`grid_cost`].
const BUDGET: u32 = 420_000;
/// The danger of a puzzle that is too large to settle.
const UNSETTLED: f32 = 0.5;
/// In such a puzzle, the estimate is asked about so many of the nearest fields.
const ESTIMATED: usize = 3_000;

/// What the solver says of a puzzle's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Solution {
    /// It can be won.
    Won {
        /// The length of the shortest win.
        moves: u32,
        /// The first move of such a win.
        direction: Direction,
    },
    /// No line of play takes the enemy's flag.
    Lost,
    /// The solver gave up.
    TooLarge,
}

/// The most positions that one search keeps, on a board of this size.
pub fn solver_limit(position: &Position) -> usize {
    (BUDGET / grid_cost(position)) as usize
}

/// A field that a search has come to, in how many moves, and by which first move.
pub type Reached = (Field, u32, Direction);

/// Solves a field that is not won yet, and lists those that it came to.
///
/// It gives up just if more than `most` lie nearer than the nearest win. So once it has solved a field, it
/// also solves those on the way to the win, or every later one if there is none, and hints agree with it.
#[inline(never)]
pub fn search(arena: &Arena, start: &Field, most: usize) -> (Solution, Vec<Reached>) {
    // The queue keeps every field that it has held, and `slots` is a hash table of places in it, from 1.
    let (mut queue, mut slots) = (vec![(*start, 0, Direction::Up)], vec![0_u32; 2 * most + 8]);
    // `horizon` is the fewest moves to a field that found no room.
    let (mut next, mut horizon) = (0, u32::MAX);
    while let Some(&(field, moves, first)) = queue.get(next).filter(|reached| reached.1 < horizon) {
        next += 1;
        if field.is_captured() {
            continue;
        }
        for (way, slid) in arena.slides(&field).iter().enumerate() {
            let Some(slid) = slid else { continue };
            let direction = if moves == 0 { Direction::from_bits(way as u8) } else { first };
            if slid.won {
                return (Solution::Won { moves: moves + 1, direction }, queue);
            }
            let mut slot = (arena.key(slid, 0) >> u32::BITS) as usize % slots.len();
            let holder = |place: u32| queue.get((place as usize).wrapping_sub(1));
            while holder(slots[slot]).is_some_and(|(seen, ..)| seen != slid) {
                slot = (slot + 1) % slots.len();
            }
            if slots[slot] != 0 || slid == start {
                continue;
            }
            if queue.len() < most {
                queue.push((*slid, moves + 1, direction));
                slots[slot] = queue.len() as u32;
            } else {
                horizon = moves + 1;
            }
        }
    }
    (if horizon == u32::MAX { Solution::Lost } else { Solution::TooLarge }, queue)
}

/// Whether all of the player's tiles together fall short of the goal. That needs no search, however large the puzzle.
pub fn is_too_weak(arena: &Arena, field: &Field) -> bool {
    strength(arena, field) < arena.rules.target()
}

/// Each direction's prospect, or `None` where nothing would move. Each may keep `most` fields.
pub fn prospects(arena: &Arena, field: &Field, most: usize) -> [Option<Prospect>; 4] {
    let (mut prospects, mut shortest) = ([None; 4], f32::INFINITY);
    for (prospect, slid) in prospects.iter_mut().zip(&arena.slides(field)) {
        let Some(slid) = slid else { continue };
        let found = prospect.insert(after(arena, slid, most));
        if found.wins_in().is_some() {
            shortest = lesser(shortest, found.moves);
        }
    }
    for unsettled in prospects.iter_mut().flatten().filter(|prospect| !prospect.is_proved) {
        // Nothing is known against such a move, so it comes just after a proved win.
        if shortest.is_finite() {
            (unsettled.danger, unsettled.moves) = (0.0, shortest + 0.5);
        }
    }
    prospects
}

/// The prospect of the move that led to `slid`.
#[inline(never)]
fn after(arena: &Arena, slid: &Field, most: usize) -> Prospect {
    let proved = |danger, moves| Prospect { danger, moves, is_proved: true };
    if slid.won {
        return proved(0.0, 1.0);
    } else if is_too_weak(arena, slid) {
        return proved(1.0, 0.0);
    }
    match search(arena, slid, most) {
        (Solution::Won { moves, .. }, _) => proved(0.0, moves as f32 + 1.0),
        (Solution::Lost, _) => proved(1.0, 0.0),
        (Solution::TooLarge, reached) => {
            let alive = reached.iter().take(ESTIMATED).filter(|(field, ..)| !field.is_captured());
            let ends = alive.map(|(field, moves, _)| *moves as f32 + 1.0 + estimate(arena, field).moves);
            let nearest = ends.fold(f32::INFINITY, lesser);
            // The estimate was learnt with landings. It may order the moves, but not set them a move apart.
            Prospect { danger: UNSETTLED, moves: nearest / (nearest + 100.0), is_proved: false }
        }
    }
}
