//! Best scores, one for each set of rules with assisted games kept apart, and the career's best tile.

use super::entry::Entry;
use super::records::Achievement;
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer};
use crate::{Mode, Rules};

/// The records of one set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// The rules, as [`Best::contest`] gives them.
    pub rules: Rules,
    /// Whether these are the records of assisted games.
    pub assisted: bool,
    /// The highest score.
    pub score: u64,
    /// The most moves survived.
    pub moves: usize,
}

impl Best {
    /// The rules that a game competes under. Flag and siege differ only in their defaults, so
    /// with the same settings they share a best.
    pub fn contest(rules: Rules) -> Rules {
        rules.contest()
    }

    /// Its rules as a player would name them: where flags keep landing, it is a siege.
    pub fn named_rules(&self) -> Rules {
        self.rules.named()
    }

    pub(super) fn new(rules: Rules, assisted: bool, score: u64, moves: usize) -> Self {
        Self { rules: Self::contest(rules), assisted, score, moves }
    }

    /// What a game enters for its best. For one that competes for none, it is blank.
    pub(super) fn of(entry: &Entry) -> Self {
        let best = Self::new(entry.rules, entry.assisted && entry.origin.counts(), entry.score, entry.moves);
        if entry.competes() { best } else { best.blank() }
    }

    /// The most moves in Siege, and otherwise the highest score.
    pub(super) fn figure(&self, mode: Mode) -> u64 {
        if mode == Mode::Siege { self.moves as u64 } else { self.score }
    }

    pub(super) fn is_held_by(&self, entry: &Entry) -> bool {
        let reaches = entry.score >= self.score || entry.figure() >= self.figure(entry.rules.mode);
        entry.competes() && reaches && Self::of(entry).blank() == self.blank()
    }
}

impl Achievement for Best {
    const KIND: &str = "best";

    fn name(&self) -> String {
        self.rules.text() + if self.assisted { "&assisted" } else { "" }
    }

    fn blank(&self) -> Self {
        Self { score: 0, moves: 0, ..*self }
    }

    fn merge(&mut self, other: &Self) {
        self.score = self.score.max(other.score);
        self.moves = self.moves.max(other.moves);
    }

    fn write(&self, out: &mut Writer) {
        out.rules(self.rules);
        out.number(self.assisted.into());
        out.number(self.score);
        out.count(self.moves);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let rules = reader.rules()?;
        Ok(Self::new(rules, reader.yes_or_no()?, reader.number()?, reader.count()?))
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

impl Achievement for CareerTile {
    const KIND: &str = "career";

    fn name(&self) -> String {
        "tile".to_owned()
    }

    fn blank(&self) -> Self {
        Self(0)
    }

    fn merge(&mut self, other: &Self) {
        self.0 = self.0.max(other.0);
    }

    fn write(&self, out: &mut Writer) {
        out.require(Version::Two);
        out.number(self.0);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        reader.number().map(Self)
    }
}
