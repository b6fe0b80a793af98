//! What each date keeps of its daily.

use super::achievement::Achievement;
use super::clock::Clock;
use super::entry::{Entry, Origin, read_id};
use super::value::Value;
use crate::daily::{self, Date, Medal};
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Version, Writer, damaged};
use crate::format::envelope::checksum;
use crate::{Mode, Status};

impl Entry {
    /// The date of the daily that this game is an attempt at, as any release dealt it.
    pub fn daily(&self) -> Option<Date> {
        daily::date_of(self.rules, &self.seed).filter(|_| self.origin == Origin::Seeded)
    }
}

/// How far one game of a daily got. A siege keeps only the first four of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// The moves made.
    pub moves: usize,
    /// The score.
    pub score: u64,
    /// Whether undo or the coach was used.
    pub assisted: bool,
    /// When its last move was made.
    pub at: u64,
    /// Whether it has ended.
    pub is_over: bool,
    /// Whether it took the flag.
    pub won: bool,
    /// The enemies beaten.
    pub beaten: usize,
    /// The checksum of its game's id.
    pub(crate) game: u64,
}

impl Attempt {
    /// A game as it stands.
    pub fn of(entry: &Entry) -> Self {
        let Entry { moves, score, assisted, updated: at, status, .. } = *entry;
        let (is_over, won) = (status != Status::Playing, status == Status::Won);
        let game = checksum(entry.id.as_bytes()).into();
        Self { moves, score, assisted, at, is_over, won, beaten: entry.marks.beaten, game }
    }

    /// Whether it was made in this game, which may have gone on since.
    pub fn is_from(&self, entry: &Entry) -> bool {
        self.game == Self::of(entry).game
    }

    /// What it has won, if it is a battle.
    pub fn medal(&self) -> Option<Medal> {
        Medal::won(self.won.then_some(self.moves), self.beaten).filter(|_| !self.assisted)
    }

    /// Higher is better, and of two that are as good the earlier stands.
    pub(crate) fn rank(&self, mode: Mode) -> [u64; 7] {
        let moves = self.moves as u64;
        let lead = match mode {
            Mode::Battle if self.won => !moves,
            Mode::Battle => self.beaten as u64,
            _ => moves,
        };
        [lead, (!self.assisted).into(), self.is_over.into(), self.score, moves, !self.at, self.game]
    }

    fn numbers(&self) -> [u64; 8] {
        let Self { moves, score, assisted, at, is_over, won, beaten, game } = *self;
        [moves as u64, score, assisted.into(), at, is_over.into(), won.into(), beaten as u64, game]
    }

    fn from_numbers(numbers: &[u64]) -> Option<Self> {
        let &[moves, score, assisted, at, is_over, won, beaten, game] = numbers.first_chunk()?;
        let (moves, beaten) = (moves as usize, beaten as usize);
        Some(Self {
            moves,
            score,
            assisted: assisted > 0,
            at,
            is_over: is_over > 0,
            won: won > 0,
            beaten,
            game,
        })
    }

    fn write_siege(out: &mut Writer, attempt: Self) {
        out.numbers(&attempt.numbers()[..4]);
    }

    fn read_siege(reader: &mut Reader) -> Result<Self> {
        let (moves, score) = (reader.count()?, reader.number()?);
        Ok(Self { moves, score, assisted: reader.yes_or_no()?, at: reader.number()?, ..Self::default() })
    }
}

fn keep_earlier(ours: &mut Option<Attempt>, theirs: &Option<Attempt>) {
    if theirs.is_some_and(|theirs| ours.is_none_or(|ours| theirs.at < ours.at)) {
        *ours = *theirs;
    }
}

fn keep_better(ours: &mut Option<Attempt>, theirs: &Option<Attempt>, mode: Mode) {
    if theirs.is_some_and(|theirs| ours.is_none_or(|ours| theirs.rank(mode) > ours.rank(mode))) {
        *ours = *theirs;
    }
}

/// A day's attempts at release 1.1's daily, which was a game of Siege.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Siege {
    /// The attempt that finished first.
    pub first: Option<Attempt>,
    /// The attempt that got furthest, finished or not.
    pub best: Option<Attempt>,
    /// The most moves made with no assistance.
    pub unassisted_moves: usize,
    /// The moves that that release's coach survived, if it stored them.
    pub par: Option<usize>,
}

impl Siege {
    /// What its best unassisted attempt won.
    pub fn medal(&self) -> Option<Medal> {
        Medal::won_in_siege(self.unassisted_moves, self.par?)
    }
}

// A tag is never given another meaning.
const FIRST: u64 = 1;
const BEST: u64 = 2;
const UNASSISTED: u64 = 3;

/// What is kept of one date's daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// The seed's date.
    pub date: Date,
    /// Whether it counts toward the streak: a move was made in an attempt that began in time.
    pub counts: bool,
    /// The battle that finished first.
    pub first: Option<Attempt>,
    /// The best battle, finished or not.
    pub best: Option<Attempt>,
    /// The best that any battle got before it had help. It wins the medal.
    pub unassisted: Option<Attempt>,
    /// Its games of Siege.
    pub siege: Siege,
    /// When the attempt that was last played on was last moved in, and its id.
    pub latest: Option<(u64, String)>,
    /// A later release's fields, which are written back as they came.
    unknown: Fields,
}

