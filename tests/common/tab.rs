//! One tab: `Saves`, with the page's part of saving done as `www/js/archive.js` and `library.js` do it.

use super::memory::{CLOCK, Memory};
use flag2048::library::{Imported, Library, Streaks};
use flag2048::player::Saves;
use flag2048::store::legacy::{self, Legacy};
use flag2048::store::{Entry, Item, Shelf};
use flag2048::{Error, ErrorKind, Game};
use std::collections::{BTreeMap, VecDeque};
use std::ops::{Deref, DerefMut};

pub struct Tab {
    saves: Saves,
    memory: Memory,
    /// Whether exchanges are the quick kind that follows moves.
    pub after_moves: bool,
    /// Whether it has found the archive emptied.
    pub has_lost_games: bool,
    has_compared_all: bool,
    has_migrated: bool,
    notices: Vec<Error>,
}

impl Deref for Tab {
    type Target = Saves;

    fn deref(&self) -> &Saves {
        &self.saves
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Saves {
        &mut self.saves
    }
}

fn read_legacy(memory: &Memory) -> Legacy {
    let contents = memory.0.borrow();
    let log = contents.old_log.clone().filter(|_| contents.archive_lasts != Some(0));
    drop(contents);
    Legacy::read(memory, &log.unwrap_or_default(), CLOCK)
}

impl Tab {
    /// A tab whose archive has not answered yet.
    pub fn open(memory: &Memory) -> Self {
        let legacy = legacy::comes_first(memory).then(|| read_legacy(memory));
        let (first, notices) = legacy.map(|legacy| (legacy.first, legacy.notices)).unwrap_or_default();
        let saves = Saves::open(Box::new(memory.clone()), CLOCK, false, &first).unwrap();
        Self {
            saves,
            memory: memory.clone(),
            after_moves: false,
            has_lost_games: false,
            has_compared_all: false,
            has_migrated: false,
            notices,
        }
    }

    fn archive_answers(&self) -> bool {
        match &mut self.memory.0.borrow_mut().archive_lasts {
            Some(0) => return false,
            Some(left) => *left -= 1,
            None => {}
        }
        true
    }

    /// One transaction, which is whole or not made at all. `meanwhile` runs before it completes.
    pub fn exchange(&mut self, meanwhile: &mut dyn FnMut(&mut Self)) -> bool {
        if !self.archive_answers() {
            return false;
        }
        if !std::mem::replace(&mut self.has_compared_all, true) {
            let mut keys = Vec::from_iter(self.memory.0.borrow().archive.keys().cloned());
            keys.retain(|key| !key.starts_with("flag2048.saved."));
            self.has_lost_games = self.saves.compare_all(&keys);
        }
        let (mut puts, mut keys) =
            (BTreeMap::new(), VecDeque::from(self.saves.take_unarchived(self.after_moves)));
        while let Some(key) = keys.pop_front().filter(|_| self.archive_answers()) {
            let archived = puts.get(&key).or(self.memory.0.borrow().archive.get(&key)).cloned();
            puts.extend(self.saves.merge_archived(&key, archived.as_deref()).map(|text| (key, text)));
            keys.extend(self.saves.take_unarchived(self.after_moves));
        }
        meanwhile(self);
        let is_complete = self.archive_answers();
        if is_complete {
            self.memory.0.borrow_mut().archive.extend(puts);
        }
        if self.saves.end_exchange(is_complete) && is_complete {
            return self.exchange(&mut |_| {});
        }
        is_complete && self.saves.can_archive()
    }

    /// Brings the archive up to date, and migrates to it once. Returns whether it has everything.
    pub fn archive(&mut self) -> bool {
        let is_done = self.exchange(&mut |_| {});
        if is_done && !std::mem::replace(&mut self.has_migrated, true) {
            self.migrate();
        }
        is_done
    }

