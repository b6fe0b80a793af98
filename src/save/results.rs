//! The results of games that gave up their moves, packed many to a value. Each keeps its id, so
//! that statistics count it once however often backups bring it back.

use super::entry::{Entry, Extras, Origin, ReviewNote, STATUSES, read_id};
use super::storage::{StorageKey, Store};
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer, damaged};
use crate::{Rules, engine::dice};

pub(super) const RESULTS: &str = "results";
/// The most that one value holds.
pub(super) const BATCH: usize = 64;

/// Each set of rules is spelt out once, and after that named by its place.
fn write(out: &mut Writer, entries: &[Entry]) {
    let mut known = Vec::new();
    out.require(Version::Two);
    out.count(entries.len());
    for entry in entries {
        out.text(&entry.id);
        let place = known.iter().position(|&rules| rules == entry.rules);
        out.count(place.unwrap_or(known.len()));
        if place.is_none() {
            out.rules(entry.rules);
            known.push(entry.rules);
        }
        out.text(if entry.daily().is_some() { &entry.seed } else { "" });
        let extras = &entry.extras;
        out.numbers(&[entry.origin as u64, entry.assisted.into(), entry.status as u64, entry.won.into()]);
        out.numbers(&[entry.updated, entry.score, entry.top_tile, entry.moves as u64]);
        out.numbers(&[extras.inherited_win.into(), extras.time_played]);
        out.optional(extras.review.as_ref().map(|note| note.accuracy), Writer::count);
    }
}

pub(super) fn read(reader: &mut Reader) -> Result<Vec<Entry>> {
    let mut known = Vec::<Rules>::new();
    reader.list(|reader| {
        let (id, place) = (read_id(reader)?, reader.count()?);
        if place == known.len() {
            known.push(reader.rules()?);
        }
        let (rules, seed) = (known.get(place).copied().map_or_else(damaged, Ok)?, reader.text()?.to_owned());
        let (origin, assisted) = (reader.choice(&Origin::ALL)?, reader.yes_or_no()?);
        let (status, won, updated) = (reader.choice(&STATUSES)?, reader.yes_or_no()?, reader.number()?);
        Ok(Entry {
            id,
            rules,
            seed,
            origin,
            assisted,
            win_acknowledged: won,
            started: updated,
            updated,
            score: reader.number()?,
            top_tile: reader.number()?,
            moves: reader.count()?,
            status,
            won,
            has_moves: false,
            extras: Extras {
                inherited_win: reader.yes_or_no()?,
                time_played: reader.number()?,
                review: reader
                    .optional(Reader::count)?
                    .map(|accuracy| ReviewNote { accuracy, missed: Vec::new() }),
                ..Extras::default()
            },
        })
    })
}

/// Returns whether they were written.
pub(super) fn put(store: &mut Store, key: &StorageKey, entries: &[Entry]) -> bool {
    if entries.is_empty() {
        store.remove(key);
        return true;
    }
    let mut contents = Writer::default();
    write(&mut contents, entries);
    store.put(key, &contents).is_some()
}

/// Stores them under a new key. Returns whether they were written.
pub(super) fn add(store: &mut Store, entries: &[Entry]) -> bool {
    entries.is_empty()
        || dice::random_name().is_ok_and(|name| put(store, &StorageKey::new(RESULTS, &name), entries))
}
