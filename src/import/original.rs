//! The `gameState` that the original 2048 keeps in localStorage.

use super::json::{Json, bad_field};
use crate::error::Result;
use crate::{Board, Game, Mode};

pub(crate) fn read(text: &str) -> Result<Game> {
    let state = Json::parse(text)?;
    // The original stores its cells column first.
    let columns = &state.field("grid")?.field("cells")?.items;
    let mut rows = vec![Vec::new(); columns.len()];
    for column in columns {
        if column.items.len() != rows.len() {
            return Err(bad_field("cells"));
        }
        for (row, cell) in rows.iter_mut().zip(&column.items) {
            row.push(if cell.word == "null" { "0" } else { cell.field("value")?.word.as_str() });
        }
    }
    let score = super::score(&state.field("score")?.word).ok_or_else(|| bad_field("score"))?;
    super::resume(Mode::Classic, Board::from_rows(&rows, false)?, score)
}
