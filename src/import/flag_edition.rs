//! The board that the JavaScript flag edition keeps in localStorage. It does not mark its flags.

use super::json::Json;
use crate::error::Result;
use crate::{Board, Game, Mode, Tile};

pub(crate) fn read(text: &str, score: u64) -> Result<Game> {
    let json = Json::parse(text)?;
    let mut rows = Vec::new();
    for row in &json.items {
        rows.push(row.items.iter().map(|cell| cell.word.as_str()).collect());
    }
    let mut board = Board::from_rows(&rows, true)?;
    // With no odd value to give the flag away, it is the largest tile that could have been dealt.
    for value in [2048, 1024] {
        let place = board.cells().iter().position(|&cell| cell == Some(Tile::new(value, false)));
        if let Some(place) = place.filter(|_| !board.has_flag()) {
            board.places[place] = Some(Tile::new(value, true));
        }
    }
    super::resume(Mode::Siege, board, score)
}
