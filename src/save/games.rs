//! All of a player's games and records, whether or not storage takes them.

use super::bests::{Best, CareerTile};
use super::catalog::Catalog;
use super::clock::{Clock, Deadline};
use super::daily::Day;
use super::entry::Entry;
use super::pages;
use super::records::Table;
use super::saved_game::SavedGame;
use super::storage::Store;
use crate::error::Result;

pub(super) struct GameStore {
    pub store: Store,
    pub clock: Clock,
    pub bests: Table<Best>,
    pub career: Table<CareerTile>,
    pub days: Table<Day>,
    catalog: Catalog,
    /// Games that were put away while storage refused them.
    unsaved: Vec<SavedGame>,
}

impl GameStore {
    pub fn new(store: Store, clock: Clock) -> Self {
        let (bests, career, days) = (Table::new(), Table::new(), Table::new());
        Self { store, clock, bests, career, days, catalog: Catalog::default(), unsaved: Vec::new() }
    }

    /// Raises whatever records a game has set.
    pub fn enter(&mut self, entry: &Entry) {
        self.bests.offer(&mut self.store, Best::of(entry));
        self.career.offer(&mut self.store, CareerTile::of(entry));
        if let Some(day) = Day::of(entry, self.clock) {
            self.days.offer(&mut self.store, day);
        }
    }

    pub fn begin_survey(&mut self) {
        self.catalog.begin(&self.store);
    }

    /// Reads on until the deadline, and returns whether the catalog is complete. Every game is
    /// entered for its records, which mends any that are damaged or that release 1.0 did not keep.
    pub fn continue_survey(&mut self, deadline: Option<Deadline>) -> bool {
        while !self.catalog.is_complete() {
            if let Some(entry) = self.catalog.check_next(&mut self.store).cloned() {
                self.enter(&entry);
            }
            if deadline.is_some_and(Deadline::has_passed) {
                break;
            }
        }
        self.catalog.is_complete()
    }

    /// Brings the catalog up to date in one go.
    pub fn survey(&mut self) {
        self.begin_survey();
        self.continue_survey(None);
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// Every game as of the last survey, newest first.
    pub fn entries<'a>(&'a self, in_play: &'a Entry) -> Vec<&'a Entry> {
        let others = self.unsaved.iter().map(SavedGame::entry).filter(|entry| entry.id != in_play.id);
        let mut entries = self.catalog.entries(&others.chain([in_play]).collect::<Vec<_>>());
        entries.retain(|entry| !entry.extras.untouched);
        entries
    }

    /// Every best as of the last survey.
    pub fn all_bests(&mut self) -> Vec<Best> {
        self.bests.all(&mut self.store, self.catalog.other_keys())
    }

    /// Every day as of the last survey.
    pub fn all_days(&mut self) -> Vec<Day> {
        self.days.all(&mut self.store, self.catalog.other_keys())
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn unsaved(&self, id: &str) -> Option<&SavedGame> {
        self.unsaved.iter().find(|saved| saved.id() == id)
    }

    pub fn load(&mut self, id: &str) -> Result<SavedGame> {
        self.unsaved(id).cloned().map_or_else(|| SavedGame::load(&mut self.store, id), Ok)
    }

    /// Lets go of the copy in memory, if there is one.
    pub fn release(&mut self, id: &str) {
        self.unsaved.retain(|saved| saved.id() != id);
    }

    /// Removes a game, and its packed result as of the last survey.
    pub fn delete(&mut self, id: &str) {
        self.release(id);
        pages::delete(&mut self.store, id);
        self.catalog.forget_results(&mut self.store, &|_, packed| packed == id);
    }

    /// Removes the packed results of games that are whole again, as of the last survey.
    pub fn forget_outdated_results(&mut self) {
        self.catalog.forget_results(&mut self.store, &|store, id| pages::head_text(store, id).is_some());
    }

    pub fn put_away(&mut self, saved: SavedGame) {
        self.release(saved.id());
        if !saved.entry().extras.untouched {
            self.unsaved.push(saved);
        } else if !saved.is_stale(&self.store) {
            pages::delete(&mut self.store, saved.id());
        }
        self.flush();
    }

    /// Writes the games and the records that storage has refused so far.
    pub fn flush(&mut self) {
        self.unsaved.retain_mut(|saved| {
            if !saved.is_saved() && saved.is_stale(&self.store) {
                // Another tab has changed this game meanwhile, so ours lives on as one of its own.
                saved.fork(&self.store);
            }
            !saved.save(&mut self.store)
        });
        self.bests.flush(&mut self.store);
        self.career.flush(&mut self.store);
        self.days.flush(&mut self.store);
    }
}
