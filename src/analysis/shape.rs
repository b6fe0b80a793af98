//! What a player can see in one board: walls, corners, pairs and trapped tiles.

use super::spawns;
use crate::engine::meeting::{Outcome, meet};
use crate::engine::tile::Kind;
use crate::{Cell, Direction, Position, Tile};

/// Smaller tiles come and go too fast for their places to matter.
pub const BIG: u64 = 16;

/// Every plain tile, with its cell.
fn plain_tiles(position: &Position) -> impl Iterator<Item = (Cell, u64)> {
    let tiles = position.board.cells().iter().enumerate();
    tiles.filter_map(|(place, tile)| {
        tile.filter(|tile| tile.is_plain()).map(|tile| (position.rules.size.cell(place), tile.value()))
    })
}

/// What is in each of the two to four cells beside this one.
fn neighbours(position: &Position, (row, column): Cell) -> impl Iterator<Item = Option<Tile>> {
    let cells =
        [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)];
    cells.into_iter().filter_map(|cell| Some(position.board.places[position.rules.size.index(cell)?]))
}

/// The cells of the plain tiles of this value.
#[inline(never)]
pub fn cells_of(position: &Position, value: u64) -> Vec<Cell> {
    plain_tiles(position).filter(|&(_, found)| found == value).map(|(cell, _)| cell).collect()
}

/// How many cells are empty.
#[inline(never)]
pub fn room(position: &Position) -> u32 {
    position.board.empty_places().len()
}

/// Whether the largest plain tile is big, and is in a corner. The headquarters is
/// taken while a flag is guarded there, so then the two cells beside it count as the corner.
#[inline(never)]
pub fn largest_is_anchored(position: &Position) -> bool {
    let (size, largest) = (position.rules.size, position.board.largest_plain());
    let is_corner = |(row, column): Cell| match position.rules.guard {
        true => position.board.flag_is_home() && row + column == 1,
        false => (row == 0 || row == size.rows() - 1) && (column == 0 || column == size.columns() - 1),
    };
    largest >= BIG && cells_of(position, largest).into_iter().any(is_corner)
}

/// The guarded flag's row, or else its column, if it is full with nothing to merge. A move along
/// such a wall leaves the flag at home.
pub fn wall(position: &Position) -> Option<Vec<Cell>> {
    let size = position.rules.size;
    let row: Vec<Cell> = (0..size.columns()).map(|column| (0, column)).collect();
    let column: Vec<Cell> = (0..size.rows()).map(|row| (row, 0)).collect();
    let is_firm = |pair: &[Cell]| {
        let tiles = position.board.tile(pair[0]).zip(position.board.tile(pair[1]));
        tiles.is_some_and(|(first, second)| meet(first, second, position.rules.merge) == Outcome::Touch)
    };
    let guarded = position.rules.guard && position.board.flag_is_home();
    [row, column].into_iter().find(|line| guarded && line.windows(2).all(is_firm))
}

/// The plain tiles with a flag or a larger tile on every side, one of them big and at least four
/// times as large.
pub fn trapped(position: &Position) -> Vec<(Cell, u64)> {
    let is_trapped = |&(cell, value): &(Cell, u64)| {
        let sides = || neighbours(position, cell);
        sides().all(|side| side.is_some_and(|tile| tile.is_flag() || tile.value() > value))
            && sides().flatten().any(|tile| tile.value() >= BIG.max(4 * value))
    };
    plain_tiles(position).filter(is_trapped).collect()
}

/// The value of the largest two tiles that a slide merges, or 0.
#[inline(never)]
pub fn largest_merged(position: &Position, direction: Direction) -> u64 {
    let mut slides = Vec::new();
    position.clone().slide(direction, Some(&mut slides));
    slides.iter().filter_map(|slide| slide.merged).map(|made| made.value() / 2).max().unwrap_or(0)
}

/// The value of the largest two tiles that are lined up to merge, or 0.
pub fn largest_pair(position: &Position) -> u64 {
    largest_merged(position, Direction::Left).max(largest_merged(position, Direction::Up))
}

/// The big tiles that have an equal tile, or one of twice the value, beside them. Merges can run
/// along such a chain.
pub fn chained(position: &Position) -> Vec<u64> {
    let is_chained = |&(cell, value): &(Cell, u64)| {
        let follows = |tile: Tile| tile.is_plain() && [value, 2 * value].contains(&tile.value());
        value >= BIG && neighbours(position, cell).flatten().any(follows)
    };
    plain_tiles(position).filter(is_chained).map(|(_, value)| value).collect()
}

/// The plain tiles that have a larger tile or a flag on two opposite sides.
pub fn wedged(position: &Position) -> Vec<(Cell, u64)> {
    let is_wedged = |&((row, column), value): &(Cell, u64)| {
        let blocks =
            |cell| position.board.tile(cell).is_some_and(|tile| tile.is_flag() || tile.value() > value);
        (blocks((row.wrapping_sub(1), column)) && blocks((row + 1, column)))
            || (blocks((row, column.wrapping_sub(1))) && blocks((row, column + 1)))
    };
    plain_tiles(position).filter(is_wedged).collect()
}

/// How many pairs of equal plain tiles lie side by side.
pub fn pairs(position: &Position) -> usize {
    let equals = |(cell, value)| {
        neighbours(position, cell).filter(|&tile| tile == Some(Tile::of(Kind::Plain, value))).count()
    };
    plain_tiles(position).map(equals).sum::<usize>() / 2
}

/// Whether a cell is in the first or last row or column.
pub fn is_on_edge(position: &Position, cell: Cell) -> bool {
    neighbours(position, cell).count() < 4
}

/// The mean number of empty cells after so many more slides, each chosen to make it largest.
pub fn room_ahead(slid: &Position, moves: u8) -> f32 {
    if moves == 0 {
        return room(slid) as f32;
    }
    let (mut sum, mut all) = (0.0, 0.0);
    for (next, weight) in spawns(slid) {
        let slides = Direction::ALL.into_iter().filter_map(|direction| next.after_slide(direction));
        sum += weight as f32 * slides.map(|slid| room_ahead(&slid, moves - 1)).fold(0.0, f32::max);
        all += weight as f32;
    }
    sum / all
}

/// How many moves are legal.
#[inline(never)]
pub fn choices(position: &Position) -> usize {
    Direction::ALL.into_iter().filter(|&direction| position.allows(direction)).count()
}

/// Whether a move can be made, and each one pulls the flag out.
pub fn must_leave_home(position: &Position) -> bool {
    choices(position) > 0 && !Direction::ALL.into_iter().any(|direction| position.is_safe(direction))
}

/// Whether this move makes the target for the first time.
pub fn wins(before: &Position, slid: &Position) -> bool {
    slid.won && !before.won
}

/// Whether the enemy's flag has fallen, which ends a battle.
pub fn takes_flag(slid: &Position) -> bool {
    slid.won && slid.rules.is_battle()
}
