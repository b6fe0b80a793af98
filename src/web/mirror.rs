//! The headquarters is the game's top-left cell, but a player may see it in any corner. A view's cells and
//! directions have types that only this file makes, so none can be left unturned.

use crate::{Board, Cell, Direction, Rules, Size, Tile};
use serde::Serialize;

/// The first is the game's own. The others flip the columns, the rows, and both.
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// Where a player likes the headquarters.
#[derive(Clone, Copy, Default)]
pub struct Corner(usize);

impl Corner {
    pub fn named(name: &str) -> Self {
        Self(CORNERS.iter().position(|&known| known == name).unwrap_or(0))
    }
}

/// A cell as the player sees it.
#[derive(Serialize)]
pub struct SeenCell(usize, usize);

/// A direction as the player sees it.
#[derive(Serialize)]
#[serde(transparent)]
pub struct SeenDirection(Direction);

#[derive(Clone, Copy)]
pub struct Mirror {
    corner: usize,
    size: Size,
}

impl Mirror {
    /// A game with no guard has no headquarters, and is never mirrored.
    pub fn new(rules: Rules, Corner(corner): Corner) -> Self {
        Self { corner: if rules.guard() { corner } else { 0 }, size: rules.size() }
    }

    pub fn corner(self) -> &'static str {
        CORNERS[self.corner % CORNERS.len()]
    }

    fn flips(self) -> (bool, bool) {
        (self.corner & 2 > 0, self.corner & 1 > 0)
    }

    pub fn cell(self, (row, column): Cell) -> SeenCell {
        let (flips_rows, flips_columns) = self.flips();
        SeenCell(
            if flips_rows { self.size.rows() - 1 - row } else { row },
            if flips_columns { self.size.columns() - 1 - column } else { column },
        )
    }

    /// A mirror undoes itself, so this also turns what the player has swiped into the game's direction.
    pub fn turn(self, direction: Direction) -> Direction {
        match (direction, self.flips()) {
            (Direction::Up, (true, _)) => Direction::Down,
            (Direction::Down, (true, _)) => Direction::Up,
            (Direction::Left, (_, true)) => Direction::Right,
            (Direction::Right, (_, true)) => Direction::Left,
            _ => direction,
        }
    }

    pub fn direction(self, direction: Direction) -> SeenDirection {
        SeenDirection(self.turn(direction))
    }

    /// Each cell of a board, row by row as the player sees them.
    pub fn rows<T>(self, board: &Board, show: impl Fn(Option<Tile>) -> T) -> Vec<Vec<T>> {
        let tile = |SeenCell(row, column)| show(board.tile((row, column)));
        let row = |row| (0..self.size.columns()).map(|column| tile(self.cell((row, column)))).collect();
        (0..self.size.rows()).map(row).collect()
    }
}
