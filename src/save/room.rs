//! Making room. A game that gives way keeps its result, so statistics don't change. Abandoned
//! starts go first, unannounced. A game with real play goes only after a warning, oldest first,
//! and never while it holds a best.

use super::catalog;
use super::clock::{DAY, Deadline};
use super::entry::Entry;
use super::games::GameStore;
use super::pages;
use super::results::{self, BATCH};
use super::storage::{StorageKey, Store};
use crate::error::ErrorKind;
use crate::format::bytes::{Version, Writer};

/// The characters that whole games may take: a fifth of what a browser gives an origin.
pub(super) const BUDGET: usize = 1_000_000;
/// What one clearing frees beyond the need, so that the player is not told of one after every game.
const CLEARING: usize = BUDGET / 5;
/// The time that a warning leaves for a backup: a day, or a minute while nothing can be saved.
const NOTICE: u64 = DAY;
const URGENT_NOTICE: u64 = 60_000;
/// The newest quarter of the games stays whatever happens, up to so many.
const NEWEST_SPARED: usize = 200;
/// How many games are started between two looks at the budget.
const GAMES_BETWEEN_SURVEYS: usize = 100;

/// Replaces games by their packed results. Returns the characters that the games took.
pub(super) fn pack(store: &mut Store, entries: &[Entry]) -> Option<usize> {
    let mut values = Vec::new();
    for key in entries.iter().flat_map(|entry| pages::keys(store, &entry.id)) {
        values.extend(store.get(&key).map(|text| (key, text)));
    }
    let is_packed = results::add(store, entries);
    values.iter().for_each(|(key, _)| store.remove(key));
    // A full storage takes the results only once the games have left. If not then, they come back.
    if !is_packed && !results::add(store, entries) {
        values.iter().rev().for_each(|(key, text)| store.put_back(key, text));
        return None;
    }
    Some(values.iter().map(|(key, text)| key.size(text)).sum())
}

fn warning_key() -> StorageKey {
    StorageKey::new("warning", "space")
}

/// Games that are giving way.
struct Clearing {
    /// The next to go is last.
    games: Vec<Entry>,
    wanted: usize,
    /// How many with real play have gone.
    trimmed: usize,
    /// Whether games with real play would go next, given a warning.
    must_warn: bool,
}

fn loses_nothing(entry: &Entry) -> bool {
    entry.is_abandoned_start() || !entry.has_moves
}

enum Chore {
    Waiting { games_to_go: usize },
    Surveying,
    Clearing(Clearing),
}

pub(super) struct Room {
    chore: Chore,
    /// Whether this tab has given the warning that stands.
    has_warned: bool,
    /// When it did, if storage was too full to note that.
    unwritten_warning: Option<u64>,
}

impl Room {
    pub fn new() -> Self {
        Self { chore: Chore::Waiting { games_to_go: 0 }, has_warned: false, unwritten_warning: None }
    }

    pub fn count_game(&mut self) {
        if let Chore::Waiting { games_to_go } = &mut self.chore {
            *games_to_go = games_to_go.saturating_sub(1);
        }
    }

    pub fn look_again(&mut self) {
        self.chore = Chore::Waiting { games_to_go: 0 };
    }

    /// When the player was warned that old games will give way, if they have yet to.
    pub fn warned_at(&self, store: &Store) -> Option<u64> {
        let key = warning_key();
        let stored = store.get(&key).and_then(|text| key.decode(&text).ok()?.reader().number().ok());
        stored.or(self.unwritten_warning)
    }

    fn has_given_notice(&self, games: &GameStore, notice: u64) -> bool {
        self.warned_at(&games.store).is_some_and(|at| games.clock.now() >= at + notice)
    }

    /// Takes a step toward staying within the budget. Returns whether there is more to do.
    pub fn tidy(&mut self, games: &mut GameStore, in_play: &Entry, deadline: Deadline) -> bool {
        let rest = Chore::Waiting { games_to_go: GAMES_BETWEEN_SURVEYS };
        self.chore = match std::mem::replace(&mut self.chore, Chore::Surveying) {
            Chore::Waiting { games_to_go: 0 } => {
                games.begin_survey();
                Chore::Surveying
            }
            waiting @ Chore::Waiting { .. } => waiting,
            Chore::Surveying if !games.continue_survey(Some(deadline)) => Chore::Surveying,
            Chore::Surveying => match games.catalog().size_of_games().checked_sub(BUDGET) {
                Some(excess) => Chore::Clearing(self.plan(games, in_play, excess, NOTICE)),
                None => {
                    if self.has_given_notice(games, NOTICE) {
                        self.withdraw_warning(&mut games.store);
                    }
                    rest
                }
            },
            Chore::Clearing(mut clearing) => match clearing.step(games, in_play) {
                true => Chore::Clearing(clearing),
                false => {
                    self.finish(games, &clearing);
                    rest
                }
            },
        };
        !matches!(self.chore, Chore::Waiting { .. })
    }

