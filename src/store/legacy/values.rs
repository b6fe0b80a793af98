//! Games in the localStorage of formats 1 and 2: a head with a chain of pages, or a packed result.

use crate::engine::game::Start;
use crate::engine::setup::Setup;
use crate::error::{ErrorKind, Result};
use crate::format::bytes::{Reader, Writer, damaged};
use crate::format::challenge::Challenge;
use crate::format::envelope::{self, Decoded, checksum};
use crate::store::entry::{Entry, Origin, STATUSES, read_id};
use crate::store::marks::{Marks, ReviewNote};
use crate::store::saved_game::SavedGame;
use crate::store::value::{self, Value};
use crate::{Direction, Rules};
use std::collections::BTreeMap;

pub const HEAD: &str = "head";
pub const PAGE: &str = "page";
pub const RESULTS: &str = "results";

/// Texts by key.
pub type Values = BTreeMap<String, String>;
/// By id.
pub type OldGames = BTreeMap<String, OldGame>;

#[derive(Clone)]
pub struct OldGame {
    pub saved: SavedGame,
    /// How often undone moves were replaced by others.
    pub rewrites: usize,
}

pub struct Stored {
    pub games: OldGames,
    /// The keys of the heads and the results that can't be read in full.
    pub damaged: Vec<String>,
}

impl SavedGame {
    /// An old game has no sittings, so it gets one that is named after its contents. Then every
    /// migration and every backup of it give the same copy.
    pub(super) fn converted(entry: Entry, moves: Option<(&Start, &[Direction])>) -> Self {
        let mut saved = match moves {
            Some((start, moves)) => Self::new(entry, start, moves),
            None => Self::bare(entry),
        };
        let is_given_win =
            moves.is_some_and(|(start, _)| start.is_won()) && saved.entry.origin != Origin::Carried;
        saved.entry.marks.inherited_win |= is_given_win;
        saved.name_sitting();
        saved
    }

    pub(super) fn descend_from(&mut self, earlier: &Self) {
        self.entry.marks.lineage = earlier.entry.marks.lineage.clone();
        self.name_sitting();
    }

    fn name_sitting(&mut self) {
        let name = checksum(self.contents().as_bytes());
        self.entry.marks.lineage.count_change(name);
    }
}

/// The key of the head that a page belongs to. Any other value stands for itself.
pub fn owner(key: &str) -> String {
    match value::split(key) {
        (PAGE, name) => value::key(HEAD, name.split('.').next().unwrap_or_default()),
        _ => key.to_owned(),
    }
}

pub fn read_games(values: &Values) -> Stored {
    let (mut games, mut damaged) = (OldGames::new(), Vec::new());
    for (key, text) in values {
        let kind = value::split(key).0;
        let read = |contents: Decoded| match kind {
            HEAD => read_head(values, &mut contents.reader(), &mut games),
            _ => read_results(&mut contents.reader(), &mut games),
        };
        if [HEAD, RESULTS].contains(&kind) && envelope::decode(kind, text).and_then(read).is_err() {
            damaged.push(key.clone());
        }
    }
    Stored { games, damaged }
}

/// Format 2's additions to an entry. Returns its count of rewrites.
pub fn read_extras(reader: &mut Reader, marks: &mut Marks) -> Result<usize> {
    (marks.untouched, marks.inherited_win) = (reader.yes_or_no()?, reader.yes_or_no()?);
    let (_copied, rewrites, _opened) = (reader.yes_or_no()?, reader.count()?, reader.number()?);
    (marks.time_played, marks.best_before) = (reader.number()?, reader.number()?);
    let _began_on = reader.optional(Reader::count)?;
    if let beat @ Some(_) = reader.optional(Reader::number)? {
        marks.take_up(Challenge { beat, ..Challenge::default() });
    }
    let note = |reader: &mut Reader| {
        Ok(ReviewNote { accuracy: reader.count()?, missed: reader.list(Reader::count)? })
    };
    marks.review = reader.optional(note)?;
    Ok(rewrites)
}

