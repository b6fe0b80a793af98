//! What a move does in a battle's fights.

use crate::{Direction, FightKind, Position, Tile};

/// The value of the largest enemy that a slide beats in this sort of fight, or 0.
#[inline(never)]
pub fn largest_beaten(position: &Position, direction: Direction, kind: FightKind) -> u64 {
    let mut slides = Vec::new();
    position.clone().slide(direction, Some(&mut slides));
    let fights = slides.iter().filter_map(|slide| slide.fight).filter(|fight| fight.kind == kind);
    fights.filter_map(|fight| fight.beaten).map(Tile::value).max().unwrap_or(0)
}

/// The value of a tile that could take the enemy's flag with the next slide, or 0.
#[inline(never)]
pub fn threat(slid: &Position) -> u64 {
    let taker = Direction::ALL.into_iter().find_map(|direction| slid.board.tile(slid.flag_taker(direction)?));
    taker.map_or(0, Tile::value)
}
