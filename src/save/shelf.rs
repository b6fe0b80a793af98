//! All of a player's games, and making room for more.

use super::bests::{Best, Bests};
use super::entry::{Entry, Origin};
use super::pages::{self, Kept};
use super::store::Store;
use crate::engine::dice;
use crate::error::{ErrorKind, Result};
use crate::{Mode, Status};

/// The characters that we aim to stay under: a fifth of what a browser gives an origin.
const BUDGET: usize = 1_000_000;
/// What one clearing frees at least, so that the player is not told of one after every game.
const CLEARING: usize = BUDGET / 10;

pub(super) struct Shelf {
    pub store: Store,
    pub bests: Bests,
    /// Games that were put away while storage refused them.
    pub unsaved: Vec<Kept>,
}

impl Entry {
    /// This game as an entry for its best, if it competes for one.
    pub(super) fn result(&self) -> Best {
        match self.origin.counts() {
            true => Best::new(self.rules, self.assisted, self.score, self.moves),
            false => Best::new(self.rules, false, 0, 0),
        }
    }

    fn holds_record(&self, bests: &[Best]) -> bool {
        let result = self.result();
        let survival = self.rules.mode == Mode::Siege;
        let equals = |best: &Best| result.score >= best.score || (survival && result.moves >= best.moves);
        self.origin.counts() && bests.iter().any(|best| best.competes_with(&result) && equals(best))
    }
}

impl Kept {
    /// A random deal that nobody touched is not worth a line in the list.
    pub fn is_untouched(&self) -> bool {
        self.entry.origin == Origin::Dealt && self.game.moves().is_empty()
    }
}

impl Shelf {
    pub fn new(store: Store) -> Self {
        Self { store, bests: Bests::default(), unsaved: Vec::new() }
    }

    /// Every game, in no order.
    pub fn entries(&mut self) -> Vec<Entry> {
        let mut entries: Vec<_> = self.unsaved.iter().map(|kept| kept.entry.clone()).collect();
        for id in self.store.names(&pages::head_key("")) {
            if !self.unsaved.iter().any(|kept| kept.entry.id == id)
                && let Some(entry) = pages::load_entry(&mut self.store, &id)
            {
                entries.push(entry);
            }
        }
        entries
    }

    pub fn load(&mut self, id: &str) -> Result<Kept> {
        match self.unsaved.iter().find(|kept| kept.entry.id == id) {
            Some(kept) => Ok(kept.clone()),
            None => Kept::load(&mut self.store, id),
        }
    }

    /// Lets go of the copy in memory, if there is one.
    pub fn release(&mut self, id: &str) {
        self.unsaved.retain(|kept| kept.entry.id != id);
    }

    pub fn delete(&mut self, id: &str) {
        self.release(id);
        pages::delete(&mut self.store, id);
    }

    pub fn put_away(&mut self, kept: Kept) {
        if kept.is_untouched() {
            return self.delete(&kept.entry.id);
        }
        self.unsaved.push(kept);
        self.flush();
    }

    /// Writes the games and the bests that storage has refused so far.
    pub fn flush(&mut self) {
        self.unsaved.retain_mut(|kept| {
            if !kept.saved && self.store.get(&pages::head_key(&kept.entry.id)) != kept.head {
                // Another tab has changed this game meanwhile, so ours lives on as one of its own.
                kept.entry.id = dice::random_name().unwrap_or_else(|_| kept.entry.id.clone() + "b");
                kept.detach();
            }
            !(kept.saved || kept.save(&mut self.store))
        });
        for best in self.bests.0.clone() {
            self.bests.enter(&mut self.store, best);
        }
    }

    /// Saves a game, making room if the storage refuses it twice.
    pub fn save(&mut self, kept: &mut Kept) -> bool {
        kept.save(&mut self.store)
            || kept.save(&mut self.store)
            || (self.clear(CLEARING, &kept.entry.id) && kept.save(&mut self.store))
    }

    pub fn stay_in_budget(&mut self, spared_id: &str) {
        if let Some(excess) = self.store.used().checked_sub(BUDGET) {
            self.clear(excess + CLEARING, spared_id);
        }
    }

    /// Drops the moves of the oldest finished games that hold no record, until `wanted`
    /// characters are free. Returns whether it dropped any.
    fn clear(&mut self, wanted: usize, spared_id: &str) -> bool {
        let bests = self.bests.all(&mut self.store);
        let mut candidates = self.entries();
        candidates.retain(|entry| {
            let finished = entry.has_moves && entry.status != Status::Playing;
            finished && entry.id != spared_id && !entry.holds_record(&bests)
        });
        let (mut freed, mut count) = (0, 0);
        while freed < wanted
            && let Some(oldest) = (0..candidates.len()).min_by_key(|&index| candidates[index].updated)
        {
            let mut entry = candidates.swap_remove(oldest);
            let Some(characters) = pages::keep_result_only(&mut self.store, &mut entry) else { break };
            self.release(&entry.id);
            (freed, count) = (freed + characters, count + 1);
        }
        if count > 0 {
            self.store.tell(ErrorKind::Trimmed.error().number("count", count));
        }
        count > 0
    }
}
