//! The exchange with the archive in IndexedDB, which the page carries out in one transaction at a time.
//!
//! A browser puts localStorage on disk seconds or minutes late, so after a crash the archive may hold
//! the later copy. Every text is therefore merged with the archive's before it is put there, and
//! recovering from a crash is an exchange like any other.

use super::Saves;
use crate::store::seats::Seats;
use crate::store::value::{self, Item, Value};
use crate::store::{Origin, SavedGame, Shelf, game_key, level_of};

/// The transaction that is under way.
#[derive(Default)]
pub(super) struct Exchange {
    /// The keys that it has taken on.
    keys: Vec<String>,
    /// The games that the archive holds, once it is complete.
    archived: Vec<Item>,
    /// Whether the archive has brought anything.
    has_news: bool,
    /// The archive's seats, if they are the later. They wait until their games have come too.
    seats: Option<Seats>,
    /// The id of the archive's copy of the game in play, if that went another way and further.
    rival: Option<String>,
    /// Whether the archive has had an attempt at the level that was just opened, and localStorage had none.
    has_attempt: bool,
}

impl Saves {
    /// Whether some games are in the archive alone.
    pub fn needs_archive(&self) -> bool {
        self.store.has_handed_over()
    }

    /// Has the next exchange compare all that localStorage holds, and these keys of the archive's. Returns
    /// whether games are lost: an archive that has been used holds the seats at least, so one with no key is new.
    pub fn compare_all(&mut self, archived: &[String]) -> bool {
        let mut keys = self.store.keys();
        keys.extend(archived.iter().filter(|key| self.store.get(key).is_none()).cloned());
        keys.iter().for_each(|key| self.store.mark_unarchived(key));
        archived.is_empty() && self.store.forget_handing_over()
    }

    /// Whether an exchange can put anything in the archive. Beside a newer release's save, it can't.
    pub fn can_archive(&self) -> bool {
        !self.store.is_read_only
    }

    /// The keys to look up in the archive and pass to [`Saves::merge_archived`]. That may add more.
    /// After mere moves, the achievements can wait: a game that goes on sets them again with its next move.
    pub fn take_unarchived(&mut self, after_moves: bool) -> Vec<String> {
        let keys = self.store.take_unarchived(!after_moves || self.held().is_some());
        self.exchange.keys.extend_from_slice(&keys);
        keys
    }

    /// Takes in the archive's text for a key. Returns the text to put there, if it differs.
    pub fn merge_archived(&mut self, key: &str, archived: Option<&str>) -> Option<String> {
        let before = self.store.get(key);
        // As a game goes on, the archive has only what this tab last gave it. A long game is slow to read.
        let is_in_play = before.is_some() && before == self.current.text;
        if is_in_play && archived.is_some() && archived == self.last_archived.as_deref() {
            self.last_archived.clone_from(&before);
            return before.filter(|text| Some(text.as_str()) != archived);
        }
        let mut text = before.clone();
        if let Some(archived) = archived.filter(|&archived| Some(archived) != before.as_deref()) {
            let merged = match value::split(key).0 {
                Seats::KIND => Seats::decode(archived).map(|seats| self.meet_seats(seats)),
                SavedGame::KIND => SavedGame::decode(archived).map(|saved| self.meet_game(saved)),
                _ => self.store.merge(key, archived),
            };
            merged.or_else(|cause| self.store.quarantine(key, archived, cause)).ok()?;
            text = self.store.get(key);
            self.exchange.has_news |= text != before;
        }
        let text = text?;
        let is_wanted = match value::split(key).0 {
            Seats::KIND => self.exchange.seats.is_none() && self.stored_seats().is_some(),
            SavedGame::KIND => {
                let saved = self.store.read::<SavedGame>(key).ok()??;
                self.exchange.archived.push((key.to_owned(), text.clone()));
                if saved.entry.id == self.entry().id {
                    self.last_archived = Some(text.clone());
                }
                !saved.entry.marks.untouched
            }
            // A damaged text must not take the place of a good one.
            _ => self.store.merge(key, &text).is_ok(),
        };
        (is_wanted && archived != Some(&text)).then_some(text)
    }

