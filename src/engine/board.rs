//! The grid of tiles.

use super::piece::Kind;
use super::tile::{LARGEST_HELD, LARGEST_MADE, Tile};
use std::fmt;

/// The most rows, and the most columns.
const LONGEST_SIDE: usize = 8;
/// The place of the top-left cell in reading order.
pub(crate) const HEADQUARTERS: usize = 0;
pub(crate) const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;

// The rescue advice makes up flags just above the largest tile, and the coach may be shown a whole
// board of such tiles.
const _: () = assert!(LARGEST_MADE * MOST_CELLS as u64 <= LARGEST_HELD);

/// A board's rows and columns, each from 2 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub(crate) const USUAL: Self = Self { rows: 4, columns: 4 };

    pub(crate) fn new(rows: usize, columns: usize) -> Option<Self> {
        let fits = |side| (2..=LONGEST_SIDE).contains(&side);
        (fits(rows) && fits(columns)).then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// How many rows.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many columns.
    #[inline]
    pub fn columns(self) -> usize {
        self.columns as usize
    }

    #[inline]
    pub(crate) fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The cell at a place in reading order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        (index / self.columns(), index % self.columns())
    }

    /// A cell's row, and its column.
    pub(crate) fn lines_through(self, (row, column): Cell) -> [Places; 2] {
        let across = (0..self.columns()).map(|step| row * self.columns() + step);
        [across.collect(), (0..self.rows()).map(|step| step * self.columns() + column).collect()]
    }

    /// A cell's place in reading order, if it is on the board.
    pub(crate) fn index(self, (row, column): Cell) -> Option<usize> {
        (row < self.rows() && column < self.columns()).then(|| row * self.columns() + column)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.columns())
    }
}

/// A row and a column, counted from 0 at the top left.
pub type Cell = (usize, usize);

/// The tiles on a grid.
///
/// ```
/// let board: flag2048::Board = "F1500,2/0,4".parse()?;
/// assert!(board.tile((0, 0)).is_some_and(|tile| tile.is_flag()));
/// assert_eq!(board.tile((1, 0)), None);
/// # Ok::<(), flag2048::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// In reading order. Places past the board's size stay empty.
    pub(crate) places: [Option<Tile>; MOST_CELLS],
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self { size, places: [None; MOST_CELLS] }
    }

    /// Its rows and columns.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell's tile, row by row.
    #[inline]
    pub fn cells(&self) -> &[Option<Tile>] {
        &self.places[..self.size.cells()]
    }

    /// The tile in a cell, or `None` if the cell is empty or off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.places[self.size.index(cell)?]
    }

    /// What stands on each cell, row by row.
    pub(crate) fn occupants(&self) -> Vec<Vec<Option<Occupant>>> {
        let rows = self.cells().chunks(self.size.columns());
        rows.map(|row| row.iter().map(|tile| tile.map(Occupant::from)).collect()).collect()
    }

    /// The value of the largest plain tile, or 0.
    pub fn largest_plain(&self) -> u64 {
        let plain = self.cells().iter().flatten().filter(|tile| tile.is_plain());
        plain.fold(0, |largest, tile| largest.max(tile.value()))
    }

    pub(crate) fn has(&self, kind: Kind) -> bool {
        self.cells().iter().flatten().any(|tile| tile.kind() == kind)
    }

    pub(crate) fn has_flag(&self) -> bool {
        self.has(Kind::Flag)
    }

    pub(crate) fn flag_is_home(&self) -> bool {
        self.places[HEADQUARTERS].is_some_and(Tile::is_flag)
    }

    /// The cells that hold flags, in reading order.
    #[doc(hidden)]
    pub fn flags(&self) -> impl Iterator<Item = Cell> {
        let places = (0..self.size.cells()).filter(|&place| self.places[place].is_some_and(Tile::is_flag));
        places.map(|place| self.size.cell(place))
    }

    /// The pieces that only a battle has, in reading order.
    pub fn pieces(&self) -> Vec<Piece> {
        let kinds =
            self.cells().iter().enumerate().filter_map(|(place, tile)| Some((place, tile.as_ref()?.kind())));
        kinds
            .filter(|(_, kind)| kind.rules().needs_enemies)
            .map(|(place, kind)| Piece { at: self.size.cell(place), kind: kind.name() })
            .collect()
    }

    /// The places that hold no tile.
    pub(crate) fn empty_places(&self) -> Places {
        Places(self.cells().iter().rfold(0, |bits, cell| bits << 1 | u64::from(cell.is_none())))
    }
}

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Occupant {
    pub value: u64,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Kind"))]
    pub kind: &'static str,
}

impl From<Tile> for Occupant {
    fn from(tile: Tile) -> Self {
        Self { value: tile.value(), kind: tile.kind().name() }
    }
}

/// One of a battle's pieces.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Piece {
    /// Its cell.
    pub at: Cell,
    /// Its name, such as `enemy`, `enemy-flag`, `mine` or `bomb`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Kind"))]
    pub kind: &'static str,
}

/// A set of places, a bit for each. It iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Places(pub u64);

impl Places {
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn add_if(&mut self, is_wanted: bool, place: usize) {
        self.0 |= u64::from(is_wanted) << place;
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }
}

impl Iterator for Places {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(place)
    }

    /// Every spawn calls this, and skipping a bit is cheaper than finding its place.
    fn nth(&mut self, skipped: usize) -> Option<usize> {
        for _ in 0..skipped {
            self.0 &= self.0.wrapping_sub(1);
        }
        self.next()
    }
}

impl FromIterator<usize> for Places {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |bits, place| bits | 1 << place))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tile) in self.cells().iter().enumerate() {
            f.write_str(match self.size.cell(index) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => ",",
            })?;
            match tile {
                Some(tile) => tile.fmt(f)?,
                None => f.write_str("0")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
