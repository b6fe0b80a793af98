//! The general model's opinion of a board.

use super::grid::{FLAG, Grid, POWER};
use crate::board::{MOST_CELLS, Size};
use crate::position::Position;

pub(super) struct Heuristic {
    size: Size,
    flag_height: f32,
    scale: f32,
}

impl Heuristic {
    pub fn new(position: &Position) -> Self {
        let top = f32::from(Grid::new(position).largest_power().max(6) + 1);
        Self { size: position.rules.size, flag_height: top * top, scale: 30.0 * top * top }
    }

    pub fn danger(&self, grid: &Grid) -> f32 {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let mut heights = [0.0; MOST_CELLS];
        let mut cost = f32::from(grid.away) * self.scale * 0.3;
        for (height, &code) in heights.iter_mut().zip(&grid.cells).take(rows * columns) {
            let power = f32::from(code & POWER);
            *height = if code >= FLAG { self.flag_height } else { power * power };
            cost += if code == 0 { 0.0 } else { 20.0 + *height };
        }
        for (lines, next_line, length, step) in [(rows, columns, columns, 1), (columns, 1, rows, columns)] {
            for line in 0..lines {
                let (mut rise, mut fall) = (0.0, 0.0);
                for index in 1..length {
                    let place = line * next_line + index * step;
                    let change: f32 = heights[place % MOST_CELLS] - heights[(place - step) % MOST_CELLS];
                    if change > 0.0 { rise += change } else { fall -= change }
                }
                cost += 2.0 * if rise < fall { rise } else { fall } + 0.2 * (rise + fall);
            }
        }
        cost / (cost + self.scale)
    }
}
