//! My games: the list, statistics, backups and imports.
//!
//! A library works on texts and never on the game in play, so the page loads it only on first use.
//! It writes nothing. A change to a game comes back as an item for [`Saves::keep`](crate::player::Saves::keep).

mod backup;
mod days;
mod drills;
mod fates;
mod race;
mod restore;
mod statistics;

pub use days::Streaks;
pub use drills::Standing;
pub use fates::{Fate, fates};
pub use race::Race;
pub use restore::Restore;
pub use statistics::{Contest, Statistics};

use crate::error::{Error, ErrorKind, Result};
use crate::format::file::{self, Contents};
use crate::format::link;
use crate::store::value::{self, Item, Value};
use crate::store::{
    Achievement, Arrival, Best, Career, Clock, Day, Entry, Origin, ReviewNote, SavedGame, Shelf, Skills,
    Stars, new_sitting,
};
use crate::{Game, Status};
use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

/// An unfinished game of no more moves than this has no real play in it.
const MOVES_OF_A_START: usize = 10;

/// What a file turned out to be.
pub enum Imported {
    /// One game: the text for [`Saves::start`](crate::player::Saves::start), and any doubts about how it was read.
    Link(String, Vec<Error>),
    /// A backup, of which nothing is checked or kept yet.
    Backup(Restore),
}

impl Imported {
    /// Reads a file or pasted text: one game, a link, or a backup.
    pub fn read(file: &[u8]) -> Result<Self> {
        Ok(match file::read(file)? {
            Contents::Backup(contents) => Self::Backup(Restore::read(&contents)?),
            Contents::Link(link) => Self::Link(link.fragment, link.warnings),
            Contents::Game(game) => Self::Link(link::to_record(&game)?, Vec::new()),
        })
    }
}

/// The games and achievements that it has been shown.
#[derive(Default)]
pub struct Library {
    /// By id.
    games: BTreeMap<String, SavedGame>,
    /// These five are by name.
    bests: BTreeMap<String, Best>,
    career: BTreeMap<String, Career>,
    days: BTreeMap<String, Day>,
    stars: BTreeMap<String, Stars>,
    skills: BTreeMap<String, Skills>,
    /// The ids of games that are damaged, or a newer release's.
    unreadable: BTreeSet<String>,
    /// The sitting of its last change.
    sitting: Cell<u32>,
}

fn raise<T: Achievement>(known: &mut BTreeMap<String, T>, text: &str) {
    if let Ok(read) = T::decode(text) {
        known.entry(read.name()).and_modify(|known| known.merge(&read)).or_insert(read);
    }
}

/// A start that was abandoned, and whose moves release 1.1 dropped unasked. Only statistics count it.
fn is_forgotten_start(entry: &Entry) -> bool {
    let is_start = entry.status == Status::Playing && entry.moves <= MOVES_OF_A_START;
    is_start && entry.origin.counts() && !entry.assisted && !entry.has_moves
}

impl Library {
    /// Takes in a text from localStorage or the archive, unless it has a later copy already.
    pub fn add(&mut self, key: &str, text: &str) {
        match value::split(key) {
            (SavedGame::KIND, id) => match SavedGame::decode(text) {
                Ok(saved)
                    if self.games.get(id).is_some_and(|here| here.compare(&saved) == Arrival::Known) => {}
                Ok(saved) => _ = self.games.insert(id.to_owned(), saved),
                Err(_) => _ = self.unreadable.insert(id.to_owned()),
            },
            (Best::KIND, _) => raise(&mut self.bests, text),
            (Career::KIND, _) => raise(&mut self.career, text),
            (Day::KIND, _) => raise(&mut self.days, text),
            (Stars::KIND, _) => raise(&mut self.stars, text),
            (Skills::KIND, _) => raise(&mut self.skills, text),
            _ => {}
        }
    }

    /// Newest first. A deal with no move in it is no game yet, and a level is none.
    fn shelved(&self, shelf: Shelf) -> Vec<&SavedGame> {
        let is_there = |SavedGame { entry, .. }: &&SavedGame| {
            entry.marks.shelf == shelf && !entry.marks.untouched && entry.level_id().is_none()
        };
        let mut games = Vec::from_iter(self.games.values().rev().filter(is_there));
        games.sort_by_key(|saved| std::cmp::Reverse(saved.entry.updated));
        games
    }

    /// The games to list, newest first.
    pub fn entries(&self, shelf: Shelf) -> Vec<&Entry> {
        self.shelved(shelf)
            .into_iter()
            .map(|saved| &saved.entry)
            .filter(|entry| !is_forgotten_start(entry))
            .collect()
    }

    /// How many games can't be read.
    pub fn unreadable(&self) -> usize {
        self.unreadable.iter().filter(|&id| !self.games.contains_key(id)).count()
    }

