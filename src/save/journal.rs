//! A journal of this tab's writes, which the page copies to IndexedDB.
//!
//! A browser puts localStorage on disk seconds or minutes late, so a crash takes it back to an
//! earlier state. That state holds the stamp of the last batch of writes in it, and making the later
//! batches again brings back what was lost. An undo or a delete is a write like any other, so
//! neither is taken back.

use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer};
use crate::format::typed;

/// A move rewrites fewer keys than this.
const RECENT_WRITES: usize = 8;

/// A batch of writes.
pub struct Changes {
    /// The time, or just over the stamp before if that is later.
    pub stamp: u64,
    /// The stamp before and its own, then each key, whether it has a text, and that text.
    pub bytes: Vec<u8>,
}

/// A key, and its text or `None` for a removal.
type Write = (String, Option<String>);

pub(super) struct Journal {
    opening_stamp: u64,
    writes: Vec<Write>,
    /// The values that were removed before recovery had its turn, which lost writes may build on.
    /// `None` once it is too late to recover.
    removed_early: Option<Vec<Write>>,
}

fn read_stamp(text: Option<String>) -> u64 {
    text.and_then(|text| typed::number(&text)).filter(|&stamp| stamp < 1 << 52).unwrap_or(0)
}

/// Returns the stamp before the batch, its own, and its writes.
fn read_batch(bytes: &[u8]) -> Result<(u64, u64, Vec<Write>)> {
    let mut reader = Reader::new(bytes, Version::Two);
    let (previous, stamp, mut writes) = (reader.number()?, reader.number()?, Vec::new());
    while !reader.rest().is_empty() {
        writes.push((reader.text()?.to_owned(), reader.optional(Reader::text)?.map(str::to_owned)));
    }
    Ok((previous, stamp, writes))
}

impl Journal {
    pub fn new(stored_stamp: Option<String>) -> Self {
        Self { opening_stamp: read_stamp(stored_stamp), writes: Vec::new(), removed_early: Some(Vec::new()) }
    }

    pub fn opening_stamp(&self) -> u64 {
        self.opening_stamp
    }

    pub fn before_removal(&mut self, key: &str, text: impl FnOnce() -> Option<String>) {
        if let Some(removed) = &mut self.removed_early {
            removed.push((key.to_owned(), text()));
        }
    }

    pub fn note(&mut self, key: &str, text: Option<&str>) {
        // Dropping a write that this one outdates keeps the journal small when nobody takes it.
        if let Some(age) = self.writes.iter().rev().take(RECENT_WRITES).position(|(known, _)| known == key) {
            self.writes.remove(self.writes.len() - 1 - age);
        }
        self.writes.push((key.to_owned(), text.map(str::to_owned)));
    }

    pub fn take(&mut self, stored_stamp: Option<String>, now: u64) -> Option<Changes> {
        self.removed_early = None;
        self.writes.first()?;
        let (previous, mut out) = (read_stamp(stored_stamp), Writer::default());
        let stamp = now.max(previous + 1);
        out.numbers(&[previous, stamp]);
        for (key, text) in std::mem::take(&mut self.writes) {
            out.text(&key);
            out.optional(text.as_deref(), Writer::text);
        }
        Some(Changes { stamp, bytes: out.as_bytes().to_vec() })
    }

    /// The writes that bring back the batches after the opening stamp, up to any gap among them.
    /// There are none if another tab has written since, for then storage lost nothing.
    pub fn lost_writes(&mut self, stored_stamp: Option<String>, batches: &[Vec<u8>]) -> Vec<Write> {
        let removed = self.removed_early.take().filter(|_| read_stamp(stored_stamp) == self.opening_stamp);
        let Some(mut lost) = removed else { return Vec::new() };
        let mut reached = self.opening_stamp;
        for (previous, stamp, writes) in batches.iter().map_while(|bytes| read_batch(bytes).ok()) {
            if previous <= reached && reached < stamp {
                lost.extend(writes);
                reached = stamp;
            }
        }
        if reached == self.opening_stamp { Vec::new() } else { lost }
    }
}
