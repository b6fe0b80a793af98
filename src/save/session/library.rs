//! My games: listing, marking, deleting, importing and backing up.

use super::Session;
use crate::Game;
use crate::error::{ErrorKind, Result};
use crate::format::file::{self, Contents};
use crate::save::backup::Backup;
use crate::save::bests::Best;
use crate::save::entry::{Entry, ReviewNote};
use crate::save::restore::{Restore, Restored};
use crate::save::results;
use crate::save::saved_game::SavedGame;
use crate::save::statistics::Statistics;

/// The milliseconds that one step of a backup or a restore takes.
const STEP: u64 = 40;

/// What a file turned out to be.
pub enum Imported {
    /// One game, which is now in play.
    Game,
    /// A backup, of which nothing is merged yet. See [`Session::continue_restore`].
    Backup(Box<Restore>),
}

/// A game that was deleted, for [`Session::undelete`].
pub struct Deleted {
    entry: Entry,
    game: Option<Game>,
    was_in_play: bool,
}

impl Session {
    /// Every game that was played in or brought here, newest first. Abandoned starts that gave way
    /// to make room are only counted in statistics.
    pub fn entries(&mut self) -> Vec<&Entry> {
        self.games.survey();
        let mut entries = self.games.entries(self.current.entry());
        entries.retain(|entry| entry.has_moves || !entry.is_abandoned_start());
        entries
    }

    /// The best of every set of rules that has one.
    pub fn bests(&mut self) -> Vec<Best> {
        self.games.survey();
        self.games.all_bests()
    }

    /// What all the games and bests add up to.
    pub fn statistics(&mut self) -> Statistics {
        self.games.survey();
        let bests = self.games.all_bests();
        Statistics::new(self.games.entries(self.current.entry()).into_iter(), &bests)
    }

    /// Whether the player has been warned that old games will give up their moves.
    pub fn is_space_short(&self) -> bool {
        self.room.warned_at(&self.games.store).is_some()
    }

    pub(super) fn find(&mut self, id: &str) -> Result<SavedGame> {
        if id == self.current.id() { Ok(self.current.clone()) } else { self.games.load(id) }
    }

    /// A copy of any game that has its moves, with its entry.
    pub fn copy(&mut self, id: &str) -> Result<(Entry, Game)> {
        self.find(id).map(|saved| (saved.entry().clone(), saved.game().clone()))
    }

    /// Marks a game assisted, as any advice on it must.
    pub fn assist(&mut self, id: &str) -> Result<()> {
        self.follow_storage();
        if id != self.current.id() {
            return self.edit_kept(id, &|entry| entry.assisted |= entry.advice_assists());
        }
        if self.entry().advice_assists() {
            self.mark_assisted();
            self.changed();
        }
        Ok(())
    }

    /// Keeps what a review has just found. Mistakes that were practised since the last one stay
    /// practised, unless the game has gone on and changed the verdict.
    pub fn finish_review(&mut self, id: &str, mut note: ReviewNote) -> Result<()> {
        let saved = self.find(id)?;
        if let Some(earlier) =
            saved.entry().extras.review.as_ref().filter(|earlier| earlier.accuracy == note.accuracy)
        {
            note.missed.retain(|number| earlier.missed.contains(number));
        }
        self.note_review(id, note)
    }

    /// Keeps what a review found, in place of any earlier note.
    pub fn note_review(&mut self, id: &str, note: ReviewNote) -> Result<()> {
        self.follow_storage();
        if id != self.current.id() {
            return self.edit_kept(id, &|entry| entry.extras.review = Some(note.clone()));
        }
        self.current.edit().extras.review = Some(note);
        self.changed();
        Ok(())
    }

    fn edit_kept(&mut self, id: &str, edit: &dyn Fn(&mut Entry)) -> Result<()> {
        let mut saved = self.games.load(id)?;
        edit(saved.edit());
        self.games.enter(saved.entry());
        self.games.put_away(saved);
        self.commit();
        Ok(())
    }

    /// Deletes a game. If it is in play, a new one with the same rules takes its place.
    pub fn delete(&mut self, id: &str) -> Result<Deleted> {
        self.follow_storage();
        let was_in_play = id == self.current.id();
        let listed = self.entries().into_iter().find(|entry| entry.id == id).cloned();
        let (entry, game) = match self.copy(id) {
            Ok((entry, game)) => (entry, Some(game)),
            Err(cause) => (listed.ok_or(cause)?, None),
        };
        if was_in_play {
            self.new_game()?;
        }
        self.games.delete(id);
        self.commit();
        Ok(Deleted { entry, game, was_in_play })
    }

    /// Brings a deleted game back: into play if it was there, and nothing was played since.
    pub fn undelete(&mut self, Deleted { entry, game, was_in_play }: Deleted) -> Result<()> {
        self.follow_storage();
        let Some(game) = game else {
            let is_written = results::add(&mut self.games.store, &[entry]);
            return is_written.then_some(()).ok_or_else(|| ErrorKind::NotSaved.error());
        };
        let saved = SavedGame::new(entry, game);
        if was_in_play && self.entry().extras.untouched && !saved.is_stale(&self.games.store) {
            self.switch_to(saved);
        } else {
            self.games.put_away(saved);
        }
        Ok(())
    }

    /// Reads a file or pasted text: one game, a link, or a backup. On an error nothing changes.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported> {
        match file::read(file)? {
            Contents::Backup(contents) => return Ok(Imported::Backup(Box::new(Restore::begin(contents)?))),
            Contents::Link(link) => self.open_link(*link)?,
            Contents::Game(game) => self.import_game(*game)?,
        }
        Ok(Imported::Game)
    }

    /// Takes one step of a restore, and returns the outcome after the last. A damaged backup
    /// fails before anything has changed.
    pub fn continue_restore(&mut self, restore: &mut Restore) -> Result<Option<Restored>> {
        self.follow_storage();
        let deadline = self.games.clock.deadline(STEP);
        let outcome = restore.step(&mut self.games, deadline);
        self.follow_storage();
        self.commit();
        self.room.look_again();
        outcome
    }

    /// Starts a backup of every record and every game.
    pub fn begin_backup(&mut self) -> Backup {
        self.follow_storage();
        Backup::begin(&mut self.games, self.current.entry())
    }

    /// Takes one step of a backup, and returns its text after the last.
    pub fn continue_backup(&mut self, backup: &mut Backup) -> Option<String> {
        let deadline = self.games.clock.deadline(STEP);
        backup.step(&mut self.games, &self.current, deadline)
    }
}
