//! The headquarters is the game's top-left cell, but a player may see it in any corner. A view's cells and
//! directions have types that only this file makes, so none of a view's can be left unturned.

use crate::corner::Corner;
use crate::{Board, Cell, Direction, Rules, Size, Tile};
use serde::Serialize;

/// A cell as the player sees it.
#[derive(Serialize)]
pub struct SeenCell(usize, usize);

/// A direction as the player sees it.
#[derive(Serialize)]
#[serde(transparent)]
pub struct SeenDirection(Direction);

#[derive(Clone, Copy)]
pub struct Mirror {
    corner: Corner,
    size: Size,
}

impl Mirror {
    pub fn new(rules: Rules, corner: Corner) -> Self {
        Self { corner: corner.under(rules), size: rules.size() }
    }

    pub fn corner(self) -> &'static str {
        self.corner.name()
    }

    pub fn cell(self, cell: Cell) -> SeenCell {
        let (row, column) = self.corner.mirror_cell(cell, self.size);
        SeenCell(row, column)
    }

    /// A mirror undoes itself, so this also turns what the player has swiped into the game's direction.
    pub fn turn(self, direction: Direction) -> Direction {
        match (direction, (self.corner.bottom, self.corner.right)) {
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
