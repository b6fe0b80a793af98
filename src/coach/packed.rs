//! The fast model: a board of at most 4x4 in one `u64`, slid by table and judged by a network.
//!
//! Each cell is four bits, the top-left lowest, and each row 16. A cell holds 0 if it is empty,
//! [`FLAG`] for a flag, and otherwise the tile's rank: 1 for a 2, 2 for a 4, and so on.

use super::model::{self, Model, NewTile, STIR};
use super::network::Network;
use crate::engine::position::Position;

/// A flag. Here it merges with nothing.
pub const FLAG: u64 = 15;
/// The highest rank. Two of these merge into one more of the same.
pub const TOP_RANK: u64 = 14;
/// The lowest bit of every cell.
const CELLS: u64 = 0x1111_1111_1111_1111;

/// The tiles and the guard count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Packed {
    /// Sixteen cells of four bits.
    pub tiles: u64,
    /// Moves in a row that ended with no flag home.
    pub away: u8,
}

/// Swaps rows with columns: first within each 2x2 block, then the blocks themselves.
#[inline(always)]
pub(super) fn transpose(tiles: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    };
    swap(swap(tiles, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

/// Something for each of the 65,536 ways to fill four cells.
pub(super) type ByFourCells<T> = [T; 1 << 16];

/// `count` tables of zeros, made on the heap: they would not fit on a worker's stack.
pub(super) fn blank_tables<T: Copy + Default>(count: usize) -> Box<[T]> {
    vec![T::default(); count << 16].into()
}

/// What every row becomes when it slides.
pub struct Rows {
    /// Left in the low half, right in the high half, so that one load answers both.
    slid: Box<[u32]>,
}

impl Default for Rows {
    fn default() -> Self {
        let mirror = |row: u16| (row & 0x0f0f).swap_bytes() << 4 | (row & 0xf0f0).swap_bytes() >> 4;
        let mut slid = blank_tables(1);
        for row in 0..=u16::MAX {
            let left = slide_left(row);
            slid[usize::from(row)] |= u32::from(left);
            slid[usize::from(mirror(row))] |= u32::from(mirror(left)) << 16;
        }
        Self { slid }
    }
}

fn slide_left(mut row: u16) -> u16 {
    // `open` is the last tile placed, unless it has merged already.
    let (mut slid, mut shift, mut open) = (0, 0, 0);
    while row != 0 {
        let tile = row & 15;
        row >>= 4;
        if tile != 0 && tile == open && tile != FLAG as u16 {
            slid += u16::from(tile < TOP_RANK as u16) << (shift - 4);
            open = 0;
        } else if tile != 0 {
            slid |= tile << shift;
            shift += 4;
            open = tile;
        }
    }
    slid
}

/// The rules and the evaluation for a [`Packed`] board.
#[derive(Clone, Copy)]
pub struct PackedModel<'a> {
    rows: &'a ByFourCells<u32>,
    network: &'a Network,
    /// The bits of the rows that a board of fewer than four lacks.
    missing: u32,
    guard: bool,
    odds: [(NewTile, f32); 3],
}

impl<'a> PackedModel<'a> {
    /// A model for the positions that follow `position`. Rising reinforcements are taken to keep
    /// the chance they have there.
    pub fn new(rows: &'a Rows, network: &'a Network, position: &Position) -> Option<Self> {
        Some(Self {
            rows: rows.slid.first_chunk()?,
            network,
            missing: 4 * 16_u32.saturating_sub(position.rules.size.cells() as u32),
            guard: position.rules.guard,
            odds: model::odds(position.rules, position.board.largest_plain()),
        })
    }

    /// The board slid left, and slid right.
    #[inline(always)]
    fn slide_rows(&self, tiles: u64) -> (u64, u64) {
        let row = |index: u32| u64::from(self.rows[usize::from((tiles >> (16 * index)) as u16)]);
        let (even, odd) = (row(0) | row(2) << 32, row(1) | row(3) << 32);
        const LOW: u64 = 0x0000_ffff_0000_ffff;
        (even & LOW | (odd & LOW) << 16, even >> 16 & LOW | odd & !LOW)
    }
}

impl Model for PackedModel<'_> {
    type State = Packed;

    #[inline(always)]
    fn slides(&self, state: &Packed) -> [Option<Packed>; 4] {
        let (left, right) = self.slide_rows(state.tiles);
        let (up, down) = self.slide_rows(transpose(state.tiles));
        let finish = |tiles: u64| {
            let away = if self.guard && tiles & 15 != FLAG { state.away + 1 } else { 0 };
            (tiles != state.tiles).then_some(Packed { tiles, away })
        };
        // On a board of three rows, down overshoots into the fourth.
        [finish(transpose(up)), finish(transpose(down) >> self.missing), finish(left), finish(right)]
    }

    #[inline(always)]
    fn vacancies(&self, state: &Packed) -> u64 {
        let folded = state.tiles | state.tiles >> 2;
        !(folded | folded >> 1) & CELLS >> self.missing
    }

    #[inline(always)]
    fn odds(&self, _: &Packed) -> [(NewTile, f32); 3] {
        self.odds
    }

    #[inline(always)]
    fn spawn(&self, slid: &Packed, place: u32, spawn: NewTile) -> Packed {
        let tiles = slid.tiles | [1, 2, FLAG][spawn as usize] << place;
        Packed { tiles, away: if tiles & 15 == FLAG { 0 } else { slid.away } }
    }

    #[inline(always)]
    fn away(&self, state: &Packed) -> u8 {
        state.away
    }

    #[inline(always)]
    fn loss_log_odds(&self, slid: &Packed) -> f32 {
        self.network.loss_log_odds(slid)
    }

    #[inline(always)]
    fn key(&self, state: &Packed) -> u64 {
        (state.tiles ^ state.tiles >> 32).wrapping_mul(STIR) ^ u64::from(state.away)
    }
}
