//! Bests, one for each set of rules with assisted games kept apart, and the career's best tile.

use super::achievement::Achievement;
use super::entry::Entry;
use super::value::Value;
use crate::engine::rules::Source;
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Writer};
use crate::{Figure, Objective, Rules, Status};

const TOP_TILE: u64 = 1;
const FASTEST_WIN: u64 = 2;
const BEATEN: u64 = 3;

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
    /// The fewest moves in which a battle was won.
    pub fastest_win: Option<usize>,
    /// The most enemies beaten.
    pub beaten: usize,
}

impl Best {
    /// One with nothing in it yet.
    pub(crate) fn new(rules: Rules, assisted: bool) -> Self {
        Self {
            rules: rules.contest(),
            assisted,
            score: 0,
            moves: 0,
            top_tile: 0,
            fastest_win: None,
            beaten: 0,
        }
    }

    /// What a game enters for its best. For one that competes for none, it is blank.
    pub(crate) fn of(entry: &Entry) -> Self {
        let blank = Self::new(entry.rules, entry.assisted && entry.origin.counts());
        let Entry { score, moves, top_tile, .. } = *entry;
        if entry.competes() && (moves > 0 || score > 0) {
            let fastest_win = (entry.status == Status::Won).then_some(moves);
            Self { score, moves, top_tile, fastest_win, beaten: entry.marks.beaten, ..blank }
        } else {
            blank
        }
    }

    /// The best figure by an objective.
    pub fn figure(&self, objective: Objective) -> Figure {
        objective.figure(self.score, self.fastest_win.unwrap_or(self.moves), self.fastest_win.is_some())
    }

    /// Reads all but the fields at its end, which formats 1 and 2 lack.
    pub(crate) fn read_figures(reader: &mut Reader) -> Result<Self> {
        let blank = Self::new(reader.rules()?, reader.yes_or_no()?);
        Ok(Self { score: reader.number()?, moves: reader.count()?, ..blank })
    }
}

impl Value for Best {
    const KIND: &str = "best";

    fn name(&self) -> String {
        // A given battle's text leaves its goal to the board, and would pass for a dealt one's.
        let given = if self.rules.source == Source::Dealt { "" } else { "&given" };
        self.rules.text() + given + if self.assisted { "&assisted" } else { "" }
    }

    fn write(&self, out: &mut Writer) {
        out.rules(self.rules);
        out.numbers(&[self.assisted.into(), self.score, self.moves as u64]);
        let mut fields = Fields::default();
        fields.put_number(TOP_TILE, self.top_tile);
        fields.put_number(FASTEST_WIN, self.fastest_win.unwrap_or(0) as u64);
        fields.put_number(BEATEN, self.beaten as u64);
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let best = Self::read_figures(reader)?;
        let mut fields = reader.fields()?;
        let fastest_win = Some(fields.take_number(FASTEST_WIN) as usize).filter(|&moves| moves > 0);
        Ok(Self {
            top_tile: fields.take_number(TOP_TILE),
            fastest_win,
            beaten: fields.take_number(BEATEN) as usize,
            ..best
        })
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
        self.fastest_win = self.fastest_win.into_iter().chain(other.fastest_win).min();
        self.beaten = self.beaten.max(other.beaten);
    }
}

/// What a player's unassisted games have come to, over all the rules that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// The largest plain tile.
    pub tile: u64,
    /// The highest enemy flag taken, or 0.
    pub flag: u64,
}

const HIGHEST_FLAG: u64 = 1;

impl Career {
    pub(crate) fn of(entry: &Entry) -> Self {
        let flag = if entry.status == Status::Won { entry.rules.target() } else { 0 };
        if entry.competes() && !entry.assisted {
            Self { tile: entry.top_tile, flag }
        } else {
            Self::default()
        }
    }
}

impl Value for Career {
    const KIND: &str = "career";

    fn name(&self) -> String {
        "tile".to_owned()
    }

    fn write(&self, out: &mut Writer) {
        out.number(self.tile);
        let mut fields = Fields::default();
        fields.put_number(HIGHEST_FLAG, self.flag);
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self { tile: reader.number()?, flag: reader.fields()?.take_number(HIGHEST_FLAG) })
    }
}

impl Achievement for Career {
    fn blank(&self) -> Self {
        Self::default()
    }

    fn merge(&mut self, other: &Self) {
        (self.tile, self.flag) = (self.tile.max(other.tile), self.flag.max(other.flag));
    }
}
