//! What the next move of a battle could do: take the enemy's flag, or make a poor trade.

use super::board::Cell;
use super::direction::Direction;
use super::meeting::{Outcome, meet};
use super::piece::{FightKind, Kind};
use super::position::Position;
use super::rules::CAPTURED_AT;
use super::slide::Slide;
use super::tile::Tile;

/// A trade to warn of: it loses the player's best tile, or an enemy that another move would take prisoner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct PoorTrade {
    /// Where the player's tile is now, and its number.
    pub at: Cell,
    pub value: u64,
    /// The move that captures that enemy.
    pub instead: Option<Direction>,
}

impl Position {
    /// The journeys of a move's tiles.
    #[inline(never)]
    pub(crate) fn journeys(&self, direction: Direction) -> Vec<Slide> {
        let mut slides = Vec::new();
        self.clone().slide(direction, Some(&mut slides));
        slides
    }

    /// Where the player's tile and the enemy are now, for each fight of this sort in a move.
    fn duels(&self, direction: Direction, kind: FightKind) -> Vec<(Cell, Cell)> {
        let slides = self.journeys(direction);
        let duel = |(index, slide): (usize, &Slide)| {
            slide.fight.filter(|fight| fight.kind == kind)?;
            let other = slides[..index].iter().rfind(|it| it.to == slide.to).map_or(slide.to, |it| it.from);
            Some(if self.board.tile(other)?.is_plain() { (other, slide.from) } else { (slide.from, other) })
        };
        slides.iter().enumerate().filter_map(duel).collect()
    }

    /// This move's poor trade, if it makes one.
    #[doc(hidden)]
    pub fn poor_trade(&self, direction: Direction) -> Option<PoorTrade> {
        self.duels(direction, FightKind::Trade).into_iter().find_map(|(at, enemy)| {
            let captures =
                |&way: &Direction| self.duels(way, FightKind::Capture).iter().any(|it| it.1 == enemy);
            let instead = Direction::ALL.into_iter().filter(|_| self.rules.prisoners).find(captures);
            let value = self.board.tile(at)?.value();
            let is_best = value == self.board.largest_plain() && self.trades_best_tile(direction);
            (is_best || instead.is_some()).then_some(PoorTrade { at, value, instead })
        })
    }

    /// Whether this move would trade the player's best tile away, and leave none as good.
    pub(crate) fn trades_best_tile(&self, direction: Direction) -> bool {
        let best = self.board.largest_plain();
        self.after_slide(direction).is_some_and(|next| next.board.largest_plain() < best && !next.won)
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