    fn migrate(&mut self) {
        let is_last_step = !legacy::remains(&self.memory);
        if is_last_step && self.memory.0.borrow().old_log.is_none() {
            return;
        }
        let legacy = read_legacy(&self.memory);
        self.notices.extend(legacy.notices.clone());
        if legacy.items.chunks(100).all(|batch| self.saves.keep(batch).is_ok() && self.exchange(&mut |_| {}))
        {
            legacy.clear(&mut self.memory);
            self.memory.0.borrow_mut().old_log.take_if(|_| is_last_step);
        }
        self.saves.catch_up();
    }

    pub fn notices(&mut self) -> Vec<ErrorKind> {
        let all = self.notices.drain(..).chain(self.saves.take_notices());
        let mut kinds = Vec::from_iter(all.map(|notice| notice.kind()));
        kinds.dedup();
        kinds
    }

    pub fn library(&self) -> Library {
        let mut items = Vec::new();
        if legacy::remains(&self.memory) {
            items = Legacy::read(&self.memory, &[], CLOCK).items;
        }
        if self.memory.0.borrow().archive_lasts != Some(0) {
            items.extend(self.memory.0.borrow().archive.clone());
        }
        let mut library = Library::default();
        items.into_iter().chain(self.saves.items()).for_each(|(key, text)| library.add(&key, &text));
        library
    }

    /// Starts the game of a link, after fetching any file that it needs.
    pub fn start(&mut self, text: &str) -> Result<(), Error> {
        if let Some(path) = self.saves.file_needed(text) {
            let file = std::fs::read_to_string(format!("www/{path}")).unwrap();
            self.saves.supply(path, file);
        }
        self.saves.start(text)
    }

    pub fn streaks(&self) -> Streaks {
        self.library().streaks(self.today())
    }

    pub fn streak(&self) -> usize {
        self.streaks().current
    }

    /// The figure of the latest challenge of the game in play.
    pub fn beat(&self) -> Option<u64> {
        self.entry().marks.challenges.first()?.beat
    }

    /// How the game in play stands against that.
    pub fn verdict(&self) -> flag2048::store::Verdict {
        self.entry().verdict_on(&self.entry().marks.challenges[0])
    }

    /// My games, newest first.
    pub fn entries(&self) -> Vec<Entry> {
        self.library().entries(Shelf::Kept).into_iter().cloned().collect()
    }

    pub fn edit(&mut self, edit: impl FnOnce(&Library) -> Result<Item, Error>) {
        let item = edit(&self.library()).unwrap();
        self.saves.keep(&[item]).unwrap();
        self.archive();
    }

    pub fn delete(&mut self, id: &str) {
        self.edit(|library| library.moved_to(id, Shelf::Deleted));
    }

    pub fn resume(&mut self, id: &str) -> Result<(), Error> {
        let text = self.library().text(id)?;
        self.saves.resume(&text)
    }

    pub fn branch(&mut self, id: &str, moves: usize) -> Result<(), Error> {
        let text = self.library().branch(id, moves, CLOCK)?;
        self.saves.resume(&text)
    }

    pub fn back_up(&self) -> String {
        self.library().backup("")
    }

    /// Imports a file. If it is a backup, restores all of it and returns how many games it added.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> Result<Option<usize>, Error> {
        match Imported::read(file.as_ref())? {
            Imported::Link(text, warnings) => {
                let (library, record) = (self.library(), Game::import(text.as_bytes()).ok());
                match record.and_then(|record| library.own_game(&record)) {
                    Some(own) => self.resume(&own.id)?,
                    None => self.saves.start(&text)?,
                }
                self.notices.extend(warnings);
                self.archive();
                Ok(None)
            }
            Imported::Backup(mut restore) => {
                let mut library = self.library();
                while let Some(items) = restore.step(&mut library)? {
                    self.saves.keep(&items)?;
                    self.archive();
                }
                Ok(Some(restore.added()))
            }
        }
    }
}
