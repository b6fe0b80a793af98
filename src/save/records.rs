//! Records: values that only grow, and outlast the games that set them. Merging two gives the same
//! in any order and however often, so tabs, backups and old games can all be entered freely.

use super::storage::{StorageKey, Store};
use crate::error::Result;
use crate::format::bytes::{Reader, Writer};

pub(super) trait Achievement: Clone + PartialEq {
    const KIND: &str;
    /// The last part of its key.
    fn name(&self) -> String;
    /// The record of the same name with nothing in it.
    fn blank(&self) -> Self;
    fn merge(&mut self, other: &Self);
    fn write(&self, out: &mut Writer);
    fn read(reader: &mut Reader) -> Result<Self>;
}

/// What storage holds under a record's key.
enum Found<T> {
    Nothing,
    Achievement(T),
    /// A newer release's value, or a damaged one that could not be moved: not to be overwritten.
    Untouchable,
}

fn load<T: Achievement>(store: &mut Store, key: &StorageKey) -> Found<T> {
    let Some(text) = store.get(key) else { return Found::Nothing };
    match key.decode(&text).and_then(|contents| T::read(&mut contents.reader())) {
        Ok(record) => Found::Achievement(record),
        Err(cause) if store.set_aside(key, &cause) => Found::Nothing,
        Err(_) => Found::Untouchable,
    }
}

/// Every record of one kind that this tab has seen, so that they outlast a storage that fails.
pub(super) struct Table<T> {
    known: Vec<T>,
    has_unwritten: bool,
}

impl<T: Achievement> Table<T> {
    pub fn new() -> Self {
        Self { known: Vec::new(), has_unwritten: false }
    }

    fn place(&self, record: &T) -> Option<usize> {
        let blank = record.blank();
        self.known.iter().rposition(|known| known.blank() == blank)
    }

    fn remember(&mut self, mut record: T) -> T {
        match self.place(&record) {
            Some(place) => {
                record.merge(&self.known[place]);
                self.known[place] = record.clone();
            }
            None if record != record.blank() => self.known.push(record.clone()),
            None => {}
        }
        record
    }

    /// Merges a record in, and returns the outcome. Storage is read every time, since another tab
    /// may have raised it.
    pub fn enter(&mut self, store: &mut Store, mut record: T) -> T {
        let key = StorageKey::new(T::KIND, &record.name());
        let found = load::<T>(store, &key);
        if let Found::Achievement(stored) = &found {
            record.merge(stored);
        }
        let record = self.remember(record);
        let is_news = match found {
            Found::Nothing => record != record.blank(),
            Found::Achievement(stored) => stored != record,
            Found::Untouchable => false,
        };
        if is_news {
            let mut contents = Writer::default();
            record.write(&mut contents);
            self.has_unwritten |= store.put(&key, &contents).is_none();
        }
        record
    }

    /// The same, but quick: it leaves storage alone if this tab knows as much already.
    pub fn offer(&mut self, store: &mut Store, mut record: T) -> T {
        let known = self.place(&record).map_or_else(|| record.blank(), |place| self.known[place].clone());
        record.merge(&known);
        if record == known { record } else { self.enter(store, record) }
    }

    /// Writes those that storage has refused so far.
    pub fn flush(&mut self, store: &mut Store) {
        if std::mem::take(&mut self.has_unwritten) {
            self.known.clone().into_iter().for_each(|record| _ = self.enter(store, record));
        }
    }

    /// Every record, given the keys in storage.
    pub fn all(&mut self, store: &mut Store, keys: &[StorageKey]) -> Vec<T> {
        for key in keys.iter().filter(|key| key.kind() == T::KIND) {
            if let Found::Achievement(record) = load(store, key) {
                self.remember(record);
            }
        }
        self.known.clone()
    }
}
