//! The value that names the game in play. All tabs share it.

use super::storage::{StorageKey, Store};
use crate::error::Result;
use crate::format::bytes::Writer;

fn key() -> StorageKey {
    StorageKey::new("current", "game")
}

/// The pointer as this tab last read or wrote it.
#[derive(Default)]
pub(super) struct Pointer {
    text: Option<String>,
    id: Option<String>,
}

impl Pointer {
    /// Reads it afresh, and returns the id if there is a pointer. A damaged one is set aside.
    pub fn read(&mut self, store: &mut Store) -> Option<Result<String>> {
        let id = store.get(&key()).map(|text| Ok(key().decode(&text)?.reader().text()?.to_owned()));
        if let Some(Err(cause)) = &id {
            store.set_aside(&key(), cause);
        }
        *self = Self { text: store.get(&key()), id: id.clone().and_then(Result::ok) };
        id
    }

    pub fn has_changed(&self, store: &Store) -> bool {
        store.get(&key()) != self.text
    }

    pub fn names(&self, id: &str) -> bool {
        self.id.as_deref() == Some(id)
    }

    pub fn write(&mut self, store: &mut Store, id: &str) {
        let mut contents = Writer::default();
        contents.text(id);
        if let Some(text) = store.put(&key(), &contents) {
            *self = Self { text: Some(text), id: Some(id.to_owned()) };
        }
    }
}
