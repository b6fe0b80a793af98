//! Taking up what this tab did not see: another tab's moves, and those that a crash had cost.

use super::{Session, load_pointed_at};
use crate::error::{ErrorKind, Result};
use crate::save::journal::Changes;
use crate::save::saved_game::{SaveState, SavedGame};

impl Session {
    /// Takes up what another tab has played since this one last looked, and tells the player.
    /// Returns whether there was anything.
    pub fn catch_up(&mut self) -> bool {
        let was_behind = self.follow_storage();
        if was_behind {
            self.games.store.tell(ErrorKind::CaughtUp.error());
        }
        was_behind
    }

    /// Puts in play what storage has in play, and keeps any moves of this tab's that it lacks.
    /// Returns whether that was news.
    pub(super) fn follow_storage(&mut self) -> bool {
        let store = &mut self.games.store;
        let is_stale = self.current.is_stale(store);
        if store.is_read_only() || !(is_stale || self.pointer.has_changed(store)) {
            return false;
        }
        let has_switched = self.pointer.has_changed(store);
        let theirs = load_pointed_at(store, &mut self.pointer).and_then(Result::ok);
        let is_news =
            |theirs: &SavedGame| if theirs.id() == self.current.id() { is_stale } else { has_switched };
        let Some(theirs) = theirs.filter(is_news) else {
            // No other tab was at work: storage was cleared or damaged, so ours goes back in.
            self.current.detach();
            self.commit();
            return false;
        };
        let mut ours = std::mem::replace(&mut self.current, theirs);
        if ours.was_overwritten_by(&self.current) {
            ours.fork(store);
        }
        self.games.release(self.current.id());
        self.games.put_away(ours);
        self.revision += 1;
        self.commit();
        true
    }

    /// The writes since the last call, for a second copy that a crash does not reach.
    pub fn take_changes(&mut self) -> Option<Changes> {
        self.games.store.take_changes(self.games.clock.now())
    }

    /// Changes with a later stamp than this were missing from storage when the session opened.
    pub fn opening_stamp(&self) -> u64 {
        self.games.store.opening_stamp()
    }

    /// Makes those changes again, oldest first. Call it before the first [`Session::take_changes`].
    /// Returns whether anything was brought back.
    pub fn recover(&mut self, batches: &[Vec<u8>]) -> bool {
        if !self.games.store.recover(batches) {
            return false;
        }
        if self.current.state() == SaveState::Written {
            // What was played in the meantime stays too, as a game of its own if need be.
            self.current.edit();
        }
        let has_switched_since_opening = self.revision > 0;
        if has_switched_since_opening && !self.current.is_stale(&self.games.store) {
            // A link that came with this visit keeps its place, unless it is a daily that was under way.
            self.pointer.read(&mut self.games.store);
            self.commit();
            if self.entry().extras.untouched {
                self.resume_daily(&self.game().start().setup.clone(), self.entry().extras.beat);
            }
        } else {
            self.follow_storage();
        }
        self.commit();
        self.room.look_again();
        true
    }
}
