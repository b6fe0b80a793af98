//! What a board offers over the next few moves, counted over every new tile.

use super::{shape, spawns};
use crate::coach::grid_cost;
use crate::{Direction, Position, Reinforce};

/// Tiles are followed up to this power of two.
pub const RANKS: usize = 16;
/// An outlook's first figures are for tiles that are never asked about, so they hold these.
const ROOM: usize = 0;
const HOME: usize = 1;

/// Each figure is the most that a player can reach who plays for it alone, and keeps a guarded flag home.
pub struct Outlook([f32; RANKS]);

impl Outlook {
    /// How many more moves can be counted in good time on a board with this much room.
    pub fn reach(position: &Position, room: u32) -> u8 {
        let kinds_of_tile = if position.rules.reinforce == Reinforce::None { 2 } else { 3 };
        match room * kinds_of_tile * grid_cost(position) {
            ..=56 => 3,
            57..=168 => 2,
            _ => 1,
        }
    }

    /// For the slide from `before` to `slid`, and so many more.
    pub fn new(before: &Position, slid: &Position, moves: u8) -> Self {
        Self(ahead(&sums(before), slid, moves))
    }

    /// The mean number of empty cells after the last slide.
    pub fn room(&self) -> f32 {
        self.0[ROOM]
    }

    /// The chance that a move must pull the flag out.
    pub fn forced_out(&self) -> f32 {
        1.0 - self.0[HOME]
    }

    /// The chance of making a new tile of this power of two.
    pub fn makes(&self, rank: usize) -> f32 {
        self.0[rank]
    }
}

/// For each power of two, the sum of the plain tiles that are at least so large. Only making one raises it.
#[inline(never)]
fn sums(position: &Position) -> [u64; RANKS] {
    let mut sums = [0; RANKS];
    for tile in position.board.cells().iter().flatten().filter(|tile| tile.is_plain()) {
        sums.iter_mut().take(tile.value().trailing_zeros() as usize + 1).for_each(|sum| *sum += tile.value());
    }
    sums
}

#[inline(never)]
fn reached(start: &[u64; RANKS], position: &Position, is_home: bool) -> [f32; RANKS] {
    let sums = sums(position);
    let mut figures = std::array::from_fn(|rank| f32::from(sums[rank] > start[rank]));
    (figures[ROOM], figures[HOME]) = (shape::room(position) as f32, f32::from(is_home));
    figures
}

fn ahead(start: &[u64; RANKS], slid: &Position, moves: u8) -> [f32; RANKS] {
    if moves == 0 {
        return reached(start, slid, true);
    }
    let (mut total, mut all) = ([0.0; RANKS], 0.0);
    for (next, weight) in spawns(slid) {
        let (mut best, mut is_stuck) = (None, true);
        for slid in Direction::ALL.iter().filter_map(|&direction| next.after_slide(direction)) {
            is_stuck = false;
            if slid.away == 0 {
                let figures = ahead(start, &slid, moves - 1);
                for (best, figure) in best.get_or_insert(figures).iter_mut().zip(figures) {
                    *best = if figure > *best { figure } else { *best };
                }
            }
        }
        let best = best.unwrap_or_else(|| reached(start, &next, is_stuck));
        total.iter_mut().zip(best).for_each(|(total, figure)| *total += weight as f32 * figure);
        all += weight as f32;
    }
    // Whole weights keep a certainty at exactly 1.
    total.map(|total| total / all)
}
