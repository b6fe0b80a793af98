//! Which game is in play, and which unfinished ones wait for a button. All tabs
//! share this. These games stay in localStorage, so that they open at once.

use super::entry::{Entry, Origin, read_id};
use super::marks::Shelf;
use super::value::Value;
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer};
use crate::format::keys::Word;
use crate::{Rules, Status};

/// The seat of the unfinished linked puzzle.
const PUZZLE: &str = "puzzle";
/// The seat of the game that a level or a linked puzzle has taken the board from.
pub(crate) const UNDERNEATH: &str = "underneath";
/// The seat of the won game that the game in play is an undone copy of.
pub(crate) const WON: &str = "won";

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Seats {
    /// Counts the changes, to tell the later of two copies.
    pub counter: u64,
    pub in_play: String,
    /// Each seat's name and its game's id, the one that was left last first.
    waiting: Vec<(String, String)>,
    /// The rules of the last dealt game that has left play.
    pub dealt: Option<Rules>,
}

/// A linked puzzle has the puzzles' seat, and any other game its mode's. An import has none, and a level needs none.
pub(crate) fn seat_of(entry: &Entry) -> Option<&'static str> {
    let seat = if entry.is_exercise() { PUZZLE } else { entry.rules.mode().word() };
    (entry.origin != Origin::Imported && entry.level_id().is_none()).then_some(seat)
}

fn can_go_on(entry: &Entry) -> bool {
    let is_kept = entry.marks.shelf == Shelf::Kept && !entry.marks.untouched;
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

    /// Puts a game in play, and seats the one that it follows.
    pub fn switch(&mut self, old: &Entry, next: &Entry) {
        self.put_in_play(&next.id);
        self.waiting.retain(|(seat, _)| seat != WON && (seat != UNDERNEATH || next.is_exercise()));
        if let Some(seat) = self.seat_for(old) {
            self.seat(seat, &old.id);
        }
        if next.is_exercise() && !old.is_exercise() {
            self.seat(UNDERNEATH, &old.id);
        }
        if old.origin.counts() {
            self.dealt = Some(old.rules);
        }
    }

    /// Seats a game in place of any other.
    pub fn seat(&mut self, seat: &str, id: &str) {
        self.waiting.retain(|(name, _)| name != seat);
        self.waiting.insert(0, (seat.to_owned(), id.to_owned()));
    }

    /// Seats a game from elsewhere if its seat is free, and unseats one that can't go on.
    pub fn admit(&mut self, entry: &Entry) {
        match self.seat_for(entry) {
            Some(seat) if self.waiting_in(seat).is_none() => {
                self.waiting.push((seat.to_owned(), entry.id.clone()))
            }
            Some(_) => {}
            None => self.waiting.retain(|(seat, id)| *id != entry.id || seat == UNDERNEATH),
        }
    }

    fn seat_for(&self, entry: &Entry) -> Option<&'static str> {
        seat_of(entry).filter(|_| can_go_on(entry) && entry.id != self.in_play)
    }
}

impl Value for Seats {
    /// Every release looks here before each move, so an old one's open tab finds a newer format and stops writing.
    const KIND: &str = "current";

    fn name(&self) -> String {
        "game".to_owned()
    }

    fn write(&self, out: &mut Writer) {
        out.text(&self.in_play);
        out.number(self.counter);
        out.list(&self.waiting, |(seat, id), out| {
            out.text(seat);
            out.text(id);
        });
        out.optional(self.dealt, Writer::rules);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let in_play = read_id(reader)?;
        if reader.version() < Version::Three {
            return Ok(Self { in_play, ..Self::default() });
        }
        let counter = reader.count()? as u64;
        let mut waiting = reader.list(|reader| Ok((reader.text()?.to_owned(), read_id(reader)?)))?;
        // Release 1.2 seated each daily by its mode and date. Such a game is now resumed from My games.
        waiting.retain(|(seat, _)| !seat.contains(' '));
        let dealt = if reader.version() < Version::Four { None } else { reader.optional(Reader::rules)? };
        Ok(Self { counter, in_play, waiting, dealt })
    }
}
