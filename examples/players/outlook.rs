//! How a scripted player of a battle looks ahead.

use flag2048::{Direction, Position};

/// More than any merit.
pub const WIN: i64 = 1_000_000;

/// The best that so many more slides can make of a position, if nothing lands. A sooner win is better.
pub fn outlook(position: &Position, moves: i64, merit: fn(&Position) -> i64) -> i64 {
    if position.won() {
        return WIN * (1 + moves);
    }
    let slides = Direction::ALL.into_iter().filter(|_| moves > 0).filter_map(|to| position.after_slide(to));
    let now = merit(position);
    now + slides.map(|next| outlook(&next, moves - 1, merit)).max().unwrap_or(now * moves)
}
