//! One game in storage: a small head that is rewritten on every move, and pages that never change.
//!
//! Page 0 holds the start, and each later page 1,024 moves, so a move costs the same however long
//! the game is. A page's key holds its checksum, and each page names the one before it. New pages
//! are written first, then the head, and only then are old pages removed: whichever write fails,
//! the head in storage names a whole game.

use super::entry::Entry;
use super::store::{Key, Store};
use crate::engine::game::Start;
use crate::error::{Error, ErrorKind, Result};
use crate::format::bytes::{Writer, damaged};
use crate::format::envelope::checksum;
use crate::{Direction, Game};

const PAGE_MOVES: usize = 1024;

pub(super) fn head_key(id: &str) -> Key {
    Key::new("head", id)
}

fn page_key(id: &str, rest: &str) -> Key {
    Key::new("page", &format!("{id}.{rest}"))
}

fn numbered_page_key(id: &str, index: usize, sum: u32) -> Key {
    page_key(id, &format!("{index}.{sum}"))
}

fn page_keys(store: &Store, id: &str) -> Vec<Key> {
    store.names(&page_key(id, "")).iter().map(|rest| page_key(id, rest)).collect()
}

/// A whole game, and what storage holds of it.
#[derive(Clone)]
pub(super) struct Kept {
    pub entry: Entry,
    pub game: Game,
    /// Whether storage holds it as it is now.
    pub saved: bool,
    /// The head as this tab last read or wrote it.
    pub head: Option<String>,
    /// The checksums of the pages that this head names.
    pub pages: Vec<u32>,
    /// How many of the first moves are the same as in those pages.
    pub unchanged: usize,
}

impl Kept {
    /// A game that storage does not hold yet.
    pub fn new(entry: Entry, game: Game) -> Self {
        Self { entry, game, saved: false, head: None, pages: Vec::new(), unchanged: 0 }
    }

    /// Notes that the move at `index` was replaced.
    pub fn changed_from(&mut self, index: usize) {
        self.unchanged = self.unchanged.min(index);
    }

    /// Puts another line of play in this game's place.
    pub fn replace(&mut self, entry: Entry, game: Game) {
        (self.entry, self.game, self.unchanged) = (entry, game, 0);
    }

    /// Forgets what storage held, so that the next save writes everything.
    pub fn detach(&mut self) {
        (self.saved, self.head) = (false, None);
        self.pages.clear();
    }

    /// Whether to try again, after a move, to save a game that storage refused. With much to write,
    /// trying on every move would slow each of them down.
    pub fn is_due_a_retry(&self) -> bool {
        let script = if self.pages.is_empty() { self.game.start().script.len() } else { 0 };
        let unwritten = script + self.game.moves().len().saturating_sub(self.unchanged);
        self.entry.moves.is_multiple_of(1 + unwritten / (4 * PAGE_MOVES))
    }

    pub fn save(&mut self, store: &mut Store) -> bool {
        let shared = self.pages.len().min(1 + self.unchanged / PAGE_MOVES);
        let mut pages = self.pages[..shared].to_vec();
        let head = self.write(store, &mut pages);
        self.saved = head.is_some();
        if self.saved {
            (self.head, self.unchanged) = (head, self.game.moves().len());
            std::mem::swap(&mut self.pages, &mut pages);
        }
        // `pages` is now the list that the head does not name: the old one, or the failed one.
        for (index, &sum) in pages.iter().enumerate().skip(shared) {
            if self.pages.get(index) != Some(&sum) {
                store.remove(&numbered_page_key(&self.entry.id, index, sum));
            }
        }
        self.saved
    }

    /// Writes the pages that follow `pages`, then the head.
    fn write(&self, store: &mut Store, pages: &mut Vec<u32>) -> Option<String> {
        let (full_pages, tail) = self.game.moves().as_chunks::<PAGE_MOVES>();
        while pages.len() <= full_pages.len() {
            let mut page = Writer::default();
            match pages.last() {
                None => self.game.start().write(&mut page),
                Some(&previous) => {
                    page.number(previous.into());
                    page.moves(&full_pages[pages.len() - 1]);
                }
            }
            let sum = checksum(page.as_bytes());
            store.put(&numbered_page_key(&self.entry.id, pages.len(), sum), &page)?;
            pages.push(sum);
        }
        let mut head = Writer::default();
        self.entry.write(&mut head);
        head.count(full_pages.len());
        head.number((*pages.last()?).into());
        head.moves(tail);
        store.put(&head_key(&self.entry.id), &head)
    }

    /// Reads a game, and checks it by replaying it. One that can't be read is set aside.
    pub fn load(store: &mut Store, id: &str) -> Result<Self> {
        Self::read(store, id).inspect_err(|cause| set_aside(store, id, cause))
    }

    fn read(store: &Store, id: &str) -> Result<Self> {
        let head = store.get(&head_key(id));
        let contents = head_key(id).open(head.as_deref().ok_or_else(|| ErrorKind::GameGone.error())?)?;
        let mut reader = contents.reader();
        let mut entry = Entry::read(&mut reader)?;
        if !entry.has_moves || entry.id != id {
            return Err(ErrorKind::GameGone.error());
        }
        let (mut index, mut sum) = (reader.count()?, reader.number()? as u32);
        // The chain is followed from its end, so both lists are built backward.
        let (mut pages, mut runs) = (Vec::new(), vec![reader.moves()?]);
        let start = loop {
            let key = numbered_page_key(id, index, sum);
            let page = key.open(&store.get(&key).unwrap_or_default())?;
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
        let mut moves = Vec::<Direction>::new();
        while let Some(run) = runs.pop() {
            moves.extend_from_slice(&run);
        }
        let mut game = Game::restore(start, &moves)?;
        game.seek(entry.moves);
        entry.follow(game.position());
        Ok(Self { entry, game, saved: true, head, pages, unchanged: moves.len() })
    }
}

/// Reads a game's entry alone. One that can't be read is set aside.
pub(super) fn load_entry(store: &mut Store, id: &str) -> Option<Entry> {
    let key = head_key(id);
    let entry = key.open(&store.get(&key)?).and_then(|contents| Entry::read(&mut contents.reader()));
    entry.inspect_err(|cause| set_aside(store, id, cause)).ok()
}

fn set_aside(store: &mut Store, id: &str, cause: &Error) {
    if cause.kind() != ErrorKind::GameGone && store.set_aside(&head_key(id), cause) {
        for key in page_keys(store, id) {
            store.set_aside(&key, cause);
        }
    }
}

/// Stores a game's result with no moves. Returns the characters that this freed, if it was written.
pub(super) fn keep_result_only(store: &mut Store, entry: &mut Entry) -> Option<usize> {
    entry.has_moves = false;
    let mut head = Writer::default();
    entry.write(&mut head);
    let key = head_key(&entry.id);
    let before = store.size(&key);
    store.put(&key, &head)?;
    Some(before.saturating_sub(store.size(&key)) + remove_pages(store, &entry.id))
}

pub(super) fn delete(store: &mut Store, id: &str) {
    store.remove(&head_key(id));
    remove_pages(store, id);
}

/// Returns the characters freed.
fn remove_pages(store: &mut Store, id: &str) -> usize {
    let mut freed = 0;
    for key in page_keys(store, id) {
        freed += store.size(&key);
        store.remove(&key);
    }
    freed
}