    /// The best of every set of rules that has one.
    pub fn bests(&self) -> Vec<Best> {
        self.bests.values().copied().collect()
    }

    /// What all the games and bests add up to.
    pub fn statistics(&self) -> Statistics {
        Statistics::new(self.shelved(Shelf::Kept).into_iter().map(|saved| &saved.entry), &self.bests())
    }

    fn saved(&self, id: &str) -> Result<&SavedGame> {
        self.games.get(id).ok_or_else(|| ErrorKind::GameGone.error())
    }

    /// One game's marks and result.
    pub fn entry(&self, id: &str) -> Result<&Entry> {
        Ok(&self.saved(id)?.entry)
    }

    /// One game, at its position.
    pub fn game(&self, id: &str) -> Result<Game> {
        Ok(self.saved(id)?.replay()?.1)
    }

    /// The player's own game that a record was made of, if it is here. Nobody else has the seed of a random deal,
    /// so that one may have gone on since.
    pub fn own_game(&self, record: &Game) -> Option<&Entry> {
        let is_its = |saved: &&SavedGame| {
            let Entry { origin, moves: cursor, rules, .. } = saved.entry;
            let is_as_long = origin == Origin::Dealt || cursor == record.moves().len();
            let has_its_moves =
                |(start, moves): (_, Vec<_>)| start == *record.start() && moves.starts_with(record.moves());
            let may_be = origin != Origin::Imported && rules == record.position().rules() && is_as_long;
            may_be && saved.unpack().is_ok_and(has_its_moves)
        };
        self.shelved(Shelf::Kept).into_iter().find(is_its).map(|saved| &saved.entry)
    }

    /// Whether a game's option text deals the very game that it was. An imported replay's does not.
    pub fn has_own_seed(&self, id: &str) -> Result<bool> {
        let (start, _) = self.saved(id)?.unpack()?;
        Ok(start.script.is_empty() && start.score == 0)
    }

    /// One game's text, to resume it.
    pub fn text(&self, id: &str) -> Result<String> {
        Ok(self.saved(id)?.item().1)
    }

    fn edit(&self, id: &str, edit: impl FnOnce(&mut Entry)) -> Result<SavedGame> {
        let mut saved = self.saved(id)?.clone();
        edit(&mut saved.entry);
        let lineage = &mut saved.entry.marks.lineage;
        if lineage.latest_sitting() != u64::from(self.sitting.get()) {
            self.sitting.set(new_sitting()?);
        }
        lineage.count_change(self.sitting.get());
        Ok(saved)
    }

    /// A game, deleted, brought back or erased.
    pub fn moved_to(&self, id: &str, shelf: Shelf) -> Result<Item> {
        if self.entry(id)?.marks.shelf == Shelf::Erased {
            return Err(ErrorKind::GameGone.error());
        }
        let saved = self.edit(id, |entry| entry.marks.shelf = shelf)?;
        Ok(if shelf == Shelf::Erased { saved.erased() } else { saved }.item())
    }

    /// A game, marked assisted as any advice on it must. One that has ended stays as it is.
    pub fn assisted(&self, id: &str) -> Result<Item> {
        let mark = |entry: &mut Entry| {
            if entry.advice_assists() {
                (entry.assisted, entry.marks.best_before) = (true, 0);
            }
        };
        Ok(self.edit(id, mark)?.item())
    }

    /// Plays on from a point of a game, as a new, assisted game that is kept once a move is made. Returns the text
    /// for [`Saves::resume`](crate::player::Saves::resume).
    pub fn branch(&self, id: &str, moves: usize, clock: Clock) -> Result<String> {
        let source = self.saved(id)?;
        let (start, played) = source.unpack()?;
        let game = Game::restore(start, played.get(..moves).unwrap_or(&played))?;
        let mut next = SavedGame::begun(&game, source.entry.origin, clock)?;
        let entry = &mut next.entry;
        (entry.assisted, entry.marks.untouched, entry.marks.inherited_win) = (true, true, entry.won);
        entry.marks.chose_no_ground = source.entry.marks.chose_no_ground;
        Ok(next.item().1)
    }

    /// A game with this note, in place of any earlier one.
    pub fn noted(&self, id: &str, note: ReviewNote) -> Result<Item> {
        Ok(self.edit(id, |entry| entry.marks.review = Some(note))?.item())
    }

    /// The same for a review that has just ended. Mistakes that were practised since the last one stay
    /// practised, and those made since are new.
    pub fn reviewed(&self, id: &str, mut note: ReviewNote) -> Result<Item> {
        let review = |entry: &mut Entry| {
            let known = entry.marks.replace_reviewed_moves(entry.moves);
            if let Some(earlier) = &entry.marks.review {
                note.missed.retain(|number| *number > known || earlier.missed.contains(number));
            }
            entry.marks.review = Some(note);
        };
        Ok(self.edit(id, review)?.item())
    }
}
