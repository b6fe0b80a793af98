//! A whole game with its entry, and how it stands with storage.

use super::entry::{Entry, line_id};
use super::pages::{self, Stored};
use super::storage::Store;
use crate::error::Result;
use crate::format::bytes::LARGEST_NUMBER;
use crate::{Direction, Game, Status, Step};

/// A longer wait for a move is a break, not time played.
const LONGEST_THOUGHT: u64 = 30_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SaveState {
    /// It is as this tab read it.
    Loaded,
    /// It is as this tab wrote it.
    Written,
    /// It has changed, and no write was tried yet.
    Changed,
    /// Storage refused the last write.
    Refused,
}

#[derive(Clone)]
pub(super) struct SavedGame {
    entry: Entry,
    game: Game,
    stored: Stored,
    state: SaveState,
}

impl SavedGame {
    /// A game that storage does not hold yet.
    pub fn new(entry: Entry, game: Game) -> Self {
        Self { entry, game, stored: Stored::default(), state: SaveState::Changed }
    }

    /// Reads a game, and checks it by replaying it. One that can't be read is set aside.
    pub fn load(store: &mut Store, id: &str) -> Result<Self> {
        let loaded = pages::read(store, id).and_then(|(mut entry, line, stored)| {
            let mut game = Game::restore(line.start, &line.moves)?;
            game.seek(entry.moves);
            entry.follow(game.position());
            Ok(Self { entry, game, stored, state: SaveState::Loaded })
        });
        loaded.inspect_err(|cause| pages::set_aside(store, id, cause))
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn id(&self) -> &str {
        &self.entry.id
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn state(&self) -> SaveState {
        self.state
    }

    pub fn is_saved(&self) -> bool {
        matches!(self.state, SaveState::Loaded | SaveState::Written)
    }

    /// Whether another tab has written or removed it since this one last looked.
    pub fn is_stale(&self, store: &Store) -> bool {
        !self.stored.is_current(store, self.id())
    }

    /// Whether a win waits to be acknowledged.
    pub fn is_celebrating(&self) -> bool {
        self.entry.is_win() && !self.entry.win_acknowledged && self.entry.status == Status::Playing
    }

    /// Whether this tab made moves which `theirs` lacks, though nobody took them back. That happens
    /// when two tabs write in the same instant.
    pub fn was_overwritten_by(&self, theirs: &Self) -> bool {
        self.state == SaveState::Written
            && theirs.id() == self.id()
            && theirs.entry.extras.rewrites <= self.entry.extras.rewrites
            && !theirs.game.moves().starts_with(self.game.moves())
    }

    /// Its entry, to be changed.
    pub fn edit(&mut self) -> &mut Entry {
        if self.is_saved() {
            self.state = SaveState::Changed;
        }
        &mut self.entry
    }

    pub fn play(&mut self, direction: Direction, now: u64) -> Option<Step> {
        let (cursor, length) = (self.entry.moves, self.game.moves().len());
        let step = self.game.play(direction)?;
        self.stored.changed_from(cursor);
        let extras = &mut self.entry.extras;
        if cursor < length {
            // A review was of moves that are gone now.
            (extras.rewrites, extras.review) = (extras.rewrites + 1, None);
        }
        (extras.untouched, extras.copied) = (false, false);
        self.moved(now);
        Some(step)
    }

    pub fn redo(&mut self, now: u64) -> Option<Step> {
        let step = self.game.redo()?;
        self.moved(now);
        Some(step)
    }

    /// Returns whether the position changed.
    pub fn seek(&mut self, moves: usize, now: u64) -> bool {
        self.game.seek(moves);
        let has_moved = self.game.position().moves() != self.entry.moves;
        if has_moved {
            self.moved(now);
        }
        has_moved
    }

    fn moved(&mut self, now: u64) {
        // Whoever goes on past the win has seen it announced.
        let goes_on = self.is_celebrating() && self.game.position().moves() > self.entry.moves;
        let wait = now.saturating_sub(self.entry.last_used());
        self.entry.follow(self.game.position());
        let entry = self.edit();
        entry.win_acknowledged |= goes_on;
        if wait <= LONGEST_THOUGHT {
            entry.extras.time_played = (entry.extras.time_played + wait).min(LARGEST_NUMBER);
        }
        entry.updated = now;
    }

    /// Forgets what storage held, so that the next save writes everything.
    pub fn detach(&mut self) {
        (self.stored, self.state) = (Stored::default(), SaveState::Changed);
    }

    /// Makes it a game of its own, beside the one that storage has under its id.
    pub fn fork(&mut self, store: &Store) {
        let mut ids = (0..).map(|line| line_id(self.id(), line));
        self.entry.id = ids.find(|id| pages::head_text(store, id).is_none()).unwrap_or_default();
        self.detach();
    }

    /// Whether to try again, after a move, to save a game that storage refused. With much to write,
    /// trying on every move would slow each of them down.
    pub fn is_due_a_retry(&self) -> bool {
        self.entry
            .moves
            .is_multiple_of(1 + self.stored.pages_to_write(self.game.start(), self.game.moves()) / 4)
    }

    /// Returns whether storage now holds it as it is.
    pub fn save(&mut self, store: &mut Store) -> bool {
        if !self.is_saved() {
            let is_written = self.stored.write(store, &self.entry, self.game.start(), self.game.moves());
            self.state = if is_written { SaveState::Written } else { SaveState::Refused };
        }
        self.is_saved()
    }
}
