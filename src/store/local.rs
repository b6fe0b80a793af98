//! localStorage, as a place where values merge. It may refuse any write, and other tabs write to it too.

use super::achievement::Achievement;
use super::bests::{Best, Career};
use super::day::Day;
use super::saved_game::{Arrival, SavedGame};
use super::seats::Seats;
use super::skills::Skills;
use super::stars::Stars;
use super::value::{self, Item, Value};
use crate::error::{Error, ErrorKind, Result};
use crate::format::envelope::checksum;

/// The kinds of value that the archive has a copy of.
const ARCHIVED: [&str; 7] =
    [Seats::KIND, SavedGame::KIND, Best::KIND, Career::KIND, Day::KIND, Stars::KIND, Skills::KIND];

const HANDED_OVER: &str = "flag2048.archive.used";

/// Text under keys, as localStorage keeps it. Each write is whole or not made at all.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if the storage is blocked or full.
    fn set(&mut self, key: &str, text: &str) -> bool;
    /// Forgets a key.
    fn remove(&mut self, key: &str);
    /// Every key, other pages' too. It is slow, so no move and no new game asks for it.
    fn keys(&self) -> Vec<String>;
}

pub(crate) fn game_key(id: &str) -> String {
    value::key(SavedGame::KIND, id)
}