    /// Makes room at once, for a storage that refuses a write. Returns whether any was made.
    pub fn make(&mut self, games: &mut GameStore, in_play: &Entry) -> bool {
        if games.store.is_read_only() {
            return false;
        }
        // Reading every game can take a second, so the search stops at a batch that loses nothing.
        let is_enough = |games: &GameStore| {
            games.catalog().heads().into_iter().filter(|entry| loses_nothing(entry)).count() > BATCH
        };
        games.begin_survey();
        while !games.continue_survey(Some(games.clock.deadline(50))) && !is_enough(games) {}
        let mut clearing = self.plan(games, in_play, 0, URGENT_NOTICE);
        let wanted = clearing.wanted;
        clearing.step(games, in_play);
        self.finish(games, &clearing);
        self.look_again();
        clearing.wanted < wanted
    }

    /// Chooses the games that may go: those that lose nothing, then others if the warning is old enough.
    fn plan(&mut self, games: &mut GameStore, in_play: &Entry, excess: usize, notice: u64) -> Clearing {
        let bests = games.all_bests();
        let (mut harmless, mut real) = (Vec::new(), Vec::new());
        let heads = games.catalog().heads();
        for entry in catalog::oldest_first(&heads).into_iter().rev().map(|place| heads[place]) {
            let is_spared = entry.id == in_play.id || games.unsaved(&entry.id).is_some();
            if !is_spared && !entry.extras.untouched && !bests.iter().any(|best| best.is_held_by(entry)) {
                if loses_nothing(entry) { &mut harmless } else { &mut real }.push(entry.clone());
            }
        }
        real.drain(..real.len().div_ceil(4).min(NEWEST_SPARED));
        let has_real = !real.is_empty();
        if !self.has_given_notice(games, notice) || (notice == URGENT_NOTICE && !harmless.is_empty()) {
            real.clear();
        }
        let must_warn = has_real && real.is_empty();
        real.append(&mut harmless);
        Clearing { games: real, wanted: excess + CLEARING, trimmed: 0, must_warn }
    }

    fn finish(&mut self, games: &mut GameStore, clearing: &Clearing) {
        if clearing.trimmed > 0 {
            games.store.tell(ErrorKind::Trimmed.error().number("count", clearing.trimmed));
            self.withdraw_warning(&mut games.store);
        } else if clearing.must_warn && clearing.wanted >= CLEARING {
            self.warn(games);
        }
    }

    /// Tells the player once in each visit.
    fn warn(&mut self, games: &mut GameStore) {
        let standing = self.warned_at(&games.store);
        if standing.is_none() || !self.has_warned {
            let at = standing.unwrap_or_else(|| games.clock.now());
            let mut contents = Writer::default();
            contents.require(Version::Two);
            contents.number(at);
            self.unwritten_warning = games.store.put(&warning_key(), &contents).is_none().then_some(at);
            self.has_warned = true;
            games.store.tell(ErrorKind::SpaceShort.error());
        }
    }

    fn withdraw_warning(&mut self, store: &mut Store) {
        self.unwritten_warning = None;
        if store.get(&warning_key()).is_some() {
            store.remove(&warning_key());
        }
    }
}

impl Clearing {
    /// Packs one batch. Returns whether there is more to do.
    fn step(&mut self, games: &mut GameStore, in_play: &Entry) -> bool {
        let (mut batch, mut size) = (Vec::new(), 0);
        while batch.len() < BATCH
            && size < self.wanted
            && let Some(entry) = self.games.pop()
        {
            // A game may have been played on or deleted since it was chosen.
            if entry.id != in_play.id
                && pages::load_entry(&mut games.store, &entry.id).as_ref() == Some(&entry)
            {
                size += games.catalog().size_of_game(&entry.id);
                batch.push(entry);
            }
        }
        let Some(freed) = pack(&mut games.store, &batch) else { return false };
        self.wanted = self.wanted.saturating_sub(freed);
        self.trimmed += batch.iter().filter(|entry| !loses_nothing(entry)).count();
        self.wanted > 0 && !self.games.is_empty()
    }
}
