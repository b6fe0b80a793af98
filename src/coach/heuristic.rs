//! The general model's opinion of a board: a few signs of trouble, each with a weight.

use super::grid_board::{FLAG, Grid, POWER};
use super::model::lesser;
use crate::engine::board::{MOST_CELLS, Size};
use crate::engine::position::Position;

/// What each sign of trouble adds to the log-odds. A tile's height is the square of its power of
/// two, so that disorder among large tiles costs more than among small ones.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// Taken off for each empty cell.
    pub room: f32,
    /// Divided by the number of empty cells: the last few matter most.
    pub crowding: f32,
    /// For each unit of height. A merge lowers the total.
    pub bulk: f32,
    /// For each unit of height that runs against the slope of its row or column.
    pub bend: f32,
    /// For each doubling between a tile and the next one in its row or column.
    pub step: f32,
    /// Taken off for each two tiles that a move could merge.
    pub pair: f32,
    /// With a flag to guard, for each unit of height that rises away from the headquarters.
    pub lean: f32,
}

impl Weights {
    /// Tuned by self-play, with `examples/tune`.
    pub const TUNED: Self =
        Self { room: 0.089, crowding: 0.26, bulk: 0.0029, bend: 0.021, step: 0.03, pair: 0.15, lean: 0.0055 };
}

/// The least log-odds of a board whose flag has been away for one, two and three moves. However
/// tidy the tiles are, one spawn can bar the way home.
const AWAY: [f32; 3] = [0.0, 1.5, 3.0];
/// The same for a flag at home with neither its row nor its column full, by the ways to move up or
/// left: none, one, or more. Once they run out, the next move has to pull the flag out.
const EXPOSED: [f32; 3] = [-3.0, -5.0, -8.0];
/// For each empty cell in the flag's row or column, whichever has fewer.
const OPENING: f32 = 0.3;

// On a roomy board the flag is in more danger than the tiles, and is safest behind a full row and a
// full column. These weights build such walls. They fade as the board fills and merges matter more.
/// For each empty cell in the flag's row and in its column.
const GAP_IN_WALL: f32 = 0.5;
/// Taken off for each of the two that is full and has nothing to merge.
const FIRM_WALL: f32 = 1.0;
/// For each cell that a merge frees: tiles are what walls are made of.
const THINNING: f32 = 0.2;
/// Taken off for each way to move up or left, up to six.
const WAY: f32 = 0.1;

/// Judges the boards that follow one position.
#[derive(Clone, Copy)]
pub(super) struct Heuristic {
    weights: Weights,
    size: Size,
    guard: bool,
    /// A flag seldom merges, so it counts as a tile just above all the plain ones.
    flag_power: f32,
    /// The position's own weighted sum, and the log-odds that this stands for.
    start: f32,
    level: f32,
    /// The position's own count of empty cells.
    empty: f32,
}

impl Heuristic {
    pub fn new(position: &Position, weights: Weights) -> Self {
        let (grid, size) = (Grid::new(position), position.rules.size);
        let flag_power = f32::from(grid.largest_power().max(5) + 1);
        let empty = position.board.cells().iter().filter(|cell| cell.is_none()).count() as f32;
        let plain = Self { weights, size, guard: false, flag_power, start: 0.0, level: 0.0, empty };
        // The sum grows without bound with the board and its tiles, and only its differences choose
        // moves. So it is measured from a level that stays in range, and that falls with room.
        let start = plain.loss_log_odds(&grid);
        let level = 8.0 * start / (start.abs() + 12.0) - 0.4 * lesser(empty, 20.0) - 3.0;
        Self { guard: position.rules.guard, start, level, ..plain }
    }

    pub fn loss_log_odds(&self, grid: &Grid) -> f32 {
        let (rows, columns, weights) = (self.size.rows(), self.size.columns(), &self.weights);
        let mut powers = [0.0; MOST_CELLS];
        let (mut empty, mut bulk) = (0.0, 0.0);
        for (power, &code) in powers.iter_mut().zip(&grid.cells).take(rows * columns) {
            *power = if code >= FLAG { self.flag_power } else { f32::from(code & POWER) };
            empty += f32::from(code == 0);
            bulk += *power * *power;
        }
        let mut sum = weights.bulk * bulk - weights.room * empty + weights.crowding / (empty + 0.5);
        let (mut rise, mut ways, mut walls, mut opening) = (0.0, 0.0, 0.0, f32::INFINITY);
        for (lines, next_line, length, step) in [(rows, columns, columns, 1), (columns, 1, rows, columns)] {
            for index in 0..lines {
                let line = Profile::read(&powers, index * next_line, step, length, self.flag_power);
                sum += weights.bend * lesser(line.rise, line.fall) + weights.step * line.steps;
                sum -= weights.pair * line.pairs;
                rise += line.rise;
                ways += line.holes + 2.0 * line.pairs;
                if index == 0 {
                    opening = lesser(opening, line.empty);
                    walls += GAP_IN_WALL * line.empty - FIRM_WALL * f32::from(line.empty + line.pairs == 0.0);
                }
            }
        }
        if !self.guard {
            return self.level + sum - self.start;
        }
        walls += THINNING * (empty - self.empty) - WAY * lesser(ways, 6.0);
        let roominess = (self.empty / 5.0 - 1.0).clamp(0.0, 1.0);
        let change = sum - self.start + weights.lean * rise + OPENING * opening + roominess * walls;
        let peril = match usize::from(grid.away) {
            0 if opening > 0.0 => EXPOSED[(ways as usize).min(2)],
            0 => return self.level + change,
            away => AWAY[away.min(AWAY.len()) - 1],
        };
        // A little of the change stays, to choose among boards in the same peril.
        let (untidy, perilous) = (self.level + change, peril + 0.2 * change);
        if untidy > perilous { untidy } else { perilous }
    }
}

/// What one row or column looks like, read away from the top left.
#[derive(Default)]
struct Profile {
    rise: f32,
    fall: f32,
    steps: f32,
    pairs: f32,
    empty: f32,
    /// Empty cells that a tile could slide into.
    holes: f32,
}

impl Profile {
    #[inline(always)]
    fn read(powers: &[f32; MOST_CELLS], start: usize, step: usize, length: usize, flag_power: f32) -> Self {
        let mut line = Self::default();
        // The cell before this one, and the last that held a tile.
        let (mut before, mut last_tile) = (powers[start], 0.0);
        for index in 0..length {
            let power = powers[start + index * step];
            let climb = power * power - before * before;
            line.rise += 0.5 * (climb.abs() + climb);
            line.fall += 0.5 * (climb.abs() - climb);
            before = power;
            if power == 0.0 {
                line.empty += 1.0;
                continue;
            }
            if last_tile > 0.0 {
                line.steps += (power - last_tile).abs();
                line.pairs += f32::from(power == last_tile && power != flag_power);
            }
            (last_tile, line.holes) = (power, line.empty);
        }
        line
    }
}
