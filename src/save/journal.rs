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
    /// The stamp before, then each key, whether it has a text, and that text.
    pub bytes: Vec<u8>,
}

/// A key, and its text or `None` for a removal.
type Write<'a> = (&'a str, Option<&'a str>);

pub(super) struct Journal {
    opening_stamp: u64,
    writes: Vec<(String, Option<String>)>,
}

fn read_stamp(text: Option<String>) -> u64 {
    text.and_then(|text| typed::number(&text)).filter(|&stamp| stamp < 1 << 52).unwrap_or(0)
}

fn read_batch(bytes: &[u8]) -> Result<(u64, Vec<Write<'_>>)> {
    let mut reader = Reader::new(bytes, Version::Two);
    let (previous, mut writes) = (reader.number()?, Vec::new());
    while !reader.rest().is_empty() {
        writes.push((reader.text()?, reader.optional(Reader::text)?));
    }
    Ok((previous, writes))
}

impl Journal {
    pub fn new(stored_stamp: Option<String>) -> Self {
        Self { opening_stamp: read_stamp(stored_stamp), writes: Vec::new() }
    }

    pub fn opening_stamp(&self) -> u64 {
        self.opening_stamp
    }

    pub fn note(&mut self, key: &str, text: Option<&str>) {
        // Dropping a write that this one outdates keeps the journal small when nobody takes it.
        if let Some(age) = self.writes.iter().rev().take(RECENT_WRITES).position(|(known, _)| known == key) {
            self.writes.remove(self.writes.len() - 1 - age);
        }
        self.writes.push((key.to_owned(), text.map(str::to_owned)));
    }

    pub fn take(&mut self, stored_stamp: Option<String>, now: u64) -> Option<Changes> {
        self.writes.first()?;
        let (previous, mut out) = (read_stamp(stored_stamp), Writer::default());
        out.number(previous);
        for (key, text) in std::mem::take(&mut self.writes) {
            out.text(&key);
            out.optional(text.as_deref(), Writer::text);
        }
        Some(Changes { stamp: now.max(previous + 1), bytes: out.as_bytes().to_vec() })
    }

    /// The writes in the batches that came after the opening stamp. There are none if another tab
    /// has written since, or if the batches don't reach back to that stamp.
    pub fn lost_writes<'a>(&self, stored_stamp: Option<String>, batches: &'a [Vec<u8>]) -> Vec<Write<'a>> {
        let mut lost = Vec::new();
        if read_stamp(stored_stamp) == self.opening_stamp {
            for (previous, writes) in batches.iter().map_while(|bytes| read_batch(bytes).ok()) {
                if lost.is_empty() && previous != self.opening_stamp {
                    break;
                }
                lost.extend(writes);
            }
        }
        lost
    }
}
