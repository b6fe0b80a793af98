//! The fast model's opinion of a board: learnt weights, merged into a few large tables.

use super::layout::{Family, Layout, NO_CELL, Pattern};
use super::packed::{ByFourCells, Packed, blank_tables, transpose};
use super::weights;

/// The log-odds that one unit of a weight stands for.
pub const WEIGHT_UNIT: f32 = 1.0 / 64.0;

/// Taken off the log-odds while a guarded flag is home. Training, which has no search, loses such
/// boards far more often than the coach does, and would have it risk the flag to tidy them.
const HOME_ALLOWANCE: f32 = 2.0;

/// A window is four cells: a row, a column or a 2x2 square. Every pattern lies within one, so
/// adding them up in advance cuts a board's 76 look-ups to 17. Three numbers are left unused.
const WINDOWS: usize = 20;

/// The tiles in each window, 16 bits apiece: four rows, four columns, then three stacks of three
/// squares.
#[inline(always)]
fn windows(tiles: u64) -> [u64; 5] {
    [tiles, transpose(tiles), squares(tiles), squares(tiles >> 4), squares(tiles >> 8)]
}

/// The first two cells of each row, with those of the row below moved up beside them.
#[inline(always)]
fn squares(tiles: u64) -> u64 {
    let strip = tiles & 0x00ff_00ff_00ff_00ff;
    strip | strip >> 8
}

/// The sum of the entries for three windows in a row, the first of which is in the low bits.
#[inline(always)]
fn three(tables: &[i16; WINDOWS << 16], first: usize, tiles: u64) -> i32 {
    one(tables, first, tiles) + one(tables, first + 1, tiles >> 16) + one(tables, first + 2, tiles >> 32)
}

#[inline(always)]
fn one(tables: &[i16; WINDOWS << 16], window: usize, tiles: u64) -> i32 {
    tables[(window << 16) + tiles as u16 as usize].into()
}

/// One family's evaluation, ready to use.
pub struct Network {
    family: Family,
    tables: Box<[i16]>,
    by_away: [i16; 4],
}

impl Network {
    /// The network that ships with the coach.
    pub fn trained(family: Family) -> Self {
        let layout = Layout::new(family);
        let mut network = Self::new(family, &layout, &weights::load(family, &layout));
        if family == Family::Guarded {
            network.by_away[0] -= (HOME_ALLOWANCE / WEIGHT_UNIT) as i16;
        }
        network
    }

    /// A network with these weights, kept as `layout` says.
    pub fn new(family: Family, layout: &Layout, weights: &[i16]) -> Self {
        let by_away = weights.first_chunk().copied().unwrap_or_default();
        let mut network = Self { family, tables: blank_tables(WINDOWS), by_away };
        for pattern in &layout.patterns {
            network.add(pattern, weights.get(pattern.start..).unwrap_or_default());
        }
        network
    }

    pub(super) fn family(&self) -> Family {
        self.family
    }

    /// Adds a pattern's weights to the table of the first window that shows all its cells.
    fn add(&mut self, pattern: &Pattern, weights: &[i16]) {
        for (window, table) in self.tables.as_chunks_mut::<{ 1 << 16 }>().0.iter_mut().enumerate() {
            // A board with a 1 in a single cell reveals where the window keeps that cell.
            let [a, b, c] = pattern.cells.map(|cell| {
                let board = 1_u64.checked_shl(4 * u32::from(cell)).unwrap_or(0);
                (windows(board)[window / 4 % 5] >> (16 * (window % 4))) as u16
            });
            if a == 0 || b == 0 || (c == 0 && pattern.cells[2] != NO_CELL) {
                continue;
            }
            let others = !((a | b | c) * 15);
            for (index, &weight) in
                (0..pattern.size() as u16).zip(weights).filter(|(_, weight)| **weight != 0)
            {
                add_to_all(
                    table,
                    (index & 15) * a + (index >> 4 & 15) * b + (index >> 8) * c,
                    others,
                    weight,
                );
            }
            return;
        }
    }

    #[inline(always)]
    pub(super) fn loss_log_odds(&self, slid: &Packed) -> f32 {
        let Some(tables) = self.tables.first_chunk::<{ WINDOWS << 16 }>() else { return 0.0 };
        let [rows, columns, left, middle, right] = windows(slid.tiles);
        let sum = i32::from(self.by_away[usize::from(slid.away) % 4])
            + (three(tables, 0, rows) + one(tables, 3, rows >> 48))
            + (three(tables, 4, columns) + one(tables, 7, columns >> 48))
            + (three(tables, 8, left) + three(tables, 12, middle) + three(tables, 16, right));
        sum as f32 * WEIGHT_UNIT
    }
}

/// Adds `weight` to every entry whose index is `fixed` outside the bits of `free`.
fn add_to_all(table: &mut ByFourCells<i16>, fixed: u16, free: u16, weight: i16) {
    let mut subset = free;
    loop {
        table[usize::from(fixed | subset)] += weight;
        let Some(below) = subset.checked_sub(1) else { return };
        subset = below & free;
    }
}
