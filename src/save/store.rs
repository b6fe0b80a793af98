//! Sealed values in storage, and what to do with one that can't be read.

use crate::error::{Error, ErrorKind, Result};
use crate::format::bytes::Writer;
use crate::format::envelope::{self, MARK};

/// Text under keys, as localStorage keeps it. Each write is whole or not made at all.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Returns false if the storage is blocked or full.
    fn set(&mut self, key: &str, text: &str) -> bool;
    /// Forgets a key.
    fn remove(&mut self, key: &str);
    /// Every key, other pages' too.
    fn keys(&self) -> Vec<String>;
}

/// Where a value is kept: `flag2048.KIND.NAME`. The value is sealed as the same kind.
pub(super) struct Key {
    kind: &'static str,
    text: String,
}

impl Key {
    pub fn new(kind: &'static str, name: &str) -> Self {
        Self { kind, text: format!("{MARK}{kind}.{name}") }
    }

    pub fn open(&self, text: &str) -> Result<envelope::Decoded> {
        envelope::decode(self.kind, text)
    }
}

pub(super) struct Store {
    storage: Box<dyn Storage>,
    /// Set once the game in play is found to be a newer release's. Nothing is written after that.
    pub frozen: bool,
    /// What the player has yet to be told.
    pub notices: Vec<Error>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, frozen: false, notices: Vec::new() }
    }

    pub fn tell(&mut self, notice: Error) {
        if !self.notices.iter().any(|told| told.kind() == notice.kind()) {
            self.notices.push(notice);
        }
    }

    pub fn get(&self, key: &Key) -> Option<String> {
        self.storage.get(&key.text)
    }

    /// Another program's value.
    pub fn foreign(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    /// Seals and writes a value. Returns the text that was written, or `None` if it was not.
    pub fn put(&mut self, key: &Key, contents: &Writer) -> Option<String> {
        let text = envelope::encode(key.kind, contents);
        (!self.frozen && self.storage.set(&key.text, &text)).then_some(text)
    }

    pub fn remove(&mut self, key: &Key) {
        self.storage.remove(&key.text);
    }

    /// The rest of every key that starts with this one.
    pub fn names(&self, start: &Key) -> Vec<String> {
        let mut names = Vec::new();
        for key in self.storage.keys() {
            if let Some(name) = key.strip_prefix(start.text.as_str()) {
                names.push(name.to_owned());
            }
        }
        names
    }

    /// How many characters a key and its value take.
    pub fn size(&self, key: &Key) -> usize {
        self.get(key).map_or(0, |text| key.text.len() + text.len())
    }

    /// How many characters all our keys and values take.
    pub fn used(&self) -> usize {
        let ours = self.storage.keys().into_iter().filter(|key| key.starts_with(MARK));
        ours.map(|text| self.size(&Key { kind: "", text })).sum()
    }

    /// Moves an unreadable value out of the way, unchanged. Returns whether its key is now free.
    /// A value from a newer release is not damaged, and stays where it is.
    pub fn set_aside(&mut self, key: &Key, cause: &Error) -> bool {
        if cause.kind() == ErrorKind::NewerFormat {
            return false;
        }
        self.tell(ErrorKind::SaveUnreadable.error());
        let Some(text) = self.get(key) else { return true };
        let aside = format!("{MARK}unreadable.{}.{}", envelope::checksum(text.as_bytes()), key.text);
        let moved = !self.frozen && self.storage.set(&aside, &text);
        if moved {
            self.remove(key);
        }
        moved
    }
}
