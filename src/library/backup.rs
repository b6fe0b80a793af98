//! A backup: every achievement, every game that is not deleted and the page's settings, in one text.

use super::Library;
use crate::Status;
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer, damaged};
use crate::format::envelope::{self, Decoded};
use crate::format::file::BACKUP;
use crate::store::value::{Item, Value};
use crate::store::{Best, Career, Day, SavedGame, Shelf, Skills, Stars, legacy};

/// The settings that the player has chosen, in a text of the page's own.
struct Settings(String);

impl Value for Settings {
    const KIND: &str = "settings";

    fn name(&self) -> String {
        String::new()
    }

    fn write(&self, out: &mut Writer) {
        out.text(&self.0);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self(reader.text()?.to_owned()))
    }
}

/// What a backup holds. Its games are not replayed yet.
#[derive(Default)]
pub(super) struct Backup {
    pub achievements: Vec<Item>,
    pub games: Vec<SavedGame>,
    pub settings: String,
}

fn write<'a, T: Value + 'a>(out: &mut Writer, values: impl IntoIterator<Item = &'a T>) {
    for contents in values.into_iter().map(T::contents) {
        out.text(T::KIND);
        out.number(Version::LATEST as u64);
        out.count(contents.as_bytes().len());
        out.bytes(contents.as_bytes());
    }
}

impl Library {
    /// The text of a backup.
    pub fn backup(&self, settings: &str) -> String {
        let mut out = Writer::default();
        write(&mut out, [&Settings(settings.to_owned())]);
        write(&mut out, self.skills.values());
        write(&mut out, self.bests.values());
        write(&mut out, self.career.values());
        write(&mut out, self.days.values());
        write(&mut out, self.stars.values());
        write(&mut out, self.shelved(Shelf::Kept));
        let is_under_way = |SavedGame { entry, .. }: &&SavedGame| {
            entry.level_id().is_some() && entry.status == Status::Playing && entry.moves > 0
        };
        write(&mut out, self.games.values().filter(is_under_way));
        envelope::encode(BACKUP, &out)
    }
}

pub(super) fn read(contents: &Decoded) -> Result<Backup> {
    let mut reader = contents.reader();
    if contents.version < Version::Three {
        let (achievements, games) = legacy::read_backup(&mut reader)?;
        return Ok(Backup { achievements, games, ..Backup::default() });
    }
    let Backup { mut achievements, mut games, mut settings } = Backup::default();
    while !reader.rest().is_empty() {
        let (kind, version, length) = (reader.text()?, Version::numbered(reader.number()?), reader.count()?);
        let value = &mut Reader::new(reader.bytes(length)?, version.map_or_else(damaged, Ok)?);
        match kind {
            Best::KIND => achievements.push(Best::read(value)?.item()),
            Career::KIND => achievements.push(Career::read(value)?.item()),
            Day::KIND => achievements.push(Day::read(value)?.item()),
            Stars::KIND => achievements.push(Stars::read(value)?.item()),
            Skills::KIND => achievements.push(Skills::read(value)?.item()),
            Settings::KIND => settings = Settings::read(value)?.0,
            SavedGame::KIND => games.push(SavedGame::read(value)?),
            _ => return damaged(),
        }
    }
    Ok(Backup { achievements, games, settings })
}
