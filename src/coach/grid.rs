//! The general model: any size, any tile, and flags that can merge.

use super::heuristic::{Heuristic, Weights};
use super::model::{self, Model, NewTile, STIR};
use crate::engine::board::MOST_CELLS;
use crate::engine::escort;
use crate::engine::position::Position;
use crate::engine::rules::{Merge, Reinforce, Rules};

/// A tile in 16 bits, or 0 for an empty cell.
///
/// A value is an odd number times a power of two, and a merge raises only the power. So the low
/// six bits hold the power, the next ones number the odd parts on this board, and the top bit
/// marks a flag.
pub(super) type Code = u16;
pub(super) const POWER: Code = 0x3f;
pub(super) const FLAG: Code = 0x8000;
/// A flag that merges with nothing, not even another of these.
const LONE_FLAG: Code = Code::MAX;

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

    /// The tile in a place, if any: its power of two, and whether it is a flag. A flag that can't
    /// merge has no power.
    #[cfg(test)]
    pub(super) fn tile(&self, place: usize) -> Option<(Option<u32>, bool)> {
        let code = *self.cells.get(place).filter(|&&code| code != 0)?;
        Some(((code != LONE_FLAG).then_some((code & POWER).into()), code >= FLAG))
    }

    /// The power of two of the largest tile that is not a flag.
    pub(super) fn largest_power(&self) -> Code {
        self.cells
            .iter()
            .fold(0, |largest, &code| if code < FLAG { largest.max(code & POWER) } else { largest })
    }
}

/// The rules and the evaluation for a [`Grid`].
pub struct GridModel {
    rules: Rules,
    heuristic: Heuristic,
}

impl GridModel {
    /// A model for the positions that follow `position`.
    pub fn new(position: &Position, weights: Weights) -> Self {
        Self { rules: position.rules, heuristic: Heuristic::new(position, weights) }
    }

    /// Slides `lines` lines of `length` cells. The first starts at `wall`, and the steps lead
    /// along a line and on to the next.
    fn slide(&self, grid: &Grid, wall: isize, along: (isize, isize), across: (isize, isize)) -> Option<Grid> {
        let ((step, length), (next_line, lines)) = (along, across);
        let mut cells = [0; MOST_CELLS];
        let mut changed = false;
        for line in 0..lines {
            let start = wall + line * next_line;
            let mut free = start;
            // The tile before `free`, unless it has merged already in this move.
            let mut open = 0;
            for index in 0..length {
                let from = start + index * step;
                let code = grid.cells[from as usize];
                if code == 0 {
                    continue;
                }
                if (code ^ open) & !FLAG == 0 && code != LONE_FLAG {
                    cells[(free - step) as usize] = (code | open) + 1;
                    changed = true;
                    open = 0;
                } else {
                    cells[free as usize] = code;
                    changed |= free != from;
                    free += step;
                    open = code;
                }
            }
        }
        let away = if self.rules.guard && cells[0] < FLAG { grid.away + 1 } else { 0 };
        changed.then_some(Grid { cells, away })
    }

    fn cells<'a>(&self, grid: &'a Grid) -> &'a [Code] {
        &grid.cells[..self.rules.size.cells()]
    }
}

impl Model for GridModel {
    type State = Grid;

    fn slides(&self, grid: &Grid) -> [Option<Grid>; 4] {
        let (rows, columns) = (self.rules.size.rows() as isize, self.rules.size.columns() as isize);
        [
            self.slide(grid, 0, (columns, rows), (1, columns)),
            self.slide(grid, (rows - 1) * columns, (-columns, rows), (1, columns)),
            self.slide(grid, 0, (1, columns), (columns, rows)),
            self.slide(grid, columns - 1, (-1, columns), (columns, rows)),
        ]
    }

    fn vacancies(&self, grid: &Grid) -> u64 {
        self.cells(grid).iter().rfold(0, |bits, &code| bits << 1 | u64::from(code == 0))
    }

    fn spawn_places(&self, slid: &Grid) -> u64 {
        let vacancies = self.vacancies(slid);
        if slid.away == 0 || !self.rules.escort || 1 << slid.largest_power() >= escort::leaves_at(self.rules)
        {
            return vacancies;
        }
        let flags = self.cells(slid).iter().rfold(0, |bits, &code| bits << 1 | u64::from(code >= FLAG));
        let (rows, columns) = (self.rules.size.rows(), self.rules.size.columns());
        let left_column = (0..rows).map(|row| 1 << (row * columns)).sum();
        model::off_road(vacancies, flags, [(1 << columns) - 1, left_column])
    }

    fn odds(&self, slid: &Grid) -> [(NewTile, f32); 3] {
        let power = if self.rules.reinforce == Reinforce::None { 0 } else { slid.largest_power() };
        model::odds(self.rules, 1 << power)
    }

    fn spawn(&self, slid: &Grid, place: u32, tile: NewTile) -> Grid {
        let mut grid = *slid;
        grid.cells[place as usize] = match tile {
            NewTile::Two => 1,
            NewTile::Four => 2,
            NewTile::Flag => LONE_FLAG,
        };
        if grid.cells[0] >= FLAG {
            grid.away = 0;
        }
        grid
    }

    fn away(&self, grid: &Grid) -> u8 {
        grid.away
    }

    fn loss_log_odds(&self, slid: &Grid) -> f32 {
        self.heuristic.loss_log_odds(slid)
    }

    fn skill(&self) -> f32 {
        2.0
    }

    fn key(&self, grid: &Grid) -> u64 {
        let stir = |hash: u64, &code| (hash.rotate_left(23) ^ u64::from(code)).wrapping_mul(STIR);
        self.cells(grid).iter().fold(STIR << grid.away, stir)
    }
}
