//! Scripted players of a 4x4 battle.

use flag2048::{Direction, Position, Rescue};
use rand::{RngExt, rngs::Xoshiro128PlusPlus as Random};

/// How many moves each player looks ahead. With none, it swipes at random.
pub const PLAYERS: [(&str, i64); 3] = [("Random", 0), ("One ahead", 1), ("Three ahead", 3)];
/// A battle that lasts this long is given up, and counts as lost.
pub const LONGEST: usize = 5000;
const WIN: i64 = 1_000_000;

/// Empty cells, few enemies, the flag at home, and a big enough tile near the enemy's.
fn merit(position: &Position) -> i64 {
    let (board, goal) = (position.board(), position.rules().target());
    let empty = board.cells().iter().filter(|cell| cell.is_none()).count();
    let pieces = board.pieces();
    let enemies = pieces.iter().filter(|piece| piece.kind == "enemy").count();
    let is_big_enough = |&cell: &(usize, usize)| {
        let is_ours = pieces.iter().all(|piece| piece.at != cell);
        is_ours && board.tile(cell).is_some_and(|tile| !tile.is_flag() && tile.value() >= goal)
    };
    let cells = (0..16).map(|place| (place / 4, place % 4));
    let nearness = cells.filter(is_big_enough).map(|(row, column)| 50 + 10 * (row + column)).max();
    let away = position.guard().map_or(0, |left| if left == 0 { WIN } else { 15 });
    (10 * empty + nearness.unwrap_or(0)) as i64 - 10 * enemies as i64 - away
}

/// The best that so many more slides can make of a position, if nothing lands. A sooner win is better.
fn outlook(position: &Position, moves: i64) -> i64 {
    if position.won() {
        return WIN * (1 + moves);
    }
    let slides = Direction::ALL.into_iter().filter(|_| moves > 0).filter_map(|to| position.after_slide(to));
    let now = merit(position);
    now + slides.map(|next| outlook(&next, moves - 1)).max().unwrap_or(now * moves)
}

/// Every player obeys the rescue arrow, and settles ties at random.
pub fn choose(position: &Position, depth: i64, random: &mut Random) -> Direction {
    let rated = Direction::ALL.into_iter().filter_map(|direction| {
        let next = position.after_slide(direction)?;
        Some((if depth > 0 { outlook(&next, depth - 1) } else { 0 }, random.random::<u32>(), direction))
    });
    let arrow = Rescue::find(position).and_then(|rescue| rescue.direction);
    let best = || rated.max_by_key(|&(outlook, luck, _)| (outlook, luck)).map(|(.., direction)| direction);
    arrow.or_else(best).expect("the game goes on")
}