impl Day {
    pub(crate) fn new(date: Date) -> Self {
        let (siege, unknown) = Default::default();
        Self { date, counts: false, first: None, best: None, unassisted: None, siege, latest: None, unknown }
    }

    /// What a game enters for its day, if it is a daily in which a move was made.
    pub(crate) fn of(entry: &Entry, clock: Clock) -> Option<Self> {
        let mut day = Self::new(entry.daily().filter(|_| entry.moves > 0)?);
        day.counts =
            day.date.is_in_time(entry.marks.began_on.unwrap_or_else(|| clock.date_at(entry.started)));
        day.latest = Some((entry.updated, entry.id.clone()));
        let attempt @ Attempt { moves, score, assisted, at, is_over, .. } = Attempt::of(entry);
        match entry.rules.mode() {
            Mode::Battle => {
                day.best = Some(attempt);
                day.first = day.best.filter(|_| is_over);
                day.unassisted = day.best.filter(|_| !assisted);
            }
            Mode::Siege => {
                day.siege.best = Some(Attempt { moves, score, assisted, at, ..Attempt::default() });
                day.siege.first = day.siege.best.filter(|_| is_over);
                day.siege.unassisted_moves = if assisted { 0 } else { moves };
            }
            _ => {}
        }
        Some(day)
    }

    /// Whether a move was made in its game, in time or not.
    pub fn is_played(&self) -> bool {
        self.latest.is_some()
    }

    /// An attempt that began too early for the streak is passed over once a new one would count.
    pub(crate) fn can_resume(&self, today: Date) -> bool {
        self.counts || !self.date.is_in_time(today)
    }

    /// The better of its battle's medal and its siege's.
    pub fn medal(&self) -> Option<Medal> {
        self.unassisted.and_then(|attempt| attempt.medal()).max(self.siege.medal())
    }

    /// The game that it shows: the one that won its medal, or else the newest that was played.
    pub fn mode(&self) -> Mode {
        match (self.best, self.siege.best) {
            (None, None) if self.is_played() => Mode::Flag,
            (None, Some(_)) => Mode::Siege,
            _ if self.medal() > self.unassisted.and_then(|attempt| attempt.medal()) => Mode::Siege,
            _ => Mode::Battle,
        }
    }
}

impl Achievement for Day {
    fn blank(&self) -> Self {
        Self::new(self.date)
    }

    fn merge(&mut self, other: &Self) {
        self.counts |= other.counts;
        keep_earlier(&mut self.first, &other.first);
        keep_better(&mut self.best, &other.best, Mode::Battle);
        keep_better(&mut self.unassisted, &other.unassisted, Mode::Battle);
        let (ours, theirs) = (&mut self.siege, &other.siege);
        keep_earlier(&mut ours.first, &theirs.first);
        keep_better(&mut ours.best, &theirs.best, Mode::Siege);
        ours.unassisted_moves = ours.unassisted_moves.max(theirs.unassisted_moves);
        // Two devices may have stored different pars. The lower takes no medal away.
        ours.par = ours.par.into_iter().chain(theirs.par).min();
        self.latest = self.latest.take().max(other.latest.clone());
        if self.unknown.is_empty() {
            self.unknown = other.unknown.clone();
        }
    }
}

impl Value for Day {
    const KIND: &str = "day";

    fn name(&self) -> String {
        self.date.to_string()
    }

    fn write(&self, out: &mut Writer) {
        out.text(&self.name());
        out.number(self.counts.into());
        out.optional(self.siege.first, Attempt::write_siege);
        out.optional(self.siege.best, Attempt::write_siege);
        out.count(self.siege.unassisted_moves);
        out.optional(self.siege.par, Writer::count);
        out.optional(self.latest.as_ref(), |out, (at, id)| {
            out.number(*at);
            out.text(id);
        });
        let mut fields = self.unknown.clone();
        for (tag, attempt) in [(FIRST, &self.first), (BEST, &self.best), (UNASSISTED, &self.unassisted)] {
            if let Some(attempt) = attempt {
                fields.put(tag, &attempt.numbers());
            }
        }
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (date, counts) = (Date::parse(reader.text()?).map_or_else(damaged, Ok)?, reader.yes_or_no()?);
        let siege = Siege {
            first: reader.optional(Attempt::read_siege)?,
            best: reader.optional(Attempt::read_siege)?,
            unassisted_moves: reader.count()?,
            par: reader.optional(Reader::count)?,
        };
        let latest = reader.optional(|reader| Ok((reader.number()?, read_id(reader)?)))?;
        // In a backup of version 2, the next day follows at once.
        let mut fields =
            if reader.version() < Version::Three { Fields::default() } else { reader.fields()? };
        let mut take = |tag| Attempt::from_numbers(&fields.take(tag));
        let (first, best, unassisted) = (take(FIRST), take(BEST), take(UNASSISTED));
        Ok(Self { date, counts, first, best, unassisted, siege, latest, unknown: fields })
    }
}
