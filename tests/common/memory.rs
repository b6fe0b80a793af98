//! A browser in memory: a localStorage and an archive that several tabs share, and that fail on demand.

use super::tab::Tab;
use flag2048::store::{Clock, Storage};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

#[derive(Default)]
pub struct Contents {
    pub items: BTreeMap<String, String>,
    /// Writes tried so far, and the characters in them.
    pub writes: usize,
    pub written: usize,
    /// The writes that fail, by number.
    pub failing: Range<usize>,
    pub quota: Option<usize>,
    /// Values read, and times that the keys were listed.
    pub reads: usize,
    pub listings: usize,
    /// The characters that all keys and values take.
    pub used: usize,
    /// If this is set, every state that localStorage has been in.
    pub states: Option<Vec<BTreeMap<String, String>>>,
    pub archive: BTreeMap<String, String>,
    /// How many more requests the archive answers before it fails, if it is to fail.
    pub archive_lasts: Option<usize>,
    /// The batches of release 1.1's log.
    pub old_log: Option<Vec<Vec<u8>>>,
}

impl Contents {
    /// Writes or removes a value, with no limit and no count.
    pub fn put(&mut self, key: &str, text: Option<&str>) {
        let old = match text {
            Some(text) => self.items.insert(key.to_owned(), text.to_owned()),
            None => self.items.remove(key),
        };
        self.used += text.map_or(0, |text| key.len() + text.len());
        self.used -= old.map_or(0, |old| key.len() + old.len());
        if let Some(states) = &mut self.states {
            states.push(self.items.clone());
        }
    }
}

#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<Contents>>);

thread_local! {
    /// The time in each test, which goes on a millisecond whenever it is read. It starts on 2027-01-15 at 08:00 UTC.
    pub static NOW: Cell<u64> = const { Cell::new(1_800_000_000_000) };
    /// The minutes that the player's clock is ahead of UTC.
    pub static ZONE: Cell<i64> = const { Cell::new(0) };
}

pub fn wait(milliseconds: u64) {
    NOW.set(NOW.get() + milliseconds);
}

pub const CLOCK: Clock = Clock { now: || NOW.replace(NOW.get() + 1), utc_offset: |_| ZONE.get() };

impl Memory {
    pub fn holding(items: impl IntoIterator<Item = (impl ToString, impl ToString)>) -> Self {
        let memory = Self::default();
        for (key, text) in items {
            memory.0.borrow_mut().put(&key.to_string(), Some(&text.to_string()));
        }
        memory
    }

    pub fn without_archive(self) -> Self {
        self.0.borrow_mut().archive_lasts = Some(0);
        self
    }

    /// The same browser after a kill, with what localStorage had put on disk.
    pub fn killed(&self, disk: &BTreeMap<String, String>) -> Self {
        let after = Self::holding(disk);
        after.0.borrow_mut().archive = self.0.borrow().archive.clone();
        after.0.borrow_mut().old_log = self.0.borrow().old_log.clone();
        after
    }

    /// Opens a tab, and lets it finish what it does in the background.
    pub fn tab(&self) -> Tab {
        let mut tab = Tab::open(self);
        tab.archive();
        tab
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.0.borrow().items.clone()
    }

    /// Leaves room for so many more characters.
    pub fn leave_room(&self, characters: usize) {
        let mut contents = self.0.borrow_mut();
        contents.quota = Some(contents.used + characters);
    }

    /// Fails these writes, counted from the next one.
    pub fn fail(&self, writes: Range<usize>) {
        let mut contents = self.0.borrow_mut();
        contents.failing = contents.writes + writes.start..contents.writes.saturating_add(writes.end);
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow_mut().reads += 1;
        self.0.borrow().items.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let mut contents = self.0.borrow_mut();
        let growth = (key.len() + text.len())
            .saturating_sub(contents.items.get(key).map_or(0, |old| key.len() + old.len()));
        let full = growth > 0 && contents.quota.is_some_and(|quota| contents.used + growth > quota);
        let refused = full || contents.failing.contains(&contents.writes);
        contents.writes += 1;
        contents.written += text.len();
        if !refused {
            contents.put(key, Some(text));
        }
        !refused
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().put(key, None);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow_mut().listings += 1;
        self.0.borrow().items.keys().cloned().collect()
    }
}
