//! Scripted players of a 4x4 battle.

mod outlook;

use flag2048::{Direction, Position, Rescue};
use outlook::{WIN, outlook};
use rand::{RngExt, rngs::Xoshiro128PlusPlus as Random};

/// A battle that lasts this long is given up, and counts as lost.
pub const LONGEST: usize = 5000;
/// What an army that adds up to the goal is worth. An empty cell is worth 10.
const ARMY: u64 = 72;

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Moves another way only if it must.
    UpAndLeft,
    /// Goes left, up, right and down in turn.
    Round,
    /// Looks so many moves ahead.
    Ahead(i64),
    /// The same, but counts a prisoner as nothing.
    Heedless(i64),
}

/// Empty cells, a large army, few enemies, the flag at home, and a big enough tile near the enemy's.
fn merit_of_board(position: &Position) -> i64 {
    let (board, goal) = (position.board(), position.rules().target());
    let empty = board.cells().iter().filter(|cell| cell.is_none()).count();
    let pieces = board.pieces();
    let enemies = pieces.iter().filter(|piece| piece.kind == "enemy").count();
    let cells = (0..16).map(|place| (place / 4, place % 4));
    let army = cells
        .filter(|&cell| pieces.iter().all(|piece| piece.at != cell))
        .filter_map(|cell| Some((cell, board.tile(cell).filter(|tile| !tile.is_flag())?.value())));
    let takers = army.clone().filter(|&(_, value)| value >= goal);
    let nearness = takers.map(|((row, column), _)| 50 + 10 * (row + column)).max();
    let away = position.guard().map_or(0, |left| if left == 0 { WIN } else { 15 });
    let strength = worth(position, army.map(|(_, value)| value).sum());
    (10 * empty + nearness.unwrap_or(0)) as i64 + strength - 10 * enemies as i64 - away
}

fn merit(position: &Position) -> i64 {
    merit_of_board(position) + worth(position, position.prisoners().iter().sum())
}

/// What tiles of this sum are worth.
fn worth(position: &Position, sum: u64) -> i64 {
    (ARMY * sum / position.rules().target()) as i64
}

/// Every player obeys the rescue arrow, and settles ties at random.
pub fn choose(position: &Position, player: Player, random: &mut Random) -> Direction {
    let rated = Direction::ALL.into_iter().filter_map(|direction| {
        let next = position.after_slide(direction)?;
        let outlook = match player {
            Player::Random => 0,
            Player::UpAndLeft => matches!(direction, Direction::Up | Direction::Left).into(),
            Player::Round => {
                let round = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
                (round[position.moves() % 4] == direction).into()
            }
            Player::Ahead(moves) => outlook(&next, moves - 1, merit),
            Player::Heedless(moves) => outlook(&next, moves - 1, merit_of_board),
        };
        Some((outlook, random.random::<u32>(), direction))
    });
    let arrow = Rescue::find(position).and_then(|rescue| rescue.direction);
    let best = || rated.max_by_key(|&(outlook, luck, _)| (outlook, luck)).map(|(.., direction)| direction);
    arrow.or_else(best).expect("the game goes on")
}
