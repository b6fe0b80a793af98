//! Reading a board and its size from text. `Board`'s `Display` writes the same form.

use super::characters;
use crate::engine::board::{Board, Size};
use crate::engine::piece::Kind;
use crate::engine::tile::{LARGEST_GIVEN, Tile};
use crate::error::{Error, ErrorKind, Result};
use std::str::FromStr;

/// Reads `3x5`, or `5` for 5x5.
pub fn size(text: &str) -> Option<Size> {
    let (rows, columns) = text.split_once(['x', 'X', '×', '*']).unwrap_or((text, text));
    let side = |text| usize::try_from(characters::number(text)?).ok();
    Size::new(side(rows)?, side(columns)?)
}

/// Reads `0` for an empty cell, `4` for a plain tile, or a piece with its mark, such as `F1500` or `M`.
pub fn cell(text: &str, largest: u64) -> Option<Option<Tile>> {
    let text = characters::trim(text);
    let (mark, number) = text.split_at_checked(text.bytes().take_while(u8::is_ascii_alphabetic).count())?;
    let kind = Kind::ALL.into_iter().find(|kind| kind.rules().mark.eq_ignore_ascii_case(mark))?;
    if !kind.rules().has_number {
        return number.is_empty().then_some(Some(Tile::of(kind, 1)));
    }
    match characters::number(number)? {
        0 if kind == Kind::Plain => Some(None),
        value => Tile::checked(kind, value, largest).map(Some),
    }
}

/// Builds a board from each cell's text, row by row.
pub fn from_rows(rows: &[Vec<String>], largest: u64) -> Result<Board> {
    let misshapen = |row: usize| ErrorKind::BoardShape.error().number("row", row);
    let columns = rows.first().map_or(0, Vec::len);
    Size::new(2, columns).ok_or_else(|| misshapen(1))?;
    let size = Size::new(rows.len(), columns).ok_or_else(|| misshapen(rows.len().clamp(2, 9)))?;
    let mut board = Board::empty(size);
    for (row, cells) in rows.iter().enumerate() {
        if cells.len() != columns {
            return Err(misshapen(row + 1));
        }
        for (column, text) in cells.iter().enumerate() {
            board.places[row * columns + column] = cell(text, largest).ok_or_else(|| {
                let error = ErrorKind::BoardTile.error().quote("found", characters::trim(text));
                error.number("row", row + 1).number("column", column + 1)
            })?;
        }
    }
    Ok(board)
}

/// Reads a board whose tiles are at most `largest`.
pub fn board(text: &str, largest: u64) -> Result<Board> {
    let plain = |c| match characters::half_width(c) {
        ';' => ',',
        '\r' => '\n',
        other => other,
    };
    let text: String = text.chars().map(plain).collect();
    let row_mark = if text.contains('/') { '/' } else { '\n' };
    let sheet = if row_mark == '\n' { sheet_rows(&text) } else { None };
    let rows = sheet.unwrap_or_else(|| {
        let rows = text.split(row_mark).map(|row| {
            let commas = row.contains(',');
            let cells = row.split(|c| if commas { c == ',' } else { characters::is_space(c) });
            cells.filter(|cell| commas || !cell.is_empty()).map(str::to_owned).collect::<Vec<_>>()
        });
        rows.filter(|cells| row_mark == '/' || !cells.is_empty()).collect()
    });
    from_rows(&rows, largest)
}

/// The lines of a spreadsheet, whose empty cells are blank. `None` if the text is typed with spaces.
fn sheet_rows(text: &str) -> Option<Vec<Vec<String>>> {
    let mark = [',', '\t'].into_iter().find(|&mark| text.contains([mark]))?;
    let lines = text.lines().filter(|line| line.contains([mark]) || !characters::trim(line).is_empty());
    let rows: Vec<Vec<&str>> = lines.map(|line| line.split(mark).map(characters::trim).collect()).collect();
    let is_spaced = rows.iter().flatten().any(|cell| cell.contains(characters::is_space));
    // Uneven tabs at the ends of lines are strays. Between two numbers they stand for a cell.
    let has_gap = text.lines().any(|line| characters::trim(line).split('\t').skip(1).any(str::is_empty));
    let is_even = rows.windows(2).all(|pair| pair[0].len() == pair[1].len());
    let filled = |cell: &&str| if cell.is_empty() { "0" } else { cell }.to_owned();
    (!is_spaced && (is_even || has_gap))
        .then(|| rows.iter().map(|row| row.iter().map(filled).collect()).collect())
}

impl FromStr for Board {
    type Err = Error;

    /// Reads rows joined by `/` and cells by `,`. A grid pasted as lines, with spaces or tabs
    /// between its cells, reads the same, and a spreadsheet's blank cells are empty.
    fn from_str(text: &str) -> Result<Self> {
        board(text, LARGEST_GIVEN)
    }
}
