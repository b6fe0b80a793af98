//! One game in storage: a small head that is rewritten on every move, and pages that never change.
//!
//! Page 0 holds the start, and each later page 1,024 moves, so a move costs the same however long
//! the game is. A page's key holds its checksum, and each page names the one before it. New pages
//! are written first, then the head, and only then are old pages removed: whichever write fails,
//! the head in storage names a whole game.

use super::entry::{Entry, Extras, Origin};
use super::storage::{StorageKey, Store};
use crate::Direction;
use crate::engine::game::Start;
use crate::error::{Error, ErrorKind, Result};
use crate::format::bytes::{Writer, damaged};
use crate::format::envelope::checksum;

pub(super) const HEAD: &str = "head";
pub(super) const PAGE: &str = "page";
const PAGE_MOVES: usize = 1024;

fn page_key(id: &str, index: usize, sum: u32) -> StorageKey {
    StorageKey::new(PAGE, &format!("{id}.{index}.{sum}"))
}

pub(super) fn head_text(store: &Store, id: &str) -> Option<String> {
    store.get(&StorageKey::new(HEAD, id))
}

/// A game's start and moves, not replayed.
pub(super) struct MoveList {
    pub start: Start,
    pub moves: Vec<Direction>,
}

/// What storage holds of a game, as this tab last read or wrote it. The default is nothing.
#[derive(Clone, Default)]
pub(super) struct Stored {
    head: Option<String>,
    /// The checksums of the pages that this head names.
    pages: Vec<u32>,
    /// How many of the game's first moves are the same as in those pages.
    unchanged: usize,
    /// The characters that the last write added.
    written: usize,
}

impl Stored {
    /// Whether nobody else has written or removed the head.
    pub fn is_current(&self, store: &Store, id: &str) -> bool {
        head_text(store, id) == self.head
    }

    pub fn written(&self) -> usize {
        self.written
    }

    /// Notes that the move at `index` was replaced.
    pub fn changed_from(&mut self, index: usize) {
        self.unchanged = self.unchanged.min(index);
    }

    /// About how many full pages a write would take.
    pub fn pages_to_write(&self, start: &Start, moves: &[Direction]) -> usize {
        let script = if self.pages.is_empty() { start.script.len() } else { 0 };
        (script + moves.len().saturating_sub(self.unchanged)) / PAGE_MOVES
    }

    /// Returns whether storage now holds this game.
    pub fn write(&mut self, store: &mut Store, entry: &Entry, start: &Start, moves: &[Direction]) -> bool {
        let shared = self.pages.len().min(1 + self.unchanged / PAGE_MOVES);
        let mut next = Self { pages: self.pages[..shared].to_vec(), ..Self::default() };
        let is_written = next.write_rest(store, entry, start, moves).is_some();
        let unused = if is_written { std::mem::replace(self, next) } else { next };
        for (index, &sum) in unused.pages.iter().enumerate().skip(shared) {
            if self.pages.get(index) != Some(&sum) {
                store.remove(&page_key(&entry.id, index, sum));
            }
        }
        is_written
    }

    /// Writes the pages that follow those it has, then the head.
    fn write_rest(
        &mut self,
        store: &mut Store,
        entry: &Entry,
        start: &Start,
        moves: &[Direction],
    ) -> Option<()> {
        let (full_pages, tail) = moves.as_chunks::<PAGE_MOVES>();
        while self.pages.len() <= full_pages.len() {
            let mut page = Writer::default();
            match self.pages.last() {
                None => start.write(&mut page),
                Some(&previous) => {
                    page.number(previous.into());
                    page.moves(&full_pages[self.pages.len() - 1]);
                }
            }
            let sum = checksum(page.as_bytes());
            self.put(store, &page_key(&entry.id, self.pages.len(), sum), &page)?;
            self.pages.push(sum);
        }
        let mut head = Writer::default();
        entry.write(&mut head);
        head.count(full_pages.len());
        head.number((*self.pages.last()?).into());
        head.moves(tail);
        entry.extras.write(&mut head);
        self.head = Some(self.put(store, &StorageKey::new(HEAD, &entry.id), &head)?);
        self.unchanged = moves.len();
        Some(())
    }