/// Moves a text that can't be read out of the way, unchanged. Returns whether its copy was written.
pub(crate) fn quarantine(storage: &mut dyn Storage, key: &str, text: &str) -> bool {
    storage.set(&value::key("unreadable", &format!("{}.{key}", checksum(text.as_bytes()))), text)
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// Set once the game in play is found to be a newer release's. Every write is then refused.
    pub is_read_only: bool,
    /// The writes that were refused. This tab reads them as if they had been made.
    refused: Vec<Item>,
    /// The keys whose texts the archive may lack, in order.
    unarchived: Vec<String>,
    /// What the player has yet to be told.
    pub notices: Vec<Error>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            is_read_only: false,
            refused: Vec::new(),
            unarchived: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub fn tell(&mut self, notice: Error) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn refused(&self, key: &str) -> Option<&String> {
        self.refused.iter().find(|item| item.0 == key).map(|(_, text)| text)
    }

    pub fn has_refused(&self) -> bool {
        !self.refused.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.refused(key).cloned().or_else(|| self.storage.get(key))
    }

    /// The keys of the games, the achievements and the seats.
    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| ARCHIVED.contains(&value::split(key).0) && self.refused(key).is_none());
        keys.extend(self.refused.iter().map(|(key, _)| key.clone()));
        keys
    }

    pub fn put(&mut self, item: Item) {
        self.put_unless(false, item);
    }

    /// The seats wait for the game in play, so that storage never names a game that it lacks.
    pub fn put_seats(&mut self, seats: &Seats) {
        self.put_unless(self.refused(&game_key(&seats.in_play)).is_some(), seats.item());
    }

    fn put_unless(&mut self, must_wait: bool, (key, text): Item) {
        self.refused.retain(|item| item.0 != key);
        self.mark_unarchived(&key);
        if must_wait || self.is_read_only || !self.storage.set(&key, &text) {
            self.refused.push((key, text));
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.refused.retain(|item| item.0 != key);
        if !self.is_read_only {
            self.storage.remove(key);
        }
    }

    /// Removes a game that the archive has, and notes that localStorage no longer has them all.
    pub fn hand_over(&mut self, key: &str) {
        self.remove(key);
        self.unarchived.retain(|other| other != key);
        if !self.has_handed_over() {
            self.storage.set(HANDED_OVER, "yes");
        }
    }

    pub fn has_handed_over(&self) -> bool {
        self.storage.get(HANDED_OVER).is_some()
    }

    /// For an archive that is found empty. Returns whether it had any game that localStorage lacks.
    pub fn forget_handing_over(&mut self) -> bool {
        let has_lost_games = self.has_handed_over();
        self.remove(HANDED_OVER);
        has_lost_games
    }

    pub fn mark_unarchived(&mut self, key: &str) {
        if let Err(place) = self.unarchived.binary_search_by(|known| known.as_str().cmp(key)) {
            self.unarchived.insert(place, key.to_owned());
        }
    }

    /// Takes the keys of the games, and the others too if `all`.
    pub fn take_unarchived(&mut self, all: bool) -> Vec<String> {
        let is_wanted =
            |key: &mut String| !self.is_read_only && (all || value::split(key).0 == SavedGame::KIND);
        self.unarchived.extract_if(.., is_wanted).collect()
    }

    /// Tries the refused writes again. They merge, since another tab may have written meanwhile.
    pub fn retry(&mut self) {
        let mut refused = std::mem::take(&mut self.refused);
        let seats = refused.iter().position(|(key, _)| value::split(key).0 == Seats::KIND);
        let seats = seats.map(|place| refused.remove(place));
        for (key, text) in refused.into_iter().chain(seats) {
            let was_archived = !self.unarchived.contains(&key);
            if self.storage.get(&key).is_none() && value::split(&key).0 != Seats::KIND {
                self.put((key.clone(), text.clone()));
            } else {
                _ = self.merge(&key, &text);
            }
            if was_archived && self.get(&key) == Some(text) {
                self.unarchived.retain(|other| *other != key);
            }
        }
    }

    /// A damaged value is quarantined, and then counts as missing. An error means that the key is not
    /// ours to write: its value is a newer release's, or is damaged and could not be moved.
    pub fn read<T: Value>(&mut self, key: &str) -> Result<Option<T>> {
        let Some(text) = self.get(key) else { return Ok(None) };
        T::decode(&text).map(Some).or_else(|cause| {
            self.quarantine(key, &text, cause)?;
            self.remove(key);
            Ok(None)
        })
    }

    /// Tells the player of a text that can't be read, and keeps a copy. Fails if the text must stay where it is.
    pub fn quarantine(&mut self, key: &str, text: &str, cause: Error) -> Result<()> {
        if cause.kind() == ErrorKind::NewerFormat || self.is_read_only {
            return Err(cause);
        }
        self.tell(ErrorKind::SaveUnreadable.error());
        if quarantine(&mut *self.storage, key, text) { Ok(()) } else { Err(cause) }
    }

    /// Merges a text of any kind with the one that is here. Fails if it can't be read.
    pub fn merge(&mut self, key: &str, text: &str) -> Result<()> {
        match value::split(key).0 {
            SavedGame::KIND => _ = self.merge_game(SavedGame::decode(text)?),
            Best::KIND => _ = self.raise(Best::decode(text)?),
            Career::KIND => _ = self.raise(Career::decode(text)?),
            Day::KIND => _ = self.raise(Day::decode(text)?),
            Stars::KIND => _ = self.raise(Stars::decode(text)?),
            Skills::KIND => _ = self.raise(Skills::decode(text)?),
            Seats::KIND => {
                let seats = Seats::decode(text)?;
                let here = self.read::<Seats>(key);
                if self.is_read_only
                    || here.is_ok_and(|here| here.is_none_or(|here| here.counter <= seats.counter))
                {
                    self.put_seats(&seats);
                }
            }
            _ => return Err(ErrorKind::NewerFormat.error()),
        }
        Ok(())
    }

    /// Returns the copy that now stands for this game: itself, a later one, or itself as a fork.
    pub fn merge_game(&mut self, mut arriving: SavedGame) -> SavedGame {
        loop {
            match self.read::<SavedGame>(&arriving.key()) {
                Ok(None) => break,
                Ok(Some(here)) => match here.compare(&arriving) {
                    Arrival::Known => return here,
                    Arrival::Later => break,
                    Arrival::Forked => arriving.fork(),
                },
                Err(_) => arriving.fork(),
            }
        }
        self.put(arriving.item());
        arriving
    }

    /// Merges an achievement in, and returns the outcome. With a blank one, this only reads.
    pub fn raise<T: Achievement>(&mut self, achievement: T) -> T {
        let Ok(here) = self.read::<T>(&achievement.key()) else { return achievement };
        let here = here.unwrap_or_else(|| achievement.blank());
        let mut merged = here.clone();
        merged.merge(&achievement);
        if merged != here {
            self.put(merged.item());
        }
        merged
    }
}
