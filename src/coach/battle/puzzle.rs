//! A battle in which nothing lands has no chance in it, so a breadth-first search finds its shortest wins.

use super::Prospect;
use super::arena::{Arena, Field};
use super::estimate::estimate;
use crate::coach::model::lesser;

/// The danger of a puzzle that is too large to settle.
const UNSETTLED: f32 = 0.5;

/// Each direction's prospect, or `None` where nothing would move. Each may visit `most` fields.
pub(super) fn prospects(arena: &Arena, field: &Field, most: usize) -> [Option<Prospect>; 4] {
    let (mut prospects, mut shortest) = ([None; 4], f32::INFINITY);
    for (prospect, slid) in prospects.iter_mut().zip(&arena.slides(field)) {
        let Some(slid) = slid else { continue };
        let found = prospect.insert(explore(arena, slid, most));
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

/// The prospect of the move that led to `start`.
#[inline(never)]
fn explore(arena: &Arena, start: &Field, most: usize) -> Prospect {
    let proved = |danger, moves| Prospect { danger, moves, is_proved: true };
    if start.won {
        return proved(0.0, 1.0);
    }
    // The queue keeps every field that it has held, and `slots` is a hash table of places in it.
    let (mut queue, mut slots) = (vec![(*start, 1.0)], vec![usize::MAX; 2 * most + 8]);
    let (mut next, mut nearest) = (0, f32::INFINITY);
    while let Some(&(field, moves)) = queue.get(next) {
        next += 1;
        if field.is_captured() {
            continue;
        }
        nearest = lesser(nearest, moves + estimate(arena, &field).moves);
        if queue.len() > most {
            // The estimate was learnt with landings. It may order the moves, but not set them a move apart.
            return Prospect { danger: UNSETTLED, moves: nearest / (nearest + 100.0), is_proved: false };
        }
        for slid in arena.slides(&field).iter().flatten() {
            if slid.won {
                return proved(0.0, moves + 1.0);
            }
            let mut slot = (arena.key(slid, 0) >> u32::BITS) as usize % slots.len();
            while queue.get(slots[slot]).is_some_and(|(seen, _)| seen != slid) {
                slot = (slot + 1) % slots.len();
            }
            if slots[slot] == usize::MAX {
                slots[slot] = queue.len();
                queue.push((*slid, moves + 1.0));
            }
        }
    }
    proved(1.0, 0.0)
}
