//! Files: telling by its content what a file is, and reading other games' formats.

mod encoding;
pub(crate) mod flag_edition;
mod json;
pub(crate) mod original;
mod verse;

use crate::error::{ErrorKind, Result};
use crate::game::{Game, Start};
use crate::options::Options;
use crate::record::{self, LARGEST_START_SCORE, envelope::MARK};
use crate::rules::{Mode, Rules};
use crate::scanner::Scanner;
use crate::{Board, typed};
pub(crate) use encoding::decode;

/// The key that carries a whole game in a link.
const LINK_KEY: &str = "game=";

impl Game {
    /// Reads one game from a file's bytes, at its last position: our own record, a 2048Verse
    /// replay, the original 2048's `gameState`, or the JavaScript flag edition's board.
    ///
    /// The text may be in UTF-8, UTF-16 or Latin-1, and wrapped or quoted by a mail program. A
    /// file over 16 MiB or a game over 2,000,000 moves is refused.
    pub fn import(file: &[u8]) -> Result<Self> {
        read_game(&decode(file)?)
    }
}

pub(crate) fn is_backup(text: &str) -> bool {
    let mut scanner = Scanner::new(text);
    scanner.eat(MARK) && scanner.eat("backup")
}

/// What follows the `#` of a link. A shared link comes after a sentence.
pub(crate) fn link_fragment(text: &str) -> Option<&str> {
    match text.split_once("://") {
        Some((_, address)) => Some(address.split_once('#')?.1),
        None => typed::trim(text).strip_prefix('#'),
    }
}

/// The record in a link's fragment, if it holds a whole game.
pub(crate) fn linked_record(fragment: &str) -> Option<String> {
    let mut text = String::new();
    let mut rest = typed::trim(fragment);
    rest = rest.strip_prefix('#').unwrap_or(rest);
    while let Some((c, _)) = typed::take_char(&mut rest) {
        text.push(typed::half_width(c));
    }
    let (key, record) = text.split_at_checked(LINK_KEY.len())?;
    key.eq_ignore_ascii_case(LINK_KEY).then(|| record.trim_end_matches('&').to_owned())
}

pub(crate) fn read_game(text: &str) -> Result<Game> {
    let mut scanner = Scanner::new(text);
    match scanner.peek() {
        None => Err(ErrorKind::FileEmpty.error()),
        Some('{') => original::read(text),
        Some('[') => flag_edition::read(text, 0),
        _ if is_backup(text) => Err(ErrorKind::NotOneGame.error()),
        _ if scanner.eat(MARK) => record::read(text),
        _ if scanner.eat("replay") => Err(ErrorKind::VerseOldForm.error()),
        _ if !scanner.word(|c| c.is_ascii_digit()).is_empty() && scanner.eat("x") => verse::read(text),
        _ => Err(ErrorKind::UnknownFormat.error().quote("found", typed::trim(text))),
    }
}

/// A game that goes on from another program's board and score, with a new seed.
fn resume(mode: Mode, board: Board, score: u64) -> Result<Game> {
    let options = Options::new(Rules::of(mode, board.size()), None, Some(board))?;
    Game::restore(Start { options, score, script: Vec::new() }, &[])
}

/// A score as another program stored it.
pub(crate) fn score(text: &str) -> Option<u64> {
    typed::number(text).filter(|&score| score <= LARGEST_START_SCORE)
}
