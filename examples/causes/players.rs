//! Scripted players. All follow the rescue arrow.

use flag2048::coach::{Coach, Effort};
use flag2048::{Direction, Mode, Position, Rescue};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    /// Swipes at random.
    Random,
    /// Left or up whenever it can.
    Corner,
    /// Looks two slides ahead for room and order. It uses nothing of the coach.
    Planner,
    /// The coach, but one time in ten it swipes at random.
    Careless,
    /// The coach, looking one new tile ahead.
    Coach,
}

impl Player {
    /// `coach` is a hurried one, and `roll` any number.
    pub fn choose(self, position: &Position, coach: &mut Coach, roll: usize) -> Option<Direction> {
        if let Some(arrow) = Rescue::find(position).and_then(|rescue| rescue.direction) {
            return Some(arrow);
        }
        let any = || slides(position).nth(roll / 10 % slides(position).count().max(1));
        let chosen = match self {
            Self::Random => any(),
            Self::Careless if roll.is_multiple_of(10) => any(),
            Self::Corner => slides(position).next(),
            Self::Planner => slides(position).min_by_key(|(_, slid)| {
                let next = slides(slid).map(|(_, next)| trouble(&next)).min();
                if has_taken_flag(slid) { i64::MIN } else { trouble(slid) + next.unwrap_or(0) }
            }),
            Self::Careless | Self::Coach => {
                let evaluation = coach.evaluate(position, Effort::Quick).expect("the coach knows the rules");
                return evaluation.map(|evaluation| evaluation.best);
            }
        };
        chosen.map(|(direction, _)| direction)
    }
}

fn slides(position: &Position) -> impl Iterator<Item = (Direction, Position)> {
    let directions = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
    directions.into_iter().filter_map(|direction| Some((direction, position.after_slide(direction)?)))
}

fn has_taken_flag(position: &Position) -> bool {
    position.won() && position.rules().mode() == Mode::Battle
}

/// Counts full cells, steps between neighbours, lines that rise and fall, and a flag that is away.
fn trouble(position: &Position) -> i64 {
    if has_taken_flag(position) {
        return -10_000;
    }
    let (board, size) = (position.board(), position.rules().size());
    let (rows, columns) = (size.rows(), size.columns());
    let top = board.largest_plain().max(2).ilog2() + 1;
    let mut powers = [0; 64];
    for (power, tile) in powers.iter_mut().zip(board.cells()) {
        *power = i64::from(tile.map_or(0, |tile| tile.value().ilog2().min(top)));
    }
    let line = |start: usize, step: usize, length: usize| {
        let (mut rise, mut fall, mut steps) = (0, 0, 0);
        for index in 1..length {
            let (near, far) = (powers[start + (index - 1) * step], powers[start + index * step]);
            rise += (far * far - near * near).max(0);
            fall += (near * near - far * far).max(0);
            steps += if near * far > 0 { (near - far).abs() } else { 0 };
        }
        rise.min(fall) + 2 * steps
    };
    let across = (0..rows).map(|row| line(row * columns, 1, columns));
    let down = (0..columns).map(|column| line(column, columns, rows));
    let full = board.cells().iter().flatten().count() as i64;
    across.chain(down).sum::<i64>() + 20 * full + position.guard().map_or(0, |_| 300)
}
