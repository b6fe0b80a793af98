//! Telling by its content what a file or a pasted text is.

use super::envelope::{self, Decoded, MARK};
use super::link::{Link, Target};
use super::other_games::{self, unknown_format};
use super::pasted::{self, only};
use super::scanner::Scanner;
use super::{characters, options, record, verse};
use crate::engine::board::Board;
use crate::engine::game::Game;
use crate::error::{Error, ErrorKind, Result};
use std::borrow::Cow;

/// The kind of a backup's envelope.
pub const BACKUP: &str = "backup";
const LARGEST_FILE: usize = 16 << 20;
/// No game gives up its moves, so a backup can outgrow any other file.
const LARGEST_BACKUP: usize = 128 << 20;
const LARGEST_BOARD_FILE: usize = 1 << 17;
/// How the files of gzip and zip start.
const PACKED: [&[u8]; 2] = [b"\x1f\x8b", b"PK\x03\x04"];

/// What a file holds.
pub enum Contents {
    Game(Box<Game>),
    Backup(Decoded),
    Link(Box<Link>),
}

pub fn read(file: &[u8]) -> Result<Contents> {
    let is_backup = || decode(&file[..file.len().min(256)]).contains("flag2048.backup.");
    if file.len() > LARGEST_BACKUP || (file.len() > LARGEST_FILE && !is_backup()) {
        return Err(ErrorKind::FileTooLarge.error());
    }
    let text = decode(file);
    // A message may start as another format does, so what is ours is looked for whatever went wrong.
    match by_its_start(unfenced(&text), file) {
        Ok(game) => Ok(Contents::Game(Box::new(game))),
        Err(error) => find_ours(&text)?.ok_or(error),
    }
}

/// UTF-8, or the UTF-16 that a byte-order mark names. `encoding_rs` would add 130 KB of other encodings' tables.
fn decode(file: &[u8]) -> Cow<'_, str> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit))).into()
    };
    match file {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(file),
    }
}

/// Text copied from a chat may come in a code fence, whose first line can name a language.
fn unfenced(text: &str) -> &str {
    let fenced = characters::trim(text).strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    fenced.map_or(text, |inside| {
        inside.find('\n').and_then(|line_end| inside.get(line_end..)).unwrap_or(inside)
    })
}

/// Reads another program's game, or says what is wrong with a file that has nothing of ours in it.
fn by_its_start(text: &str, file: &[u8]) -> Result<Game> {
    let mut scanner = Scanner::new(text);
    match scanner.peek() {
        _ if PACKED.iter().any(|start| file.starts_with(start)) => Err(ErrorKind::Compressed.error()),
        _ if text.contains('\0') => Err(ErrorKind::NotUtf8.error()),
        None => Err(ErrorKind::FileEmpty.error()),
        Some('{') => other_games::read_original(text),
        Some('[') => other_games::read_flag_edition(text, 0),
        _ if scanner.eat(MARK) => Err(envelope::bad_heading(Scanner::new(text))),
        _ if scanner.eat("replay") => Err(ErrorKind::VerseOldForm.error()),
        _ if !scanner.word(|c| c.is_ascii_digit()).is_empty() && scanner.eat("x") => verse::read(text, file),
        _ if text.contains(char::REPLACEMENT_CHARACTER) => Err(ErrorKind::NotUtf8.error()),
        _ => Err(bad_cell(text).unwrap_or_else(|| unknown_format(text))),
    }
}

/// What is wrong with a text that starts as a board does.
fn bad_cell(text: &str) -> Option<Error> {
    let is_first = |error: &Error| error.detail("row") == Some("1") && error.detail("column") == Some("1");
    board(text).err().filter(|error| error.kind() == ErrorKind::BoardTile && !is_first(error))
}

/// The backup, record or link in a text. With two that differ, we don't guess which was meant.
pub fn find_ours(text: &str) -> Result<Option<Contents>> {
    if let Some(backup) = only(envelope::find(BACKUP, text))? {
        return Ok(Some(Contents::Backup(backup)));
    }
    let link = pasted::link(text);
    let Some(record) = only(envelope::find(record::KIND, text))? else {
        return Ok(link?.map(|link| Contents::Link(Box::new(link))));
    };
    let game = match link.ok().flatten().map(|link| link.target) {
        Some(Target::Setup(_) | Target::Level(_)) => return Err(ErrorKind::SeveralGames.error()),
        Some(Target::Record(game)) => game,
        None => record::replay(&record)?,
    };
    Ok(Some(Contents::Game(Box::new(game))))
}

/// Reads a board's text, or a spreadsheet's cells.
pub fn board(text: &str) -> Result<Board> {
    options::check_length(text)?;
    // CSV puts a cell in quotes, and must if its number has a comma.
    let is_cell = |index: usize, piece: &str| index % 2 == 1 && !piece.contains(['/', '\n']);
    let pieces = unfenced(text).split('"').enumerate();
    let unquoted = |(index, piece): (usize, &str)| {
        if is_cell(index, piece) { piece.replace(',', "") } else { piece.to_owned() }
    };
    pieces.map(unquoted).collect::<String>().parse()
}

/// The board, if that is all that a file holds.
pub fn board_in(file: &[u8]) -> Option<Board> {
    (file.len() <= LARGEST_BOARD_FILE).then(|| board(&decode(file)).ok())?
}

impl Game {
    /// Reads one game from a file's bytes, at its last position: our own record, a 2048Verse
    /// replay, the original 2048's `gameState`, or the JavaScript flag edition's board.
    ///
    /// The text is UTF-8, or UTF-16 with a byte-order mark, and mail may have wrapped or quoted it.
    /// Our record may stand among other words. A file over 16 MiB or a game over 2,000,000 moves is
    /// refused.
    pub fn import(file: &[u8]) -> Result<Self> {
        match read(file)? {
            Contents::Game(game) => Ok(*game),
            Contents::Backup(_) => Err(ErrorKind::NotOneGame.error()),
            Contents::Link(_) => Err(unknown_format(&decode(file))),
        }
    }
}