    fn put(&mut self, store: &mut Store, key: &StorageKey, contents: &Writer) -> Option<String> {
        store.put(key, contents).inspect(|text| self.written += key.size(text))
    }
}

/// A last page's index and checksum, and the moves after it.
type Tail = (usize, u32, Vec<Direction>);

fn read_head(id: &str, text: &str) -> Result<(Entry, Option<Tail>)> {
    let contents = StorageKey::new(HEAD, id).decode(text)?;
    let mut reader = contents.reader();
    let mut entry = Entry::read(&mut reader)?;
    if entry.id != id {
        return damaged();
    }
    let tail = match entry.has_moves {
        true => Some((reader.count()?, reader.number()? as u32, reader.moves()?)),
        false => None,
    };
    if reader.rest().is_empty() {
        entry.extras.untouched = entry.origin == Origin::Dealt && entry.moves == 0 && !entry.assisted;
    } else {
        entry.extras = Extras::read(&mut reader)?;
    }
    Ok((entry, tail))
}

/// Reads a game's entry alone. One that can't be read is set aside.
pub(super) fn read_entry(store: &mut Store, id: &str, head: &str) -> Option<Entry> {
    Some(read_head(id, head).inspect_err(|cause| set_aside(store, id, cause)).ok()?.0)
}

pub(super) fn load_entry(store: &mut Store, id: &str) -> Option<Entry> {
    read_entry(store, id, &head_text(store, id)?)
}

pub(super) fn read(store: &Store, id: &str) -> Result<(Entry, MoveList, Stored)> {
    let gone = || ErrorKind::GameGone.error();
    let head = head_text(store, id).ok_or_else(gone)?;
    let (entry, tail) = read_head(id, &head)?;
    let (mut index, mut sum, tail) = tail.ok_or_else(gone)?;
    // The chain is followed from its end, so both lists are built backward.
    let (mut pages, mut runs) = (Vec::new(), vec![tail]);
    let start = loop {
        let key = page_key(id, index, sum);
        let page = key.decode(&store.get(&key).unwrap_or_default())?;
        if checksum(&page.bytes) != sum {
            return damaged();
        }
        pages.push(sum);
        let mut reader = page.reader();
        if index == 0 {
            break Start::read(&mut reader)?;
        }
        (index, sum) = (index - 1, reader.number()? as u32);
        runs.push(reader.moves()?);
    };
    pages.reverse();
    runs.reverse();
    let moves = runs.concat();
    let stored = Stored { head: Some(head), pages, unchanged: moves.len(), written: 0 };
    Ok((entry, MoveList { start, moves }, stored))
}

/// Moves a damaged game out of the way.
pub(super) fn set_aside(store: &mut Store, id: &str, cause: &Error) {
    if cause.kind() != ErrorKind::GameGone && store.set_aside(&StorageKey::new(HEAD, id), cause) {
        for key in search_pages(store, id) {
            store.set_aside(&key, cause);
        }
    }
}

/// The slow way to a game's pages, for when their chain is broken.
fn search_pages(store: &Store, id: &str) -> Vec<StorageKey> {
    let mut keys = store.keys();
    keys.retain(|key| key.kind() == PAGE && key.name().split('.').next() == Some(id));
    keys
}

/// The keys of a game: its head, then its pages.
pub(super) fn keys(store: &Store, id: &str) -> Vec<StorageKey> {
    let mut keys = vec![StorageKey::new(HEAD, id)];
    match read(store, id) {
        Ok((.., stored)) => keys.extend((0..).zip(stored.pages).map(|(index, sum)| page_key(id, index, sum))),
        Err(cause) if cause.kind() == ErrorKind::GameGone => {}
        Err(_) => keys.extend(search_pages(store, id)),
    }
    keys
}

pub(super) fn delete(store: &mut Store, id: &str) {
    keys(store, id).iter().for_each(|key| store.remove(key));
}
