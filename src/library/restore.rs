//! Restoring a backup. Every game is checked before anything changes. Then the backup is merged with
//! what is here, a batch at a time, which takes away no move that was made here.

use super::Library;
use super::backup::{self, Backup};
use crate::error::Result;
use crate::format::bytes::Version;
use crate::format::envelope::Decoded;
use crate::store::value::{Item, Value};
use crate::store::{Arrival, SavedGame, Shelf, new_sitting};

/// A step replays about so many moves, which takes some tens of milliseconds.
const MOVES_A_STEP: usize = 50_000;
const GAMES_A_STEP: usize = 250;

/// A backup that is being restored.
pub struct Restore {
    /// The text that [`Library::backup`] was given, or nothing.
    pub settings: String,
    achievements: Vec<Item>,
    unchecked: Vec<SavedGame>,
    /// The games still to merge. Once all are checked, the newest is last.
    checked: Vec<SavedGame>,
    total: usize,
    added: usize,
    /// How many games could not be replayed. `None` if one of those fails the backup, as it does in old formats.
    left_out: Option<usize>,
}

impl Restore {
    pub(super) fn read(contents: &Decoded) -> Result<Self> {
        let Backup { achievements, games: unchecked, settings } = backup::read(contents)?;
        let left_out = (contents.version >= Version::Three).then_some(0);
        Ok(Self {
            settings,
            left_out,
            achievements,
            total: unchecked.len(),
            unchecked,
            checked: Vec::new(),
            added: 0,
        })
    }

    /// How much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        1.0 - (2 * self.unchecked.len() + self.checked.len()) as f64 / (2 * self.total).max(1) as f64
    }

    /// How many games were added or brought up to date so far.
    pub fn added(&self) -> usize {
        self.added
    }

    /// How many games were left out because their moves can't be played.
    pub fn left_out(&self) -> usize {
        self.left_out.unwrap_or(0)
    }

    /// Does a few milliseconds of the work. Returns what is to be kept, or `None` once all is done.
    /// The library must have every game that is here.
    pub fn step(&mut self, library: &mut Library) -> Result<Option<Vec<Item>>> {
        if !self.unchecked.is_empty() {
            return self.check().map(|()| Some(Vec::new()));
        }
        if self.achievements.is_empty() && self.checked.is_empty() {
            return Ok(None);
        }
        let mut items = std::mem::take(&mut self.achievements);
        let batch = self.checked.split_off(self.checked.len().saturating_sub(GAMES_A_STEP));
        for saved in batch.into_iter().rev() {
            if let Some(news) = library.place(saved)? {
                items.push(news.item());
                self.added += usize::from(news.entry.level_id().is_none());
                library.games.insert(news.name(), news);
            }
        }
        Ok(Some(items))
    }

    fn check(&mut self) -> Result<()> {
        let mut work = 0;
        while work < MOVES_A_STEP
            && let Some(mut saved) = self.unchecked.pop()
        {
            if saved.entry.has_moves {
                let (entry, game) = match (saved.replay(), &mut self.left_out) {
                    (Err(_), Some(count)) => {
                        *count += 1;
                        continue;
                    }
                    (replayed, _) => replayed?,
                };
                work += game.moves().len();
                saved.entry = entry;
            }
            (saved.entry.marks.untouched, saved.entry.marks.shelf) = (false, Shelf::Kept);
            self.checked.push(saved);
            work += MOVES_A_STEP / GAMES_A_STEP / 4;
        }
        if self.unchecked.is_empty() {
            self.checked.sort_by_key(|saved| saved.entry.updated);
        }
        Ok(())
    }
}

impl Library {
    /// What a backup's game adds, if anything. An earlier restore may have kept it as a fork, so it is
    /// held against every fork of its game.
    fn place(&self, mut arriving: SavedGame) -> Result<Option<SavedGame>> {
        let root = arriving.root().to_owned();
        let related = self.games.range(root.clone()..).take_while(|(id, _)| id.starts_with(&root));
        // An erased game has no moves to hold this one against, so it comes back as a fork.
        let is_comparable =
            |here: &&SavedGame| here.root() == root && here.entry.marks.shelf != Shelf::Erased;
        for here in related.map(|(_, here)| here).filter(is_comparable) {
            let mut kept = here.clone();
            kept.entry.marks.shelf = Shelf::Kept;
            let mut placed = match kept.compare(&arriving) {
                Arrival::Forked => continue,
                Arrival::Known if here.entry.marks.shelf == Shelf::Kept => return Ok(None),
                Arrival::Known => kept,
                Arrival::Later => arriving,
            };
            placed.entry.id = here.name();
            if here.entry.marks.shelf != Shelf::Kept {
                // Restoring a deleted game is a change that comes after its deletion.
                placed.entry.marks.lineage = here.entry.marks.lineage.clone();
                placed.entry.marks.lineage.count_change(new_sitting()?);
            }
            return Ok(Some(placed));
        }
        while self.games.contains_key(&arriving.entry.id) {
            arriving.fork();
        }
        Ok(Some(arriving))
    }
}
