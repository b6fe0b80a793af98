//! The general model: any size, any tile, and flags that can merge.

pub use super::grid_board::Grid;
use super::grid_board::{Code, FLAG, LONE_FLAG, POWER};
use super::heuristic::{Heuristic, Weights};
use super::model::{self, Model, NewTile, STIR};
use crate::engine::board::MOST_CELLS;
use crate::engine::escort;
use crate::engine::piece::Kind;
use crate::engine::slide::Lanes;
use crate::{Position, Reinforce, Rules, Tile};

/// The rules and the evaluation for a [`Grid`].
pub struct GridModel {
    pub(crate) rules: Rules,
    heuristic: Heuristic,
}

impl GridModel {
    /// A model for the positions that follow `position`.
    pub fn new(position: &Position, weights: Weights) -> Self {
        Self { rules: position.rules, heuristic: Heuristic::new(position, weights) }
    }

    fn slide(&self, grid: &Grid, Lanes { wall, step, length, between, count }: Lanes) -> Option<Grid> {
        let mut cells = [0; MOST_CELLS];
        let mut changed = false;
        for lane in 0..count {
            let start = wall + lane * between;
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
        let [up, down, left, right] = Lanes::all(self.rules.size);
        [self.slide(grid, up), self.slide(grid, down), self.slide(grid, left), self.slide(grid, right)]
    }

    fn tile(&self, grid: &Grid, place: u32) -> Option<Tile> {
        match grid.cells[place as usize] {
            0 => None,
            FLAG.. => Some(model::ANY_FLAG),
            code => Some(Tile::of(Kind::Plain, 1 << (code & POWER))),
        }
    }

    fn vacancies(&self, grid: &Grid) -> u64 {
        self.cells(grid).iter().rfold(0, |bits, &code| bits << 1 | u64::from(code == 0))
    }

    fn spawn_places(&self, slid: &Grid) -> u64 {
        let vacancies = self.vacancies(slid);
        if slid.away == 0 || !self.rules.escort || slid.largest_plain() >= escort::leaves_at(self.rules) {
            return vacancies;
        }
        let flags = self.cells(slid).iter().rfold(0, |bits, &code| bits << 1 | u64::from(code >= FLAG));
        model::off_road(vacancies, flags, model::edges(self.rules.size))
    }

    fn odds(&self, slid: &Grid) -> [(NewTile, f32); 3] {
        let largest = if self.rules.reinforce == Reinforce::Rising { slid.largest_plain() } else { 0 };
        model::odds(self.rules, largest)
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
