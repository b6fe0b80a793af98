//! Telling by its content what a file or a pasted text is.

use super::envelope::{self, Decoded, MARK};
use super::link::{Link, Target};
use super::other_games::{self, unknown_format};
use super::pasted::{self, Message, only};
use super::scanner::Scanner;
use super::{encoding, record, verse};
use crate::engine::game::Game;
use crate::error::{ErrorKind, Result};

/// The kind of a backup's envelope.
pub const BACKUP: &str = "backup";

/// What a file holds.
pub enum Contents {
    Game(Box<Game>),
    Backup(Decoded),
    Link(Box<Link>),
}

pub fn read(file: &[u8]) -> Result<Contents> {
    let text = encoding::decode(file)?;
    // A message may start as another format does, so what is ours is looked for whatever went wrong.
    match by_its_start(&text) {
        Ok(game) => Ok(Contents::Game(Box::new(game))),
        Err(error) => find_ours(&text)?.ok_or(error),
    }
}

/// Reads another program's game, or says what is wrong with a text that has nothing of ours in it.
fn by_its_start(text: &str) -> Result<Game> {
    let mut scanner = Scanner::new(text);
    match scanner.peek() {
        None => Err(ErrorKind::FileEmpty.error()),
        Some('{') => other_games::read_original(text),
        Some('[') => other_games::read_flag_edition(text, 0),
        _ if scanner.eat(MARK) => Err(envelope::bad_heading(Scanner::new(text))),
        _ if scanner.eat("replay") => Err(ErrorKind::VerseOldForm.error()),
        _ if !scanner.word(|c| c.is_ascii_digit()).is_empty() && scanner.eat("x") => verse::read(text),
        _ => Err(unknown_format(text)),
    }
}

/// The backup, record or link in a text. With two that differ, we don't guess which was meant.
pub fn find_ours(text: &str) -> Result<Option<Contents>> {
    let text = &*pasted::without_html(text);
    if let Some(backup) = only(envelope::find(BACKUP, text))? {
        return Ok(Some(Contents::Backup(backup)));
    }
    let message = Message::new(text);
    let link = message.marked_link();
    let Some(record) = only(envelope::find(record::KIND, text))? else {
        let link = link?.map_or_else(|| message.unmarked_link(), |link| Ok(Some(link)))?;
        return Ok(link.map(|link| Contents::Link(Box::new(link))));
    };
    let game = match link.ok().flatten().map(|link| link.target) {
        Some(Target::Setup(_) | Target::Level(_)) => return Err(ErrorKind::SeveralGames.error()),
        Some(Target::Record(game)) => game,
        None => record::replay(&record)?,
    };
    Ok(Some(Contents::Game(Box::new(game))))
}

impl Game {
    /// Reads one game from a file's bytes, at its last position: our own record, a 2048Verse
    /// replay, the original 2048's `gameState`, or the JavaScript flag edition's board.
    ///
    /// The text may be in UTF-8, UTF-16 or Latin-1, and wrapped or quoted by a mail program. Our
    /// record may stand among other words. A file over 16 MiB or a game over 2,000,000 moves is refused.
    pub fn import(file: &[u8]) -> Result<Self> {
        match read(file)? {
            Contents::Game(game) => Ok(*game),
            Contents::Backup(_) => Err(ErrorKind::NotOneGame.error()),
            Contents::Link(_) => Err(unknown_format(&encoding::decode(file)?)),
        }
    }
}
