//! The entries of all stored games. Reading them is the one job that grows with the collection, so
//! it is done in steps, off the path of play, and a value is decoded again only if it has changed.

use super::entry::Entry;
use super::pages::{self, HEAD, PAGE};
use super::results::{self, RESULTS};
use super::storage::{Key, Store};
use crate::engine::dice::seed_key;
use std::cmp::Ordering;

struct Item {
    key: Key,
    /// The characters that it takes, or 0 until it is read.
    size: usize,
    hash: u64,
    entries: Vec<Entry>,
}

#[derive(Default)]
pub(super) struct Catalog {
    /// In the order of their keys.
    items: Vec<Item>,
    /// How many of them the present survey has checked.
    checked: usize,
    other_keys: Vec<Key>,
}

/// An entry, and the rank of its source: where two have one id, the lower rank is the truth.
type Ranked<'a> = (usize, &'a Entry);

/// Takes its order as `dyn`, so that the module holds one copy of the sorting code.
fn sort(entries: &mut [Ranked], order: &dyn Fn(&Ranked, &Ranked) -> Ordering) {
    entries.sort_unstable_by(order);
}

/// The places of these entries, oldest first.
pub(super) fn oldest_first<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<usize> {
    let mut all: Vec<Ranked> = entries.enumerate().collect();
    sort(&mut all, &|(_, a), (_, b)| a.updated.cmp(&b.updated));
    all.into_iter().map(|(place, _)| place).collect()
}

impl Catalog {
    /// Starts a survey, with the keys that storage has now.
    pub fn begin(&mut self, store: &Store) {
        let mut old = std::mem::take(self).items.into_iter().peekable();
        for key in store.keys() {
            while old.next_if(|item| item.key < key).is_some() {}
            if let Some(item) = old.next_if(|item| item.key == key) {
                self.items.push(item);
            } else if [HEAD, PAGE, RESULTS].contains(&key.kind()) {
                self.items.push(Item { key, size: 0, hash: 0, entries: Vec::new() });
            } else {
                self.other_keys.push(key);
            }
        }
    }

    pub fn is_complete(&self) -> bool {
        self.checked == self.items.len()
    }

    /// Checks the next value. Returns its entry, if it is a game's head that is new or changed.
    pub fn check_next(&mut self, store: &mut Store) -> Option<&Entry> {
        let item = self.items.get_mut(self.checked)?;
        self.checked += 1;
        if item.size > 0 && item.key.kind() == PAGE {
            return None;
        }
        let text = store.get(&item.key);
        let hash = text.as_deref().map_or(0, seed_key);
        if std::mem::replace(&mut item.hash, hash) == hash {
            return None;
        }
        (item.size, item.entries) = (text.as_ref().map_or(0, |text| item.key.size(text)), Vec::new());
        match item.key.kind() {
            HEAD => {
                item.entries = vec![pages::read_entry(store, item.key.name(), &text?)?];
                return item.entries.first();
            }
            RESULTS => match item.key.decode(&text?).and_then(|value| results::read(&mut value.reader())) {
                Ok(entries) => item.entries = entries,
                Err(cause) => _ = store.set_aside(&item.key, &cause),
            },
            _ => {}
        }
        None
    }

    /// The keys of everything but games and results.
    pub fn other_keys(&self) -> &[Key] {
        &self.other_keys
    }

    /// The characters that heads and pages take.
    pub fn size_of_games(&self) -> usize {
        self.items.iter().filter(|item| item.key.kind() != RESULTS).map(|item| item.size).sum()
    }

    /// The characters that one game's head and pages take.
    pub fn size_of_game(&self, id: &str) -> usize {
        let place = |kind, name: &str| {
            let key = Key::new(kind, name);
            self.items.partition_point(|item| item.key < key)
        };
        // Its pages' names start with `ID.`, and `/` is the character after the dot.
        let pages = self.items.get(place(PAGE, &format!("{id}."))..place(PAGE, &format!("{id}/")));
        pages.into_iter().flatten().chain(self.items.get(place(HEAD, id))).map(|item| item.size).sum()
    }

    /// Each game once, newest first, with whether it is among the packed results. Those in
    /// `in_memory` take the place of their stored copies.
    pub fn entries<'a>(&'a self, in_memory: &[&'a Entry]) -> Vec<(&'a Entry, bool)> {
        const PACKED: usize = 2;
        let mut all: Vec<Ranked> = in_memory.iter().map(|&entry| (0, entry)).collect();
        for item in self.items.iter().filter(|item| !item.entries.is_empty()) {
            let rank = if item.key.kind() == HEAD { 1 } else { PACKED };
            all.extend(item.entries.iter().map(|entry| (rank, entry)));
        }
        sort(&mut all, &|(a_rank, a), (b_rank, b)| {
            (&a.id, a_rank, b.updated).cmp(&(&b.id, b_rank, a.updated))
        });
        all.dedup_by(|(_, a), (_, b)| a.id == b.id);
        sort(&mut all, &|(_, a), (_, b)| (b.updated, &b.id).cmp(&(a.updated, &a.id)));
        all.into_iter().map(|(rank, entry)| (entry, rank == PACKED)).collect()
    }

    /// The packed results, in the order of their ids.
    pub fn results_by_id(&self) -> Vec<Entry> {
        let packed = self.items.iter().filter(|item| item.key.kind() == RESULTS);
        let mut all: Vec<Ranked> = packed.flat_map(|item| &item.entries).map(|entry| (0, entry)).collect();
        sort(&mut all, &|(_, a), (_, b)| (&a.id, b.updated).cmp(&(&b.id, a.updated)));
        all.dedup_by(|(_, a), (_, b)| a.id == b.id);
        all.into_iter().map(|(_, entry)| entry.clone()).collect()
    }

    /// Removes the packed results whose ids are chosen.
    pub fn forget_results(&mut self, store: &mut Store, is_chosen: &dyn Fn(&Store, &str) -> bool) {
        for item in self.items.iter_mut().filter(|item| item.key.kind() == RESULTS) {
            let count = item.entries.len();
            item.entries.retain(|entry| !is_chosen(store, &entry.id));
            if item.entries.len() < count {
                results::put(store, &item.key, &item.entries);
                item.hash = 0;
            }
        }
    }
}
