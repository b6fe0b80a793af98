//! Taking up what this tab did not do: another tab's moves, and texts from the library.

use super::{InPlay, Saves, start};
use crate::error::{ErrorKind, Result};
use crate::store::seats::Seats;
use crate::store::value::{self, Item, Value};
use crate::store::{Best, Career, SavedGame, Shelf, game_key};

impl Saves {
    /// Takes up what another tab has played since this one last looked, and tells the player.
    /// Returns whether there was anything.
    pub fn catch_up(&mut self) -> bool {
        self.change_board(|_| Some(())).is_none()
    }

    /// Every game and achievement in localStorage, with any that it has refused.
    pub fn items(&self) -> Vec<Item> {
        self.store.keys().into_iter().filter_map(|key| self.store.get(&key).map(|text| (key, text))).collect()
    }

    /// Merges games and achievements with those that are here, on their way to the archive. An
    /// unfinished game takes a seat if one is free, so the newest should come first.
    pub fn keep(&mut self, items: &[Item]) -> Result<()> {
        self.change(|saves, _| {
            let mut seats = saves.seats.clone();
            for (key, text) in items {
                if value::split(key).0 != SavedGame::KIND {
                    // A damaged achievement is made good by the games that set it.
                    _ = saves.store.merge(key, text);
                    continue;
                }
                let entry = saves.store.merge_game(SavedGame::decode(text)?).entry;
                seats.admit(&entry);
                saves.store.raise(Best::of(&entry));
                saves.store.raise(Career::of(&entry));
            }
            if !saves.follow_storage() && seats != saves.seats {
                saves.change_seats(seats);
            }
            saves.read_achievements();
            Ok(())
        })
    }

    pub(super) fn stored_seats(&mut self) -> Option<Seats> {
        let seats = self.store.read(&self.seats.key());
        self.store.is_read_only |= seats.as_ref().is_err_and(|cause| cause.kind() == ErrorKind::NewerFormat);
        seats.ok().flatten()
    }

    /// Writes the seats. A game that has lost its seat leaves for the archive.
    pub(super) fn change_seats(&mut self, mut seats: Seats) {
        self.commit();
        for id in self.seats.ids().filter(|&id| seats.ids().all(|seated| seated != id)) {
            self.store.mark_unarchived(&game_key(id));
        }
        seats.counter = self.seats.counter.max(seats.counter) + 1;
        self.seats = seats;
        self.store.put_seats(&self.seats);
    }

    /// Puts in play what storage has in play, and keeps any moves of this tab's that it lacks.
    /// Returns whether the board has changed.
    pub(super) fn follow_storage(&mut self) -> bool {
        if self.store.is_read_only {
            return false;
        }
        self.store.retry();
        let (seats, text) = (self.stored_seats(), self.store.get(&game_key(&self.entry().id)));
        if self.store.is_read_only || (seats.as_ref() == Some(&self.seats) && text == self.current.text) {
            return false;
        }
        let has_been_archived =
            text.is_none() && seats.as_ref().is_some_and(|it| it.in_play != self.entry().id);
        if !has_been_archived {
            // Storage may have been cleared, or another tab may have written over this one's last move.
            self.store.merge_game(self.current.saved());
        }
        let revision = self.revision;
        self.seats = seats.unwrap_or_else(|| self.seats.clone());
        self.take_seat();
        self.revision != revision
    }

    /// Opens a game from storage. One that can't be replayed is quarantined.
    pub(super) fn load(&mut self, id: &str) -> Result<InPlay> {
        let (key, gone) = (game_key(id), || ErrorKind::GameGone.error());
        let saved =
            self.store.read::<SavedGame>(&key)?.filter(|saved| saved.entry.has_moves).ok_or_else(gone)?;
        let text = self.store.get(&key).ok_or_else(gone)?;
        let replayed = saved.replay().inspect_err(|cause| {
            if self.store.quarantine(&key, &text, cause.clone()).is_ok() {
                self.store.remove(&key);
            }
        })?;
        let mut loaded = InPlay::resumed(replayed, self.clock)?;
        loaded.text = Some(text);
        Ok(loaded)
    }

    /// Puts the game that the seats name in play. If it can't be had, this tab's takes its seat, and
    /// if it is deleted, another is dealt.
    pub(super) fn take_seat(&mut self) {
        let named = self.seats.in_play.clone();
        let loaded = self.load(&named).or_else(|cause| {
            self.store.is_read_only |= cause.kind() == ErrorKind::NewerFormat;
            let ours = self.store.merge_game(self.current.saved());
            self.load(&ours.entry.id)
        });
        let last = loaded.as_ref().unwrap_or(&self.current).entry().clone();
        let kept = loaded.ok().filter(|loaded| loaded.entry().marks.shelf == Shelf::Kept);
        if let Some(next) =
            kept.or_else(|| start::deal(self.rules_after(&last), self.escort, self.clock).ok())
        {
            let is_same = next.entry().id == self.entry().id && next.game() == self.game();
            (self.current, self.revision) = (next, self.revision + u32::from(!is_same));
        }
        self.read_achievements();
        self.commit();
        self.seats.put_in_play(&self.current.entry().id);
        if self.stored_seats().as_ref() != Some(&self.seats) {
            // Standing in for a game that is missing is no change, so the archive's seats can still bring it back.
            self.seats.counter +=
                u64::from(named != self.seats.in_play && self.store.get(&game_key(&named)).is_some());
            self.store.mark_unarchived(&game_key(&named));
            self.store.put_seats(&self.seats);
        }
    }
}
