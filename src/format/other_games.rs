//! What two other 2048s keep in localStorage, as JSON: the original, and the JavaScript flag edition.

use super::record::LARGEST_START_SCORE;
use super::scanner::Scanner;
use super::{board_text, characters};
use crate::engine::board::Board;
use crate::engine::game::{Game, Start};
use crate::engine::mode::Mode;
use crate::engine::rules::Rules;
use crate::engine::setup::Setup;
use crate::engine::tile::{LARGEST_GIVEN, Tile};
use crate::error::{Error, ErrorKind, Result};
use hifijson::token::Lex;
use hifijson::{SliceLexer, value};
use std::borrow::Cow;

type Json<'a> = value::Value<&'a str, Cow<'a, str>>;

/// Over a hundred times the longest saved board. A longer text is some other file.
const LONGEST_JSON: usize = 1 << 20;
const DEEPEST_JSON: usize = 127;

pub fn unknown_format(text: &str) -> Error {
    ErrorKind::UnknownFormat.error().quote("found", characters::trim(text))
}

fn bad_field(name: &str) -> Error {
    ErrorKind::BadField.error().with("field", name)
}

/// Parses JSON that a mail program may have wrapped or quoted, if it looks like a save that we know.
fn parse<T>(text: &str, is_known: fn(&str) -> bool, read: impl FnOnce(&Json) -> Result<T>) -> Result<T> {
    let json: String = Scanner::new(text).collect();
    if json.len() > LONGEST_JSON || !is_known(&json) {
        return Err(unknown_format(text));
    }
    let mut lexer = SliceLexer::new(json.as_bytes());
    let parsed =
        lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(DEEPEST_JSON, next, lexer));
    read(&parsed.map_err(|_| {
        // The parser counts the bytes of the cleaned text. The player needs the place in their own.
        let (mut scanner, stop) = (Scanner::new(text), json.len() - lexer.as_slice().len());
        json.char_indices().take_while(|(offset, _)| *offset <= stop).for_each(|_| _ = scanner.next());
        scanner.error(ErrorKind::BadJson)
    })?)
}

fn field<'a>(object: &'a Json<'a>, name: &str) -> Option<&'a Json<'a>> {
    let Json::Object(fields) = object else { return None };
    fields.iter().rfind(|(key, _)| key == name).map(|(_, value)| value)
}

fn items<'a>(array: &'a Json<'a>) -> Option<&'a [Json<'a>]> {
    if let Json::Array(items) = array { Some(items) } else { None }
}

/// A number's digits. Some tools write numbers as strings, or all of them with a point.
fn digits<'a>(value: &'a Json) -> &'a str {
    match value {
        Json::String(text) => text,
        Json::Number((text, _)) => text.trim_end_matches('0').strip_suffix('.').unwrap_or(text),
        _ => "…",
    }
}

/// The names and the texts of a JSON object.
pub fn texts(json: &str) -> Vec<(String, String)> {
    let read = |object: &Json| {
        let Json::Object(fields) = object else { return Ok(Vec::new()) };
        Ok(fields.iter().map(|(name, value)| (name.to_string(), digits(value).to_owned())).collect())
    };
    parse(json, |_| true, read).unwrap_or_default()
}

/// A score as another program stored it.
pub fn score(text: &str) -> Option<u64> {
    characters::number(text).filter(|&score| score <= LARGEST_START_SCORE)
}

/// The original's `gameState`, as Classic. Another program's JSON is an `UnknownFormat`.
pub fn read_original(text: &str) -> Result<Game> {
    parse(text, |json| json.split('"').any(|word| word == "cells"), |state| original(state, text))
}

fn original(state: &Json, text: &str) -> Result<Game> {
    let columns = field(state, "grid").and_then(|grid| items(field(grid, "cells")?));
    let columns = columns.ok_or_else(|| unknown_format(text))?;
    // It stores its cells column first.
    let mut rows = vec![Vec::new(); columns.len()];
    for column in columns {
        let cells = items(column).filter(|cells| cells.len() == rows.len());
        for (row, cell) in rows.iter_mut().zip(cells.ok_or_else(|| bad_field("cells"))?) {
            row.push(match cell {
                Json::Null => "0".to_owned(),
                tile => digits(field(tile, "value").ok_or_else(|| bad_field("value"))?).to_owned(),
            });
        }
    }
    let score = field(state, "score").map(digits).and_then(score).ok_or_else(|| bad_field("score"))?;
    resume(Mode::Classic, board_text::from_rows(&rows, LARGEST_GIVEN)?, score)
}

/// The flag edition's board, as Siege. It does not mark its flags.
pub fn read_flag_edition(text: &str, score: u64) -> Result<Game> {
    let cell = |value: &Json| match characters::number(digits(value)) {
        Some(odd) if odd > 0 && !odd.is_power_of_two() => format!("F{odd}"),
        _ => digits(value).to_owned(),
    };
    let mut board = parse(
        text,
        |json| json.starts_with("[["),
        |json| {
            let mut rows = Vec::new();
            for row in items(json).ok_or_else(|| unknown_format(text))? {
                rows.push(items(row).ok_or_else(|| unknown_format(text))?.iter().map(cell).collect());
            }
            board_text::from_rows(&rows, LARGEST_GIVEN)
        },
    )?;
    // With no odd value to give the flag away, it is the largest tile that could have been dealt.
    for value in [2048, 1024] {
        let place = board.cells().iter().position(|&cell| cell == Some(Tile::new(value, false)));
        if let Some(place) = place.filter(|_| !board.has_flag()) {
            board.places[place] = Some(Tile::new(value, true));
        }
    }
    resume(Mode::Siege, board, score)
}

/// A game that goes on from another program's board and score.
fn resume(mode: Mode, board: Board, score: u64) -> Result<Game> {
    let setup = Setup::given(Rules::of(mode, board.size()), None, board)?;
    Game::restore(Start { setup, score, script: Vec::new() }.with_made_up_seed(), &[])
}
