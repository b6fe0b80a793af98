//! Values in storage, and what to do with one that can't be read.

use super::journal::{Changes, Journal};
use crate::error::{Error, ErrorKind, Result};
use crate::format::bytes::Writer;
use crate::format::envelope::{self, Decoded, MARK};

/// Text under keys, as localStorage keeps it. Each write is whole or not made at all.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if the storage is blocked or full.
    fn set(&mut self, key: &str, text: &str) -> bool;
    /// Forgets a key.
    fn remove(&mut self, key: &str);
    /// Every key in order, other pages' too. It is slow, so no move and no new game asks for it.
    fn keys(&self) -> Vec<String>;
}

/// Where a value is kept: `flag2048.KIND.NAME`. The value is encoded as the same kind.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StorageKey(String);

impl StorageKey {
    pub fn new(kind: &str, name: &str) -> Self {
        Self(format!("{MARK}{kind}.{name}"))
    }

    fn parts(&self) -> (&str, &str) {
        self.0.strip_prefix(MARK).and_then(|rest| rest.split_once('.')).unwrap_or_default()
    }

    pub fn kind(&self) -> &str {
        self.parts().0
    }

    pub fn name(&self) -> &str {
        self.parts().1
    }

    /// How many characters it takes together with this value.
    pub fn size(&self, text: &str) -> usize {
        self.0.len() + text.len()
    }

    pub fn decode(&self, text: &str) -> Result<Decoded> {
        envelope::decode(self.kind(), text)
    }
}

#[derive(PartialEq, Eq)]
enum Access {
    ReadWrite,
    /// The game in play is a newer release's.
    ReadOnly,
}

pub(super) struct Store {
    storage: Box<dyn Storage>,
    access: Access,
    journal: Journal,
    /// What the player has yet to be told.
    notices: Vec<Error>,
}

fn stamp_key() -> StorageKey {
    StorageKey::new("stamp", "journal")
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let journal = Journal::new(storage.get(&stamp_key().0));
        Self { storage, access: Access::ReadWrite, journal, notices: Vec::new() }
    }

    pub fn make_read_only(&mut self) {
        self.access = Access::ReadOnly;
    }

    pub fn is_read_only(&self) -> bool {
        self.access == Access::ReadOnly
    }

    pub fn tell(&mut self, notice: Error) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn has_notices(&self) -> bool {
        !self.notices.is_empty()
    }

    pub fn take_notices(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.notices)
    }

    pub fn get(&self, key: &StorageKey) -> Option<String> {
        self.storage.get(&key.0)
    }

    /// Another program's value.
    pub fn foreign(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    /// Encodes and writes a value. Returns the text that was written, or `None` if it was not.
    pub fn put(&mut self, key: &StorageKey, contents: &Writer) -> Option<String> {
        let text = envelope::encode(key.kind(), contents);
        self.write(&key.0, Some(&text)).then_some(text)
    }

    /// Writes a text that was read from this key.
    pub fn put_back(&mut self, key: &StorageKey, text: &str) {
        self.write(&key.0, Some(text));
    }

    pub fn remove(&mut self, key: &StorageKey) {
        self.write(&key.0, None);
    }

    fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        match text {
            _ if self.is_read_only() => return false,
            Some(text) if !self.storage.set(key, text) => return false,
            Some(_) => {}
            None => {
                self.journal.before_removal(key, || self.storage.get(key));
                self.storage.remove(key);
            }
        }
        self.journal.note(key, text);
        true
    }

    /// All our keys, in order.
    pub fn keys(&self) -> Vec<StorageKey> {
        self.storage.keys().into_iter().filter(|key| key.starts_with(MARK)).map(StorageKey).collect()
    }

    /// Moves an unreadable value out of the way, unchanged. Returns whether its key is now free.
    /// A value from a newer release is not damaged, and stays where it is.
    pub fn set_aside(&mut self, key: &StorageKey, cause: &Error) -> bool {
        if cause.kind() == ErrorKind::NewerFormat {
            return false;
        }
        self.tell(ErrorKind::SaveUnreadable.error());
        let Some(text) = self.get(key) else { return true };
        let aside = format!("{MARK}unreadable.{}.{}", envelope::checksum(text.as_bytes()), key.0);
        self.write(&aside, Some(&text)) && self.write(&key.0, None)
    }

    /// The stamp of the last changes that storage held when it was opened.
    pub fn opening_stamp(&self) -> u64 {
        self.journal.opening_stamp()
    }

    /// The writes since the last call. Their stamp goes into storage after them.
    pub fn take_changes(&mut self, now: u64) -> Option<Changes> {
        let key = stamp_key();
        let changes = self.journal.take(self.get(&key), now)?;
        self.storage.set(&key.0, &changes.stamp.to_string());
        Some(changes)
    }

    /// Makes the writes that storage lost in a crash. Returns whether there were any.
    pub fn recover(&mut self, batches: &[Vec<u8>]) -> bool {
        let lost = self.journal.lost_writes(self.get(&stamp_key()), batches);
        for (key, text) in lost.iter().filter(|(key, _)| key.starts_with(MARK)) {
            self.write(key, text.as_deref());
        }
        !lost.is_empty()
    }
}
