//! The latest attempt at each level. It is no game of My games, so localStorage alone has it.

use super::store::Storage;
use super::value::{self, Value};
use crate::Direction;
use crate::campaign::{Attempt, Level};
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer};
use crate::format::envelope::checksum;

struct SavedAttempt {
    level: String,
    /// Of the level's option text, which a student may change.
    checksum: u64,
    is_helped: bool,
    cursor: usize,
    moves: Vec<Direction>,
}

impl Value for SavedAttempt {
    const KIND: &str = "attempt";

    fn name(&self) -> String {
        self.level.clone()
    }

    fn write(&self, out: &mut Writer) {
        out.require(Version::Three);
        out.text(&self.level);
        out.numbers(&[self.checksum, self.is_helped.into(), self.cursor as u64]);
        out.moves(&self.moves);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            level: reader.text()?.to_owned(),
            checksum: reader.number()?,
            is_helped: reader.yes_or_no()?,
            cursor: reader.count()?,
            moves: reader.moves()?,
        })
    }
}

fn checksum_of(level: &Level) -> u64 {
    checksum(level.options.as_bytes()).into()
}

/// Keeps an attempt in place of its level's last one. If storage refuses, it lasts until the page closes.
pub fn keep(storage: &mut dyn Storage, attempt: &Attempt) {
    let (level, game) = (attempt.level(), attempt.game());
    let (key, text) = SavedAttempt {
        level: level.id.to_owned(),
        checksum: checksum_of(level),
        is_helped: attempt.is_helped(),
        cursor: game.position().moves(),
        moves: game.moves().to_vec(),
    }
    .item();
    if game.moves().is_empty() && !attempt.is_helped() {
        storage.remove(&key)
    } else {
        _ = storage.set(&key, &text)
    }
}

/// A level's last attempt, unless it is damaged or was made on another board.
pub fn last(storage: &dyn Storage, level: &Level) -> Option<Attempt> {
    let saved = SavedAttempt::decode(&storage.get(&value::key(SavedAttempt::KIND, level.id))?).ok()?;
    let resume = || Attempt::resumed(level.clone(), &saved.moves, saved.cursor, saved.is_helped);
    (saved.checksum == checksum_of(level)).then(resume)?
}
