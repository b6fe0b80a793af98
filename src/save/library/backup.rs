//! A backup: every achievement and every game that is not deleted, in one text.

use super::Library;
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer, damaged};
use crate::format::envelope::{self, Decoded};
use crate::format::file::BACKUP;
use crate::save::bests::{Best, Career};
use crate::save::day::Day;
use crate::save::extras::Shelf;
use crate::save::legacy;
use crate::save::saved_game::SavedGame;
use crate::save::stars::Stars;
use crate::save::value::{Item, Value};

fn write<'a, T: Value + 'a>(out: &mut Writer, values: impl IntoIterator<Item = &'a T>) {
    for contents in values.into_iter().map(T::contents) {
        out.require(contents.version());
        out.text(T::KIND);
        out.number(contents.version() as u64);
        out.count(contents.as_bytes().len());
        out.bytes(contents.as_bytes());
    }
}

impl Library {
    /// The text of a backup.
    pub fn backup(&self) -> String {
        let mut out = Writer::default();
        out.require(Version::Three);
        write(&mut out, self.bests.values());
        write(&mut out, self.career.values());
        write(&mut out, self.days.values());
        write(&mut out, self.stars.values());
        write(&mut out, self.shelved(Shelf::Kept));
        envelope::encode(BACKUP, &out)
    }
}

/// A backup's achievements and its games, which are not replayed yet.
pub(super) fn read(contents: &Decoded) -> Result<(Vec<Item>, Vec<SavedGame>)> {
    let mut reader = contents.reader();
    if contents.version < Version::Three {
        return legacy::read_backup(&mut reader);
    }
    let (mut achievements, mut games) = (Vec::new(), Vec::new());
    while !reader.rest().is_empty() {
        let (kind, version, length) = (reader.text()?, Version::numbered(reader.number()?), reader.count()?);
        let value = &mut Reader::new(reader.bytes(length)?, version.map_or_else(damaged, Ok)?);
        match kind {
            Best::KIND => achievements.push(Best::read(value)?.item()),
            Career::KIND => achievements.push(Career::read(value)?.item()),
            Day::KIND => achievements.push(Day::read(value)?.item()),
            Stars::KIND => achievements.push(Stars::read(value)?.item()),
            SavedGame::KIND => games.push(SavedGame::read(value)?),
            _ => return damaged(),
        }
    }
    Ok((achievements, games))
}
