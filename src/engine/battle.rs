//! What only a battle has: its ground, the enemies' schedule, and the enemy's flag.

use super::board::{Board, Cell, Size};
use super::direction::Direction;
use super::meeting::{Outcome, meet};
use super::position::Position;
use super::rules::{CAPTURED_AT, Mode, Rules};
use super::tile::{Kind, Tile};
use std::ops::RangeInclusive;

/// An enemy lands after every so many moves.
const MOVES_BETWEEN_ENEMIES: usize = 8;
/// After every so many enemies, they may be a rank higher.
const ENEMIES_A_RANK: usize = 3;
/// Their highest rank is so many below the goal.
const RANKS_BELOW_GOAL: u32 = 2;
const LOWEST_ENEMY: u32 = 2;

/// The goals of a dealt battle, as powers of two.
pub(crate) const GOALS: RangeInclusive<u8> = 5..=10;
pub(crate) const USUAL_GOAL: u8 = 7;
/// The goal of a player's first battle.
pub(crate) const FIRST_GOAL: u8 = 6;
pub(crate) const FEWEST_CELLS: usize = 16;

/// Where a battle's pieces come from. Every other game is `Dealt`, even from a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ground {
    Dealt,
    /// A given board, on which tiles and enemies land.
    Given,
    /// A given board, on which nothing lands.
    Puzzle,
}

impl Ground {
    /// That of a given board, on which pieces land or don't.
    pub fn given(spawn: bool) -> Self {
        if spawn { Self::Given } else { Self::Puzzle }
    }
}

impl Rules {
    #[inline(always)]
    pub(crate) fn is_battle(self) -> bool {
        self.mode == Mode::Battle
    }

    /// Whether anything lands after a move. Only in a puzzle does nothing.
    #[inline(always)]
    pub fn spawn(self) -> bool {
        self.ground != Ground::Puzzle
    }

    /// The rules of a battle on a board, if that has one enemy flag and at most one of the player's.
    pub(crate) fn on_ground(self, board: &Board, spawn: bool) -> Option<Self> {
        let mut enemy_flags = board.cells().iter().flatten().filter(|tile| tile.kind() == Kind::EnemyFlag);
        let goal = enemy_flags.next()?.value().ilog2() as u8;
        let (guard, ground) = (board.has_flag(), Ground::given(spawn));
        let rules = Self { size: board.size(), goal, guard, escort: guard && spawn, ground, ..self };
        (enemy_flags.next().is_none() && board.flags().nth(1).is_none()).then_some(rules)
    }

    /// The nearest rules that a game can be dealt by. Only a battle on a given board has others.
    pub(crate) fn dealable(self) -> Self {
        if !self.is_battle() {
            return self;
        }
        let size = if self.size.cells() < FEWEST_CELLS { Size::USUAL } else { self.size };
        let goal = self.goal.clamp(*GOALS.start(), *GOALS.end());
        Self { fours: self.fours, goal, ..Self::of(Mode::Battle, size) }
    }
}

impl Position {
    /// In a battle that goes on, the moves until the next enemy lands: 1 if it follows this move.
    pub fn moves_to_enemy(&self) -> Option<usize> {
        self.has_landings().then(|| MOVES_BETWEEN_ENEMIES - self.elapsed % MOVES_BETWEEN_ENEMIES)
    }

    /// How many enemies have left the board.
    pub fn beaten(&self) -> usize {
        self.beaten
    }

    /// Whether it is a battle in which pieces go on landing.
    #[inline(always)]
    pub(crate) fn has_landings(&self) -> bool {
        self.rules.is_battle() && self.rules.spawn() && !self.won
    }

    /// On a board that has just slid, the powers of two that an enemy may have, if one lands now.
    pub(crate) fn enemy_ranks(&self) -> Option<RangeInclusive<u32>> {
        if !self.has_landings() || !self.elapsed.is_multiple_of(MOVES_BETWEEN_ENEMIES) {
            return None;
        }
        let number = (self.elapsed / MOVES_BETWEEN_ENEMIES).checked_sub(1)?;
        let ceiling = u32::from(self.rules.goal).saturating_sub(RANKS_BELOW_GOAL).max(LOWEST_ENEMY);
        Some(LOWEST_ENEMY..=(LOWEST_ENEMY + (number / ENEMIES_A_RANK) as u32).min(ceiling))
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
        let cells = self.rules.is_battle().then(|| self.board.cells())?;
        cells.iter().rposition(is_flag).map(|place| self.rules.size.cell(place))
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
