//! The grid of tiles, and its text form.

use crate::error::{Error, ErrorKind, Result};
use crate::tile::Tile;
use crate::typed;
use std::{fmt, str::FromStr};

/// The most rows, and the most columns.
const LONGEST_SIDE: usize = 8;
pub(crate) const MOST_CELLS: usize = LONGEST_SIDE * LONGEST_SIDE;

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

    /// Reads `3x5`, or `5` for 5x5.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (rows, columns) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
        let side = |text| usize::try_from(typed::number(text)?).ok();
        Self::new(side(rows)?, side(columns)?)
    }

    /// How many rows.
    #[inline(always)]
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many columns.
    #[inline(always)]
    pub fn columns(self) -> usize {
        self.columns as usize
    }

    #[inline(always)]
    pub(crate) fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The cell at a place in reading order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        (index / self.columns(), index % self.columns())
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
    #[inline(always)]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell's tile, row by row.
    #[inline(always)]
    pub fn cells(&self) -> &[Option<Tile>] {
        // The limit changes nothing, but spares the modules the code that words a panic.
        &self.places[..self.size.cells().min(MOST_CELLS)]
    }

    /// The tile in a cell, or `None` if the cell is empty or off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.places[self.size.index(cell)?]
    }

    /// The value of the largest tile that is not a flag, or 0.
    pub fn largest_plain(&self) -> u64 {
        let plain = self.cells().iter().flatten().filter(|tile| !tile.is_flag());
        plain.fold(0, |largest, tile| largest.max(tile.value()))
    }

    pub(crate) fn has_flag(&self) -> bool {
        self.cells().iter().flatten().any(|tile| tile.is_flag())
    }

    pub(crate) fn flag_is_home(&self) -> bool {
        self.places[0].is_some_and(Tile::is_flag)
    }

    /// A bit for each empty place, the first place lowest.
    pub(crate) fn vacancies(&self) -> u64 {
        let (mut bits, mut place) = (0, self.size.cells());
        while place > 0 {
            place -= 1;
            bits = bits << 1 | self.places[place].is_none() as u64;
        }
        bits
    }

    /// Builds a board from each cell's text, row by row. With `unmarked_flags`, a value that is
    /// no power of two is a flag.
    pub(crate) fn from_rows(rows: &[Vec<&str>], unmarked_flags: bool) -> Result<Self> {
        let misshapen = |row: usize| ErrorKind::BoardShape.error().number("row", row);
        let columns = rows.first().map_or(0, Vec::len);
        Size::new(2, columns).ok_or_else(|| misshapen(1))?;
        let size = Size::new(rows.len(), columns);
        let mut board = Self::empty(size.ok_or_else(|| misshapen(rows.len().clamp(2, 9)))?);
        for (row, cells) in rows.iter().enumerate() {
            if cells.len() != columns {
                return Err(misshapen(row + 1));
            }
            for (column, text) in cells.iter().enumerate() {
                board.places[row * columns + column] = parse_cell(text, unmarked_flags).ok_or_else(|| {
                    let error = ErrorKind::BoardTile.error().quote("found", typed::trim(text));
                    error.number("row", row + 1).number("column", column + 1)
                })?;
            }
        }
        Ok(board)
    }
}

fn parse_cell(text: &str, unmarked_flags: bool) -> Option<Option<Tile>> {
    let flag_value = typed::trim(text).strip_prefix(['F', 'f']);
    match typed::number(flag_value.unwrap_or(text))? {
        0 if flag_value.is_none() => Some(None),
        value => {
            Tile::given(value, flag_value.is_some() || (unmarked_flags && !value.is_power_of_two())).map(Some)
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads rows joined by `/` and cells by `,`. A grid pasted as lines, with spaces or tabs
    /// between its cells, reads the same.
    fn from_str(text: &str) -> Result<Self> {
        let text: String = text.chars().map(typed::half_width).collect();
        let row_mark = if text.contains('/') { '/' } else { '\n' };
        let mut rows = Vec::new();
        for row in text.split(row_mark) {
            let commas = row.contains(',');
            let mut cells = Vec::new();
            for cell in row.split(|c| if commas { c == ',' } else { typed::is_space(c) }) {
                if commas || !cell.is_empty() {
                    cells.push(cell);
                }
            }
            if row_mark == '/' || !cells.is_empty() {
                rows.push(cells);
            }
        }
        Self::from_rows(&rows, false)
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