/// A game whose pages are damaged is an error, but its result is kept.
fn read_head(values: &Values, reader: &mut Reader, games: &mut OldGames) -> Result<()> {
    let mut entry = Entry::read(reader)?;
    let tail = match entry.has_moves {
        true => Some((reader.count()?, reader.number()?, reader.moves()?)),
        false => None,
    };
    entry.marks.untouched = entry.origin == Origin::Dealt && entry.moves == 0 && !entry.assisted;
    let rewrites = if reader.rest().is_empty() { 0 } else { read_extras(reader, &mut entry.marks)? };
    let pages = tail.map(|(index, sum, tail)| read_pages(values, &entry, index, sum, tail)).transpose();
    let moves = pages.as_ref().ok().and_then(Option::as_ref).map(|(start, moves)| (start, &moves[..]));
    let saved = SavedGame::converted(entry, moves);
    games.insert(saved.name(), OldGame { saved, rewrites });
    pages.map(drop)
}

/// Page 0 holds the start, and each later one the checksum of the page before it and 1,024 moves.
fn read_pages(
    values: &Values,
    entry: &Entry,
    last: usize,
    mut sum: u64,
    tail: Vec<Direction>,
) -> Result<(Start, Vec<Direction>)> {
    let page = |index: usize, sum: u64| {
        let text = values.get(&value::key(PAGE, &format!("{}.{index}.{sum}", entry.id)));
        let page = envelope::decode(PAGE, text.ok_or_else(|| ErrorKind::GameGone.error())?)?;
        if u64::from(checksum(&page.bytes)) == sum { Ok(page) } else { damaged() }
    };
    let mut runs = vec![tail];
    for index in (1..=last).rev() {
        let page = page(index, sum)?;
        let mut reader = page.reader();
        sum = reader.number()?;
        runs.push(reader.moves()?);
    }
    runs.reverse();
    let start = page(0, sum).and_then(|page| Start::read(&mut page.reader())).or_else(|cause| {
        // The log lacks the first page of a game that began in release 1.0, but a dealt game's entry has all of it.
        let (start, mut out) =
            (Start::from(Setup::dealt(entry.rules, Some(entry.seed.clone()))), Writer::default());
        start.write(&mut out);
        if u64::from(checksum(out.as_bytes())) == sum { Ok(start) } else { Err(cause) }
    })?;
    Ok((start, runs.concat()))
}

/// Up to 64 results. Each set of rules is spelt out once, and after that named by its place.
fn read_results(reader: &mut Reader, games: &mut OldGames) -> Result<()> {
    let mut known = Vec::<Rules>::new();
    for _ in 0..reader.count()? {
        let (id, place) = (read_id(reader)?, reader.count()?);
        if place == known.len() {
            known.push(reader.rules()?);
        }
        let (rules, seed) = (known.get(place).copied().map_or_else(damaged, Ok)?, reader.text()?.to_owned());
        let (origin, assisted) = (reader.choice(&Origin::ALL)?, reader.yes_or_no()?);
        let (status, won, updated) = (reader.choice(&STATUSES)?, reader.yes_or_no()?, reader.number()?);
        let (score, top_tile, moves) = (reader.number()?, reader.number()?, reader.count()?);
        let marks = Marks {
            inherited_win: reader.yes_or_no()?,
            time_played: reader.number()?,
            review: reader
                .optional(Reader::count)?
                .map(|accuracy| ReviewNote { accuracy, missed: Vec::new() }),
            ..Marks::default()
        };
        let (win_acknowledged, started, has_moves) = (won, updated, false);
        #[rustfmt::skip]
        let entry = Entry {
            id, rules, seed, origin, assisted, win_acknowledged, started, updated,
            score, top_tile, moves, status, won, has_moves, marks,
        };
        // A head's key comes before these, and a game that is whole again outranks its result.
        let is_outdated = |old: &OldGame| old.saved.entry.has_moves || old.saved.entry.updated >= updated;
        if !games.get(&entry.id).is_some_and(is_outdated) {
            games.insert(entry.id.clone(), OldGame { saved: SavedGame::converted(entry, None), rewrites: 0 });
        }
    }
    Ok(())
}
