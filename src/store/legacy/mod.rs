//! What releases 1.0 to 1.2 stored, in formats 1 to 3, read as today's values.
//!
//! Reading changes nothing, and gives the same each time, so a migration that is cut short is simply
//! made again. The old values are cleared only once the archive has everything.

mod backup;
mod carry_over;
mod days;
mod levels;
mod log;
mod values;

pub(crate) use backup::read_backup;

use super::bests::{Best, Career};
use super::clock::Clock;
use super::day::Day;
use super::local::{Storage, game_key, quarantine};
use super::marks::Shelf;
use super::saved_game::{Arrival, SavedGame};
use super::seats::Seats;
use super::value::{self, Item, Value};
use crate::error::{Error, ErrorKind};
use crate::format::bytes::Version;
use crate::format::envelope;
use levels::{ATTEMPT, Prefs};
use values::{HEAD, OldGames, PAGE, RESULTS, Stored, Values};

/// Whether the game to put in play is an earlier release's, or another 2048's.
pub fn comes_first(storage: &dyn Storage) -> bool {
    match storage.get(&Seats::default().key()) {
        Some(text) => envelope::decode(Seats::KIND, &text).is_ok_and(|seats| seats.version < Version::Four),
        None => carry_over::is_possible(storage),
    }
}

/// Whether localStorage still holds games of an earlier release.
pub fn remains(storage: &dyn Storage) -> bool {
    storage.keys().iter().any(|key| [HEAD, PAGE, RESULTS, ATTEMPT].contains(&value::split(key).0))
}

/// All that an earlier release left.
pub struct Legacy {
    /// The achievements that only its log or its preferences hold and its levels, then its games, newest first.
    pub items: Vec<Item>,
    /// What must be in localStorage before play begins: the seated games, and last the seats.
    pub first: Vec<Item>,
    /// What the player must be told.
    pub notices: Vec<Error>,
    /// The values as they were read, and the keys of those that are damaged.
    values: Values,
    damaged: Vec<String>,
    /// The stamp of the last batch of the log that was read.
    stamp: u64,
}

impl Legacy {
    /// Reads localStorage, and the batches of release 1.1's log in IndexedDB, oldest first.
    pub fn read(storage: &dyn Storage, log: &[Vec<u8>], clock: Clock) -> Self {
        let keys = storage.keys().into_iter().filter(|key| !value::split(key).0.is_empty());
        let values: Values = keys.filter_map(|key| storage.get(&key).map(|text| (key, text))).collect();
        let Stored { mut games, damaged } = values::read_games(&values);
        let mut notices = Vec::from_iter((!damaged.is_empty()).then(|| ErrorKind::SaveUnreadable.error()));

        let (logged, stamp) = log::replay(&values, log);
        if logged != values {
            games = after_log(games, values::read_games(&logged).games);
        }
        let is_achievement = |key: &str| [Best::KIND, Career::KIND, Day::KIND].contains(&value::split(key).0);
        let is_news = |(key, text): &Item| is_achievement(key) && values.get(key) != Some(text);
        let mut items = Vec::from_iter(logged.clone().into_iter().filter(is_news));

        let mut seats = logged.get(&Seats::default().key()).and_then(|text| Seats::decode(text).ok());
        let mut games = Vec::from_iter(games.into_values().map(|old| old.saved));
        if seats.is_none() && games.is_empty() {
            for saved in carry_over::read(storage, clock, &mut items, &mut notices) {
                seats.get_or_insert_default().put_in_play(&saved.entry.id);
                games.push(saved);
            }
        }
        games.sort_by_key(|saved| std::cmp::Reverse(saved.entry.updated));

        items.extend(games.iter().filter_map(days::day_of));

        let prefs = Prefs::read(&values);
        let on_board = prefs.level().filter(|_| comes_first(storage));
        let attempts = levels::read_attempts(&values, &prefs, on_board.as_ref(), clock);
        items.extend(attempts.iter().map(Value::item).chain([prefs.skills().item()]));

        let mut first = items.clone();
        if let Some(seats) = &mut seats {
            games.iter().for_each(|saved| seats.admit(&saved.entry));
            let is_on_board = |saved: &&SavedGame| {
                saved.entry.level_id() == on_board.as_ref().map(|level| level.id.as_str())
            };
            let underneath =
                values.get(&game_key(&seats.in_play)).and_then(|text| SavedGame::decode(text).ok());
            if let Some((underneath, attempt)) = underneath.zip(attempts.iter().find(is_on_board)) {
                seats.switch(&underneath.entry, &attempt.entry);
                seats.counter += 1;
            }
            first.extend(
                games.iter().filter(|saved| seats.ids().any(|id| id == saved.entry.id)).map(Value::item),
            );
            first.push(seats.item());
        }
        items.extend(games.iter().filter(|saved| !saved.entry.marks.untouched).map(Value::item));
        Self { items, first, notices, values, damaged, stamp }
    }

    /// Removes the old values, and quarantines the damaged ones. A game that has changed since it
    /// was read stays, for the next migration.
    pub fn clear(&self, storage: &mut dyn Storage) {
        // The log must not be made again over values that are partly gone.
        if self.stamp > log::stamp(&self.values) {
            storage.set(&log::stamp_key(), &self.stamp.to_string());
        }
        for kind in [HEAD, RESULTS, PAGE, ATTEMPT, "warning"] {
            for (key, text) in self.values.iter().filter(|(key, _)| value::split(key).0 == kind) {
                let owner = values::owner(key);
                let is_spent = storage.get(key).as_ref() == Some(text)
                    && (kind != PAGE || storage.get(&owner).is_none());
                if is_spent && (!self.damaged.contains(&owner) || quarantine(storage, key, text)) {
                    storage.remove(key);
                }
            }
        }
    }
}

/// The games as the log leaves them. One that it no longer has was deleted.
fn after_log(stored: OldGames, mut logged: OldGames) -> OldGames {
    let mut games = OldGames::new();
    for (id, mut before) in stored {
        let mut after = logged.remove(&id).unwrap_or_else(|| {
            let mut deleted = before.clone();
            deleted.saved.entry.marks.shelf = Shelf::Deleted;
            deleted
        });
        let is_unchanged = after.saved.item() == before.saved.item();
        let is_changed_on_purpose =
            after.saved.moves == before.saved.moves || after.rewrites > before.rewrites;
        match before.saved.compare(&after.saved) {
            _ if is_changed_on_purpose && !is_unchanged => after.saved.descend_from(&before.saved),
            Arrival::Later => after.saved.descend_from(&before.saved),
            // A clock that was set back has left the log behind.
            Arrival::Known => after = before,
            Arrival::Forked => {
                before.saved.fork();
                games.insert(before.saved.name(), before);
            }
        }
        games.insert(id, after);
    }
    games.extend(logged);
    games
}
