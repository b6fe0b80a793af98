//! Bests, one for each set of rules with assisted games kept apart, and the career's best tile.

use super::achievement::Achievement;
use super::entry::Entry;
use super::value::Value;
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Version, Writer};
use crate::{Objective, Rules};

const TOP_TILE: u64 = 1;

/// The best of one set of rules. Each figure may come from another game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// The rules of its contest, which several sets of rules may share.
    pub rules: Rules,
    /// Whether it is the best of assisted games.
    pub assisted: bool,
    /// The highest score.
    pub score: u64,
    /// The most moves survived.
    pub moves: usize,
    /// The largest plain tile.
    pub top_tile: u64,
}

impl Best {
    /// One with nothing in it yet.
    pub(super) fn new(rules: Rules, assisted: bool) -> Self {
        Self { rules: rules.contest(), assisted, score: 0, moves: 0, top_tile: 0 }
    }

    /// What a game enters for its best. For one that competes for none, it is blank.
    pub(super) fn of(entry: &Entry) -> Self {
        let blank = Self::new(entry.rules, entry.assisted && entry.origin.counts());
        let Entry { score, moves, top_tile, .. } = *entry;
        if entry.competes() && (moves > 0 || score > 0) {
            Self { score, moves, top_tile, ..blank }
        } else {
            blank
        }
    }

    /// The best figure by an objective.
    pub fn figure(&self, objective: Objective) -> u64 {
        objective.figure(self.score, self.moves)
    }

    /// Reads all but the fields at its end, which formats 1 and 2 lack.
    pub(super) fn read_figures(reader: &mut Reader) -> Result<Self> {
        let blank = Self::new(reader.rules()?, reader.yes_or_no()?);
        Ok(Self { score: reader.number()?, moves: reader.count()?, ..blank })
    }
}

impl Value for Best {
    const KIND: &str = "best";

    fn name(&self) -> String {
        self.rules.text() + if self.assisted { "&assisted" } else { "" }
    }

    fn write(&self, out: &mut Writer) {
        out.rules(self.rules);
        out.numbers(&[self.assisted.into(), self.score, self.moves as u64]);
        let mut fields = Fields::default();
        fields.put_number(TOP_TILE, self.top_tile);
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let best = Self::read_figures(reader)?;
        let mut fields = if reader.rest().is_empty() { Fields::default() } else { reader.fields()? };
        Ok(Self { top_tile: fields.take_number(TOP_TILE), ..best })
    }
}

impl Achievement for Best {
    fn blank(&self) -> Self {
        Self::new(self.rules, self.assisted)
    }

    fn merge(&mut self, other: &Self) {
        self.score = self.score.max(other.score);
        self.moves = self.moves.max(other.moves);
        self.top_tile = self.top_tile.max(other.top_tile);
    }
}

/// The largest plain tile of any unassisted game that counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CareerTile(pub u64);

impl CareerTile {
    pub fn of(entry: &Entry) -> Self {
        Self(if entry.competes() && !entry.assisted { entry.top_tile } else { 0 })
    }
}

impl Value for CareerTile {
    const KIND: &str = "career";

    fn name(&self) -> String {
        "tile".to_owned()
    }

    fn write(&self, out: &mut Writer) {
        out.require(Version::Two);
        out.number(self.0);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.number().map(Self)
    }
}

impl Achievement for CareerTile {
    fn blank(&self) -> Self {
        Self(0)
    }

    fn merge(&mut self, other: &Self) {
        self.0 = self.0.max(other.0);
    }
}