    fn meet_seats(&mut self, theirs: Seats) {
        if self.exchange.seats.is_none()
            && self.stored_seats().is_none_or(|ours| ours.counter <= theirs.counter && ours != theirs)
        {
            theirs.ids().for_each(|id| self.store.mark_unarchived(&game_key(id)));
            self.exchange.seats = Some(theirs);
        }
    }

    fn meet_game(&mut self, theirs: SavedGame) {
        let is_in_play = theirs.entry.id == self.entry().id;
        let (kept, ours) = (self.store.merge_game(theirs).entry, self.current.entry());
        self.exchange.has_attempt |=
            is_in_play && self.has_acted && ours.moves == 0 && kept != *ours && kept.level_id().is_some();
        // An import that the player has just opened is the game that they want to see.
        let is_wanted = kept.marks.shelf == Shelf::Kept && ours.origin != Origin::Imported;
        if is_in_play && is_wanted && kept.id != ours.id && kept.moves > ours.moves {
            self.exchange.rival = Some(kept.id);
        }
    }

    /// Ends the exchange. If its transaction is complete, archived games with no seat leave
    /// localStorage. Returns whether the page has anything new to show.
    pub fn end_exchange(&mut self, is_complete: bool) -> bool {
        let Exchange { keys, archived, has_news, seats, rival, has_attempt } =
            std::mem::take(&mut self.exchange);
        let (has_news, had_fault) =
            (has_news || seats.is_some() || rival.is_some(), self.store.has_refused());
        let opened =
            self.level().filter(|_| has_attempt).map(|level| (level.clone(), self.entry().marks.clone()));
        if has_news {
            self.follow_storage();
            self.read_achievements();
        }
        // That attempt is resumed or started over, as it would have been if it had been here.
        opened
            .into_iter()
            .for_each(|(level, marks)| _ = self.open_level(&level, marks.course, &marks.challenges));
        if !is_complete {
            keys.iter().for_each(|key| self.store.mark_unarchived(key));
            return has_news;
        }
        if let Some(next) = rival.and_then(|id| self.load(&id).ok()) {
            self.switch_to(next);
        }
        if let Some(seats) = seats {
            self.recover_seats(seats);
        }
        self.remove_unseated(&archived);
        let has_followed = had_fault && self.follow_storage();
        has_news || has_followed || had_fault != self.store.has_refused()
    }

    /// A game that the player has moved in or chosen since the page opened stays in play.
    fn recover_seats(&mut self, mut theirs: Seats) {
        if theirs.counter < self.seats.counter || theirs == self.seats {
            return self.store.mark_unarchived(&theirs.key());
        }
        if self.has_acted {
            let displaced = self.store.read::<SavedGame>(&game_key(&theirs.in_play));
            theirs.switch(
                displaced.ok().flatten().as_ref().map_or(self.entry(), |saved| &saved.entry),
                self.entry(),
            );
        }
        self.change_seats(theirs);
        self.take_seat();
        if self.entry().marks.untouched && self.has_acted {
            let (deal, start) = (self.entry().clone(), self.game().start().clone());
            if self.resume_attempt(&deal, &start) {
                self.take_up(&deal.marks.challenges);
            }
            self.commit();
        }
    }

    /// A level's attempt stays, so that it opens at once. Of the thousands of dailies and drills, only those under way do.
    fn remove_unseated(&mut self, archived: &[Item]) {
        let Some(seats) = self.stored_seats() else { return };
        for (key, text) in archived {
            let id = value::split(key).1;
            if seats.ids().any(|seated| seated == id) || self.store.get(key).as_ref() != Some(text) {
                continue;
            }
            let is_spent = |SavedGame { entry, .. }| entry.marks.par > 0 && (entry.won || entry.moves == 0);
            match level_of(id) {
                None => self.store.hand_over(key),
                Some(_) if SavedGame::decode(text).is_ok_and(is_spent) => self.store.remove(key),
                Some(_) => {}
            }
        }
    }
}
