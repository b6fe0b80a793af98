//! What each date keeps of its daily.

use super::achievement::Achievement;
use super::clock::Clock;
use super::entry::{Entry, Origin, read_id};
use super::value::Value;
use crate::Status;
use crate::daily::{self, Date, Medal};
use crate::error::Result;
use crate::format::bytes::{Reader, Version, Writer, damaged};

impl Entry {
    /// The date whose tiles this game was dealt, if it is any release's daily.
    pub(super) fn date(&self) -> Option<Date> {
        daily::date_of(self.rules, &self.seed).filter(|_| self.origin == Origin::Seeded)
    }

    /// The date of the daily that this game is an attempt at, for its medals.
    pub fn daily(&self) -> Option<Date> {
        self.date().filter(|_| daily::has_medals(self.rules))
    }

    /// What this attempt has won.
    pub fn medal(&self, par: usize) -> Option<Medal> {
        Medal::won(self.moves, par).filter(|_| !self.assisted)
    }

    /// The lowest medal that it has yet to reach, unless it is assisted.
    pub fn next_medal(&self, par: usize) -> Option<Medal> {
        Medal::ALL.into_iter().find(|medal| self.moves < medal.moves(par) && !self.assisted)
    }
}

/// How far one game of a daily got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The moves survived.
    pub moves: usize,
    /// The score.
    pub score: u64,
    /// Whether undo or the coach was used.
    pub assisted: bool,
    /// When its last move was made.
    pub at: u64,
}

impl Attempt {
    fn beats(&self, other: &Self) -> bool {
        (self.moves, !self.assisted, self.score, other.at)
            > (other.moves, !other.assisted, other.score, self.at)
    }

    fn write(out: &mut Writer, attempt: Self) {
        out.numbers(&[attempt.moves as u64, attempt.score, attempt.assisted.into(), attempt.at]);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (moves, score) = (reader.count()?, reader.number()?);
        Ok(Self { moves, score, assisted: reader.yes_or_no()?, at: reader.number()? })
    }
}

/// What is kept of one date's daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// The seed's date.
    pub date: Date,
    /// Whether it counts toward the streak: a move was made in an attempt that began in time.
    pub counts: bool,
    /// The attempt that finished first.
    pub first: Option<Attempt>,
    /// The attempt that got furthest, finished or not.
    pub best: Option<Attempt>,
    /// The most moves made with no assistance.
    pub unassisted_moves: usize,
    /// The moves that the coach survives, once the page has reported them.
    pub par: Option<usize>,
    /// When the attempt that was last played on was last moved in, and its id.
    pub latest: Option<(u64, String)>,
}

impl Day {
    pub(super) fn new(date: Date) -> Self {
        Self { date, counts: false, first: None, best: None, unassisted_moves: 0, par: None, latest: None }
    }

    /// What a game enters for its day, if it is a daily in which a move was made.
    pub(super) fn of(entry: &Entry, clock: Clock) -> Option<Self> {
        let date = entry.date().filter(|_| entry.moves > 0)?;
        let began_on = entry.extras.began_on.unwrap_or_else(|| clock.date_at(entry.started));
        let attempt =
            Attempt { moves: entry.moves, score: entry.score, assisted: entry.assisted, at: entry.updated };
        let attempt = entry.daily().map(|_| attempt);
        Some(Self {
            date,
            counts: date.is_in_time(began_on),
            first: attempt.filter(|_| entry.status != Status::Playing),
            best: attempt,
            unassisted_moves: attempt.filter(|_| !entry.assisted).map_or(0, |attempt| attempt.moves),
            par: None,
            latest: Some((entry.updated, entry.id.clone())),
        })
    }

    /// Whether a move was made in its game, in time or not.
    pub fn is_played(&self) -> bool {
        self.latest.is_some()
    }

    /// What its best unassisted attempt won.
    pub fn medal(&self) -> Option<Medal> {
        Medal::won(self.unassisted_moves, self.par?)
    }
}

impl Achievement for Day {
    fn blank(&self) -> Self {
        Self::new(self.date)
    }

    fn merge(&mut self, other: &Self) {
        self.counts |= other.counts;
        if other.first.is_some_and(|theirs| self.first.is_none_or(|ours| theirs.at < ours.at)) {
            self.first = other.first;
        }
        if other.best.is_some_and(|theirs| self.best.is_none_or(|ours| theirs.beats(&ours))) {
            self.best = other.best;
        }
        self.unassisted_moves = self.unassisted_moves.max(other.unassisted_moves);
        // Two releases' coaches may differ. The lower par takes no medal away.
        self.par = self.par.into_iter().chain(other.par).min();
        self.latest = self.latest.take().max(other.latest.clone());
    }
}

impl Value for Day {
    const KIND: &str = "day";

    fn name(&self) -> String {
        self.date.to_string()
    }

    fn write(&self, out: &mut Writer) {
        out.require(Version::Two);
        out.text(&self.name());
        out.number(self.counts.into());
        out.optional(self.first, Attempt::write);
        out.optional(self.best, Attempt::write);
        out.count(self.unassisted_moves);
        out.optional(self.par, Writer::count);
        out.optional(self.latest.as_ref(), |out, (at, id)| {
            out.number(*at);
            out.text(id);
        });
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            date: Date::parse(reader.text()?).map_or_else(damaged, Ok)?,
            counts: reader.yes_or_no()?,
            first: reader.optional(Attempt::read)?,
            best: reader.optional(Attempt::read)?,
            unassisted_moves: reader.count()?,
            par: reader.optional(Reader::count)?,
            latest: reader.optional(|reader| Ok((reader.number()?, read_id(reader)?)))?,
        })
    }
}
