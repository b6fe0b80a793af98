//! One whole game as it is kept: its entry, then its start and its moves.

use super::clock::Clock;
use super::entry::{Entry, Origin};
use super::lineage::new_sitting;
use super::marks::{Marks, Shelf};
use super::value::Value;
use crate::engine::game::Start;
use crate::error::{ErrorKind, Result};
use crate::format::bytes::{Reader, Version, Writer, damaged};
use crate::format::envelope::checksum;
use crate::format::record;
use crate::{Direction, Game};

/// Parts a game's id from the mark of a fork.
pub(crate) const FORK_MARK: char = 'X';

#[derive(Clone)]
pub(crate) struct SavedGame {
    pub entry: Entry,
    /// The start and the moves, still packed, since a list has no use for them. Empty for a bare result.
    pub moves: Vec<u8>,
}

/// How a copy of a game that arrives stands to the one that is here.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The one here has all that it has.
    Known,
    /// It takes the place of the one here.
    Later,
    /// Each has something that the other lacks, so both are kept.
    Forked,
}

impl SavedGame {
    pub fn new(entry: Entry, start: &Start, moves: &[Direction]) -> Self {
        let mut out = Writer::default();
        start.write(&mut out);
        out.moves(moves);
        Self { entry, moves: out.as_bytes().to_vec() }
    }

    /// A game that begins now.
    pub fn begun(game: &Game, origin: Origin, clock: Clock) -> Result<Self> {
        let mut entry = Entry::new(game, origin, clock)?;
        entry.marks.lineage.count_change(new_sitting()?);
        Ok(Self::new(entry, game.start(), game.moves()))
    }

    /// A game from elsewhere. Its id comes from its moves, so that it is listed once however often it comes.
    pub fn brought(game: &Game, origin: Origin, clock: Clock) -> Result<Self> {
        let mut saved = Self::begun(game, origin, clock)?;
        saved.entry.id = format!("i{}", checksum(&saved.moves));
        Ok(saved)
    }

    /// A game of which only the result is known.
    pub fn bare(entry: Entry) -> Self {
        Self { entry: Entry { has_moves: false, ..entry }, moves: Vec::new() }
    }

    /// All that is needed to tell an older copy that the game is gone.
    pub fn erased(self) -> Self {
        let Entry { id, marks: Marks { lineage, .. }, .. } = self.entry;
        let marks = Marks { shelf: Shelf::Erased, lineage, ..Marks::default() };
        Self::bare(Entry {
            id,
            seed: String::new(),
            started: 0,
            updated: 0,
            score: 0,
            moves: 0,
            marks,
            ..self.entry
        })
    }

    pub fn unpack(&self) -> Result<(Start, Vec<Direction>)> {
        if !self.entry.has_moves {
            return Err(ErrorKind::GameGone.error());
        }
        let mut reader = Reader::new(&self.moves, Version::LATEST);
        Ok((Start::read(&mut reader)?, record::read_moves(&mut reader)?))
    }

    /// Checks every move by making it, and works the result out afresh.
    pub fn replay(&self) -> Result<(Entry, Game)> {
        let ((start, moves), mut entry) = (self.unpack()?, self.entry.clone());
        let mut game = Game::restore(start, &moves)?;
        game.seek(entry.moves);
        entry.follow(game.position());
        if entry.rules == game.position().rules() { Ok((entry, game)) } else { damaged() }
    }

    pub fn compare(&self, arriving: &Self) -> Arrival {
        let (ours, theirs) = (&self.entry.marks.lineage, &arriving.entry.marks.lineage);
        if ours.includes(theirs) {
            Arrival::Known
        } else if theirs.includes(ours) {
            Arrival::Later
        } else {
            self.compare_moves(arriving)
        }
    }

    /// For two copies of which neither came from the other: the one that got further stands, if it
    /// has all of the other's moves. A deletion does not reach a copy that it never saw.
    fn compare_moves(&self, arriving: &Self) -> Arrival {
        let (ours, theirs) = (self.unpack().ok(), arriving.unpack().ok());
        let progress = |entry: &Entry, unpacked: &Option<(Start, Vec<Direction>)>| {
            let length = unpacked.as_ref().map_or(entry.moves, |(_, moves)| moves.len());
            let marks = [entry.marks.shelf == Shelf::Kept, entry.has_moves, entry.assisted];
            (entry.marks.retries, length, marks, entry.moves, entry.marks.review.is_some())
        };
        let is_further = progress(&arriving.entry, &theirs) > progress(&self.entry, &ours);
        let (further, other) = if is_further { (arriving, self) } else { (self, arriving) };
        let agree = ours.zip(theirs).is_none_or(|((our_start, ours), (their_start, theirs))| {
            our_start == their_start && ours.iter().zip(&theirs).all(|(ours, theirs)| ours == theirs)
        });
        let loses_a_game = further.entry.marks.shelf != Shelf::Kept && other.entry.marks.shelf == Shelf::Kept;
        // A level has one place, so its attempts never fork: the later try stands.
        if (!agree || loses_a_game) && self.entry.level_id().is_none() {
            Arrival::Forked
        } else if is_further {
            Arrival::Later
        } else {
            Arrival::Known
        }
    }

    /// The id that it shares with its forks.
    pub fn root(&self) -> &str {
        self.entry.id.split(FORK_MARK).next().unwrap_or_default()
    }

    /// Makes it a game of its own. Every copy from the same sitting gets the same id, whichever tab finds it.
    pub fn fork(&mut self) {
        let mark =
            checksum(format!("{} {}", self.entry.id, self.entry.marks.lineage.latest_sitting()).as_bytes());
        self.entry.id = format!("{:.48}{FORK_MARK}{mark}", self.root());
    }
}

impl Value for SavedGame {
    const KIND: &str = "saved";

    fn name(&self) -> String {
        self.entry.id.clone()
    }

    fn write(&self, out: &mut Writer) {
        self.entry.write(out);
        out.fields(&self.entry.marks.to_fields());
        out.bytes(&self.moves);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let mut entry = Entry::read(reader)?;
        entry.marks = Marks::from_fields(reader.fields()?);
        Ok(Self { entry, moves: reader.rest().to_vec() })
    }
}
