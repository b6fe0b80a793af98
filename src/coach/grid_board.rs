//! A board of any size, in the form that the general model searches.

use crate::engine::board::MOST_CELLS;
use crate::engine::position::Position;
use crate::engine::rules::Merge;

/// A tile in 16 bits, or 0 for an empty cell.
///
/// A value is an odd number times a power of two, and a merge raises only the power. So the low
/// six bits hold the power, the next ones number the odd parts on this board, and the top bit
/// marks a flag.
pub(super) type Code = u16;
pub(super) const POWER: Code = 0x3f;
pub(super) const FLAG: Code = 0x8000;
/// A flag that merges with nothing, not even another of these.
pub(super) const LONE_FLAG: Code = Code::MAX;

/// The tiles in reading order, and the guard count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(super) cells: [Code; MOST_CELLS],
    pub(super) away: u8,
}

impl Grid {
    /// The position's tiles and guard count.
    pub fn new(position: &Position) -> Self {
        let mut cells = [0; MOST_CELLS];
        let tiles = position.board.cells();
        let odd_part = |value: u64| value >> value.trailing_zeros();
        for (cell, tile) in cells.iter_mut().zip(tiles) {
            let Some(tile) = tile else { continue };
            let family = match odd_part(tile.value()) {
                1 => 0,
                odd => 1 + tiles.iter().take_while(|t| t.is_none_or(|t| odd_part(t.value()) != odd)).count(),
            };
            let code = (family as Code) << POWER.count_ones() | tile.value().trailing_zeros() as Code;
            *cell = match (tile.is_flag(), position.rules.merge) {
                (false, _) => code,
                (true, Merge::Equal) => code | FLAG,
                (true, Merge::Never) => LONE_FLAG,
            };
        }
        Self { cells, away: position.away }
    }

    /// The power of two of the largest tile that is not a flag.
    pub(super) fn largest_power(&self) -> Code {
        self.cells
            .iter()
            .fold(0, |largest, &code| if code < FLAG { largest.max(code & POWER) } else { largest })
    }

    /// The value of that tile, or 0 if there is none.
    pub(super) fn largest_plain(&self) -> u64 {
        match self.largest_power() {
            0 => 0,
            power => 1 << power,
        }
    }
}
