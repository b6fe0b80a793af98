//! Which game is in play, and which unfinished ones wait for a mode's button or the daily. All tabs
//! share this. These games stay in localStorage, so that they open at once.

use super::entry::{Entry, Origin, read_id};
use super::extras::Shelf;
use super::value::Value;
use crate::daily::Date;
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer};
use crate::format::keys::Word;
use crate::{Mode, Status};

/// Unfinished dailies before these are resumed from My games.
const MOST_DAILIES: usize = 14;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Seats {
    /// Counts the changes, to tell the later of two copies.
    pub counter: u64,
    pub in_play: String,
    /// Each seat's name and its game's id, the one that was left last first.
    waiting: Vec<(String, String)>,
}

pub(super) fn daily_seat(date: Date, mode: Mode) -> String {
    format!("{} {date}", mode.word())
}

/// A daily has a seat of its own, and any other game its mode's. An import has none.
pub(super) fn seat_of(entry: &Entry) -> Option<String> {
    let mode = entry.rules.mode();
    let seat = entry.daily().map_or_else(|| mode.word().to_owned(), |date| daily_seat(date, mode));
    (entry.origin != Origin::Imported).then_some(seat)
}

fn can_go_on(entry: &Entry) -> bool {
    let is_kept = entry.extras.shelf == Shelf::Kept && !entry.extras.untouched;
    is_kept && entry.has_moves && entry.status == Status::Playing
}

impl Seats {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.waiting.iter().map(|(_, id)| id.as_str()).chain([self.in_play.as_str()])
    }

    /// The id of the game that waits in a seat.
    pub fn waiting_in(&self, seat: &str) -> Option<&str> {
        self.waiting.iter().find(|(name, _)| name == seat).map(|(_, id)| id.as_str())
    }

    pub fn put_in_play(&mut self, id: &str) {
        self.waiting.retain(|(_, waiting)| waiting != id);
        id.clone_into(&mut self.in_play);
    }

    /// Seats a game that has just left play, in place of any other.
    pub fn take_back(&mut self, entry: &Entry) {
        if let Some(seat) = self.seat_for(entry) {
            self.waiting.retain(|(name, _)| *name != seat);
            self.waiting.insert(0, (seat, entry.id.clone()));
            self.trim();
        }
    }

    /// Seats a game from elsewhere if its seat is free, and unseats one that can't go on.
    pub fn admit(&mut self, entry: &Entry) {
        match self.seat_for(entry) {
            Some(seat) if self.waiting_in(&seat).is_none() => self.waiting.push((seat, entry.id.clone())),
            Some(_) => {}
            None => self.waiting.retain(|(_, id)| *id != entry.id),
        }
        self.trim();
    }

    fn seat_for(&self, entry: &Entry) -> Option<String> {
        seat_of(entry).filter(|_| can_go_on(entry) && entry.id != self.in_play)
    }

    fn trim(&mut self) {
        let mut dailies = 0;
        self.waiting.retain(|(seat, _)| {
            let is_daily = Mode::from_word(seat).is_none();
            dailies += usize::from(is_daily);
            !is_daily || dailies <= MOST_DAILIES
        });
    }
}

impl Value for Seats {
    /// Releases 1.0 and 1.1 look here before each move, so their open tabs find a newer format and stop writing.
    const KIND: &str = "current";

    fn name(&self) -> String {
        "game".to_owned()
    }

    fn write(&self, out: &mut Writer) {
        out.require(Version::Three);
        out.text(&self.in_play);
        out.number(self.counter);
        out.list(&self.waiting, |(seat, id), out| {
            out.text(seat);
            out.text(id);
        });
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let in_play = read_id(reader)?;
        if reader.version() < Version::Three {
            return Ok(Self { in_play, ..Self::default() });
        }
        let counter = reader.count()? as u64;
        let waiting = reader.list(|reader| Ok((reader.text()?.to_owned(), read_id(reader)?)))?;
        Ok(Self { counter, in_play, waiting })
    }
}
