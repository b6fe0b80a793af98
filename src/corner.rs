//! Where a player sees the headquarters, which to the engine is always top left.

use crate::{Board, Cell, Rules, Size};

const NAMES: [&str; 4] = ["top-left", "top-right", "bottom-left", "bottom-right"];

/// It mirrors a board from the engine's way round to the player's, and back.
#[derive(Clone, Copy, Default)]
pub struct Corner {
    pub bottom: bool,
    pub right: bool,
}

impl Corner {
    pub fn named(name: &str) -> Self {
        let index = NAMES.iter().position(|&known| known == name).unwrap_or(0);
        Self { bottom: index >= 2, right: index % 2 == 1 }
    }

    pub fn name(self) -> &'static str {
        NAMES[2 * usize::from(self.bottom) + usize::from(self.right)]
    }

    /// A game with no guard has no headquarters, and is never mirrored.
    pub fn under(self, rules: Rules) -> Self {
        if rules.guard { self } else { Self::default() }
    }

    pub fn mirror_cell(self, (row, column): Cell, size: Size) -> Cell {
        let turn = |index, length: usize, turns| if turns { length - 1 - index } else { index };
        (turn(row, size.rows(), self.bottom), turn(column, size.columns(), self.right))
    }

    pub fn mirror(self, board: &Board) -> Board {
        let size = board.size();
        let mut mirrored = Board::empty(size);
        for place in 0..size.cells() {
            mirrored.places[place] = board.tile(self.mirror_cell(size.cell(place), size));
        }
        mirrored
    }
}
