//! The entries of all stored games. Reading them is the one job that grows with the collection, so
//! it is done in steps, off the path of play, and a value is decoded again only if it has changed.

use super::entry::Entry;
use super::pages::{self, HEAD, PAGE};
use super::results::{self, RESULTS};
use super::storage::{StorageKey, Store};
use crate::engine::dice::seed_key;
use std::collections::BinaryHeap;

struct Item {
    key: StorageKey,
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
    other_keys: Vec<StorageKey>,
}

/// The places of these entries, in the order of a number and then of their ids and places.
fn order(entries: &[&Entry], number: fn(&Entry) -> u64) -> Vec<usize> {
    let keys = entries.iter().enumerate().map(|(place, entry)| (number(entry), entry.id.as_str(), place));
    // A heap sorts with a tenth of the code that a slice does.
    BinaryHeap::from_iter(keys).into_sorted_vec().into_iter().map(|(.., place)| place).collect()
}

/// The places of these entries, oldest first.
pub(super) fn oldest_first(entries: &[&Entry]) -> Vec<usize> {
    order(entries, |entry| entry.updated)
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
    pub fn other_keys(&self) -> &[StorageKey] {
        &self.other_keys
    }

    /// The entries of the heads that the present survey has checked.
    pub fn heads(&self) -> Vec<&Entry> {
        let heads = self.items.iter().take(self.checked).take_while(|item| item.key.kind() == HEAD);
        heads.filter_map(|item| item.entries.first()).collect()
    }

    /// The characters that heads and pages take.
    pub fn size_of_games(&self) -> usize {
        self.items.iter().filter(|item| item.key.kind() != RESULTS).map(|item| item.size).sum()
    }

    /// The characters that one game's head and pages take.
    pub fn size_of_game(&self, id: &str) -> usize {
        let place = |kind, name: &str| {
            let key = StorageKey::new(kind, name);
            self.items.partition_point(|item| item.key < key)
        };
        let head = self.items.get(place(HEAD, id));
        // Its pages' names start with `ID.`, and `/` is the character after the dot.
        let pages = self.items.get(place(PAGE, &format!("{id}."))..place(PAGE, &format!("{id}/")));
        pages.unwrap_or_default().iter().chain(head).map(|item| item.size).sum()
    }

    /// Each game once, in the order of their ids. Those in `in_memory` take the place of their
    /// stored copies, and a head that of a packed result.
    pub fn by_id<'a>(&'a self, in_memory: &[&'a Entry]) -> Vec<&'a Entry> {
        let mut all = in_memory.to_vec();
        self.items.iter().for_each(|item| all.extend(&item.entries));
        let mut unique = Vec::<&Entry>::new();
        for entry in order(&all, |_| 0).into_iter().map(|place| all[place]) {
            match unique.last_mut().filter(|last| last.id == entry.id) {
                Some(last) if !last.has_moves && last.updated < entry.updated => *last = entry,
                Some(_) => {}
                None => unique.push(entry),
            }
        }
        unique
    }

    /// The same, newest first.
    pub fn entries<'a>(&'a self, in_memory: &[&'a Entry]) -> Vec<&'a Entry> {
        let unique = self.by_id(in_memory);
        oldest_first(&unique).into_iter().rev().map(|place| unique[place]).collect()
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
