//! What only a battle has: the enemies' schedule, and the enemy's flag.

use super::board::Cell;
use super::direction::Direction;
use super::meeting::{Outcome, meet};
use super::piece::Kind;
use super::position::Position;
use super::rules::CAPTURED_AT;
use super::tile::Tile;
use std::ops::RangeInclusive;

/// When enemies land, and how big they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Enemies {
    /// One lands after every so many moves.
    pub moves_between: usize,
    /// After every so many, they may be a rank higher.
    pub per_rank: usize,
    /// Their highest rank is so many below the goal.
    pub ranks_below_goal: u32,
}

const LOWEST_ENEMY: u32 = 2;

impl Position {
    /// In a battle that goes on, the moves until the next enemy lands: 1 if it follows this move.
    pub fn moves_to_enemy(&self) -> Option<usize> {
        self.enemies_to_come().map(|enemies| enemies.moves_between - self.elapsed % enemies.moves_between)
    }

    /// How many enemies have left the board.
    pub fn beaten(&self) -> usize {
        self.beaten
    }

    /// The enemies' schedule, if they go on landing.
    #[inline(always)]
    fn enemies_to_come(&self) -> Option<Enemies> {
        self.rules.mode.rules().enemies.filter(|_| self.rules.spawn() && !self.won)
    }

    /// On a board that has just slid, the powers of two that an enemy may have, if one lands now.
    pub(crate) fn enemy_ranks(&self) -> Option<RangeInclusive<u32>> {
        let enemies = self.enemies_to_come().filter(|it| self.elapsed.is_multiple_of(it.moves_between))?;
        let number = (self.elapsed / enemies.moves_between).checked_sub(1)?;
        let ceiling = u32::from(self.rules.goal).saturating_sub(enemies.ranks_below_goal).max(LOWEST_ENEMY);
        Some(LOWEST_ENEMY..=(LOWEST_ENEMY + (number / enemies.per_rank) as u32).min(ceiling))
    }

    /// Where the player's best tile is, if this move would trade it away and leave none as good.
    #[doc(hidden)]
    pub fn best_tile_traded(&self, direction: Direction) -> Option<Cell> {
        let best = Tile::of(Kind::Plain, self.board.largest_plain());
        self.after_slide(direction).filter(|next| next.board.largest_plain() < best.value() && !next.won)?;
        Some(self.rules.size.cell(self.board.cells().iter().position(|&cell| cell == Some(best))?))
    }

    /// Where the enemy's flag is. The search starts at the last cell, where a deal puts it.
    pub(crate) fn enemy_flag(&self) -> Option<Cell> {
        let is_flag = |cell: &Option<Tile>| cell.is_some_and(|tile| tile.is(Kind::EnemyFlag));
        let cells = self.rules.has_enemies().then(|| self.board.cells())?;
        cells.iter().rposition(is_flag).map(|place| self.rules.size.cell(place))
    }

    /// Where the tiles are that would take the enemy's flag, if they met it.
    #[doc(hidden)]
    pub fn flag_takers(&self) -> Vec<Cell> {
        let Some(flag) = self.enemy_flag().and_then(|cell| self.board.tile(cell)) else { return Vec::new() };
        let takes = |&cell: &Cell| {
            self.board.tile(cell).is_some_and(|tile| meet(flag, tile, self.rules.merge) != Outcome::Touch)
        };
        (0..self.rules.size.cells()).map(|place| self.rules.size.cell(place)).filter(takes).collect()
    }

    /// Where the tile is that takes the enemy's flag with this move. It looks along one line, and slides nothing.
    #[doc(hidden)]
    pub fn flag_taker(&self, direction: Direction) -> Option<Cell> {
        let (size, (row, column)) = (self.rules.size, self.enemy_flag().filter(|_| self.away < CAPTURED_AT)?);
        let mut behind = (1..size.rows().max(size.columns())).map(|steps| match direction {
            Direction::Up => (row + steps, column),
            Direction::Down => (row.wrapping_sub(steps), column),
            Direction::Left => (row, column + steps),
            Direction::Right => (row, column.wrapping_sub(steps)),
        });
        let (cell, tile) = behind.find_map(|cell| Some((cell, self.board.tile(cell)?)))?;
        (meet(self.board.tile((row, column))?, tile, self.rules.merge) != Outcome::Touch).then_some(cell)
    }
}
