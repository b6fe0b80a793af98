//! What two other 2048s keep in localStorage, as JSON: the original, and the JavaScript flag edition.

use super::record::LARGEST_START_SCORE;
use super::scanner::Scanner;
use super::{board_text, typed};
use crate::engine::board::Board;
use crate::engine::game::{Game, Start};
use crate::engine::rules::{Mode, Rules};
use crate::engine::setup::Setup;
use crate::engine::tile::{LARGEST_GIVEN, Tile};
use crate::error::{Error, ErrorKind, Result};
use serde_json::Value;

/// Over a hundred times the longest saved board. A longer text is some other file.
const LONGEST_JSON: usize = 1 << 20;

pub fn unknown_format(text: &str) -> Error {
    ErrorKind::UnknownFormat.error().quote("found", typed::trim(text))
}

fn bad_field(name: &str) -> Error {
    ErrorKind::BadField.error().with("field", name)
}

/// Parses JSON that a mail program may have wrapped or quoted, if it has this `mark` in it.
fn parse(text: &str, mark: &str) -> Result<Value> {
    let json: String = Scanner::new(text).collect();
    if json.len() > LONGEST_JSON || !json.contains(mark) {
        return Err(unknown_format(text));
    }
    serde_json::from_str(&json).map_err(|error| {
        // The parser counts the bytes of the cleaned text. The player needs the place in their own.
        let mut scanner = Scanner::new(text);
        let before = json.char_indices().take_while(|(offset, _)| *offset < error.column()).count();
        scanner.by_ref().take(before).for_each(drop);
        scanner.error(ErrorKind::BadJson)
    })
}

/// A number's digits. Some tools write numbers as strings, or all of them with a point.
fn digits(value: &Value) -> String {
    match (value.as_str(), value.as_f64()) {
        (Some(text), _) => text.to_owned(),
        (_, Some(number)) if number.fract() == 0.0 => (number as i64).to_string(),
        _ => "…".to_owned(),
    }
}

/// A score as another program stored it.
pub fn score(text: &str) -> Option<u64> {
    typed::number(text).filter(|&score| score <= LARGEST_START_SCORE)
}

/// The original's `gameState`, as Classic. Another program's JSON is an `UnknownFormat`.
pub fn read_original(text: &str) -> Result<Game> {
    let state = parse(text, r#""cells""#)?;
    let columns = state["grid"]["cells"].as_array().ok_or_else(|| unknown_format(text))?;
    // It stores its cells column first.
    let mut rows = vec![Vec::new(); columns.len()];
    for column in columns {
        let cells = column.as_array().filter(|cells| cells.len() == rows.len());
        for (row, cell) in rows.iter_mut().zip(cells.ok_or_else(|| bad_field("cells"))?) {
            row.push(match cell {
                Value::Null => "0".to_owned(),
                tile => digits(tile.get("value").ok_or_else(|| bad_field("value"))?),
            });
        }
    }
    let score = score(&digits(&state["score"])).ok_or_else(|| bad_field("score"))?;
    resume(Mode::Classic, board_text::from_rows(&rows, LARGEST_GIVEN)?, score)
}

/// The flag edition's board, as Siege. It does not mark its flags.
pub fn read_flag_edition(text: &str, score: u64) -> Result<Game> {
    let json = parse(text, "[[")?;
    let cell = |value: &Value| match typed::number(&digits(value)) {
        Some(odd) if odd > 0 && !odd.is_power_of_two() => format!("F{odd}"),
        _ => digits(value),
    };
    let row = |row: &Value| Some(row.as_array()?.iter().map(cell).collect());
    let rows: Option<Vec<_>> = json.as_array().and_then(|rows| rows.iter().map(row).collect());
    let mut board = board_text::from_rows(&rows.ok_or_else(|| unknown_format(text))?, LARGEST_GIVEN)?;
    // With no odd value to give the flag away, it is the largest tile that could have been dealt.
    for value in [2048, 1024] {
        let place = board.cells().iter().position(|&cell| cell == Some(Tile::new(value, false)));
        if let Some(place) = place.filter(|_| !board.has_flag()) {
            board.places[place] = Some(Tile::new(value, true));
        }
    }
    resume(Mode::Siege, board, score)
}

/// A game that goes on from another program's board and score, with a new seed.
fn resume(mode: Mode, board: Board, score: u64) -> Result<Game> {
    let setup = Setup::given(Rules::of(mode, board.size()), None, board)?;
    Game::restore(Start { setup, score, script: Vec::new() }, &[])
}
