//! Telling by its content what a file or a pasted text is.

use super::envelope::MARK;
use super::other_games::{self, unknown_format};
use super::scanner::Scanner;
use super::{encoding, link, record, verse};
use crate::engine::game::Game;
use crate::error::{ErrorKind, Result};

/// What a file holds.
pub enum Contents {
    Game(Box<Game>),
    /// A backup's text.
    Backup(String),
    /// A link's fragment.
    Link(String),
}

pub fn read(file: &[u8]) -> Result<Contents> {
    let text = encoding::decode(file)?;
    let mut scanner = Scanner::new(&text);
    let game = match scanner.peek() {
        None => Err(ErrorKind::FileEmpty.error()),
        Some('{') => other_games::read_original(&text),
        Some('[') => other_games::read_flag_edition(&text, 0),
        _ if scanner.eat(MARK) => match scanner.eat("backup") {
            true => return Ok(Contents::Backup(text)),
            false => record::read(&text),
        },
        _ if scanner.eat("replay") => Err(ErrorKind::VerseOldForm.error()),
        _ if !scanner.word(|c| c.is_ascii_digit()).is_empty() && scanner.eat("x") => verse::read(&text),
        _ => Err(unknown_format(&text)),
    };
    match game {
        Ok(game) => Ok(Contents::Game(Box::new(game))),
        Err(error) if error.kind() != ErrorKind::UnknownFormat => Err(error),
        Err(error) => link::find(&text).map(|fragment| Contents::Link(fragment.to_owned())).ok_or(error),
    }
}

impl Game {
    /// Reads one game from a file's bytes, at its last position: our own record, a 2048Verse
    /// replay, the original 2048's `gameState`, or the JavaScript flag edition's board.
    ///
    /// The text may be in UTF-8, UTF-16 or Latin-1, and wrapped or quoted by a mail program. A
    /// file over 16 MiB or a game over 2,000,000 moves is refused.
    pub fn import(file: &[u8]) -> Result<Self> {
        match read(file)? {
            Contents::Game(game) => Ok(*game),
            Contents::Backup(_) => Err(ErrorKind::NotOneGame.error()),
            Contents::Link(fragment) => Err(unknown_format(&fragment)),
        }
    }
}
