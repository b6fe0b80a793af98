//! What a player can see in one board: its room, its corner, its pairs and its fights.

use crate::{Cell, Direction, FightKind, Objective, Position, Slide, Status, Tile};

/// Smaller tiles come and go too fast for their places to matter.
const BIG: u64 = 16;

/// The cells of the plain tiles of this value.
#[inline(never)]
pub fn cells_of(position: &Position, value: u64) -> Vec<Cell> {
    let holds = |&place: &usize| {
        position.board.places[place].is_some_and(|tile| tile.is_plain() && tile.value() == value)
    };
    (0..position.rules.size.cells()).filter(holds).map(|place| position.rules.size.cell(place)).collect()
}

/// How many cells are empty.
#[inline(never)]
pub fn room(position: &Position) -> u32 {
    position.board.empty_places().len()
}

/// Whether the largest plain tile is big, and is in a corner. The headquarters is
/// taken while a flag is guarded there, so then the two cells beside it count as the corner.
/// In a battle that tile has other work to do.
#[inline(never)]
pub fn largest_is_anchored(position: &Position) -> bool {
    let (size, largest) = (position.rules.size, position.board.largest_plain());
    let is_corner = |(row, column): Cell| match position.rules.guard {
        true => position.board.flag_is_home() && row + column == 1,
        false => (row == 0 || row == size.rows() - 1) && (column == 0 || column == size.columns() - 1),
    };
    position.rules.objective() != Objective::Conquest
        && largest >= BIG
        && cells_of(position, largest).into_iter().any(is_corner)
}

/// How far a slide is from the rules of thumb. The flag at home counts most, then the largest tile in a
/// corner, and then that it stays in the same one.
#[inline(never)]
pub fn lapses(before: &Position, slid: &Position) -> u8 {
    let [was, is] = [before, slid].map(|position| cells_of(position, position.board.largest_plain()));
    let has_moved = largest_is_anchored(before) && !is.iter().any(|cell| was.contains(cell));
    4 * u8::from(slid.away > 0) + 2 * u8::from(!largest_is_anchored(slid)) + u8::from(has_moved)
}

/// The value of the largest enemy that a slide beats in this sort of fight, or 0.
#[inline(never)]
pub fn largest_beaten(position: &Position, direction: Direction, kind: FightKind) -> u64 {
    let beaten = |slide: &Slide| slide.fight.filter(|fight| fight.kind == kind)?.beaten;
    position.journeys(direction).iter().filter_map(beaten).map(Tile::value).max().unwrap_or(0)
}

/// The value of a tile that could take the enemy's flag with the next slide, or 0.
#[inline(never)]
pub fn threat(slid: &Position) -> u64 {
    let taker = Direction::ALL.into_iter().find_map(|direction| slid.board.tile(slid.flag_taker(direction)?));
    taker.map_or(0, Tile::value)
}

/// The value of the largest two tiles that a slide merges, or 0.
#[inline(never)]
pub fn largest_merged(position: &Position, direction: Direction) -> u64 {
    let made = position.journeys(direction).into_iter().filter_map(|slide| slide.merged);
    made.map(|made| made.value() / 2).max().unwrap_or(0)
}

/// The value of the largest two tiles that are lined up to merge, or 0.
pub fn largest_pair(position: &Position) -> u64 {
    largest_merged(position, Direction::Left).max(largest_merged(position, Direction::Up))
}

/// Whether this move makes the target for the first time.
pub fn wins(before: &Position, slid: &Position) -> bool {
    slid.won && !before.won
}

/// Whether the enemy's flag has fallen, which ends a battle.
pub fn takes_flag(slid: &Position) -> bool {
    slid.ending() == Some(Status::Won)
}
