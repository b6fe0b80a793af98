//! What My games shows of a game, kept so that listing needs no replay.

use super::clock::Date;
use crate::error::Result;
use crate::format::bytes::{Reader, Writer, damaged};
use crate::format::record::MOST_MOVES;
use crate::{Game, Mode, Position, Rules, Status};

/// An unfinished game of no more moves than this has no real play in it.
const MOVES_OF_A_START: usize = 10;
pub(super) const STATUSES: [Status; 3] = [Status::Playing, Status::Stuck, Status::Captured];

/// Where a game came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Dealt with a random seed.
    Dealt,
    /// Dealt with a seed that the player or a link chose.
    Seeded,
    /// Started from a typed board.
    Given,
    /// Carried over from another 2048 on the same site.
    Carried,
    /// Read from a file or a whole-game link.
    Imported,
}

impl Origin {
    pub(super) const ALL: [Self; 5] = [Self::Dealt, Self::Seeded, Self::Given, Self::Carried, Self::Imported];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dealt => "dealt",
            Self::Seeded => "seeded",
            Self::Given => "given",
            Self::Carried => "carried",
            Self::Imported => "imported",
        }
    }

    /// Whether such a game competes for a best score.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Given | Self::Imported)
    }
}

/// How a challenge stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The game goes on, and has not passed the figure.
    Behind,
    /// The game goes on, past the figure.
    Passed,
    /// It ended past the figure.
    Won,
    /// It ended on the figure.
    Tied,
    /// It ended short of the figure.
    Lost,
}

impl Verdict {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Behind => "behind",
            Self::Passed => "passed",
            Self::Won => "won",
            Self::Tied => "tied",
            Self::Lost => "lost",
        }
    }
}

/// Whether a game's option text deals the very game that it was. An imported replay's does not.
pub fn has_own_seed(game: &Game) -> bool {
    game.start().script.is_empty() && game.start().score == 0
}

/// What a review found in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewNote {
    /// In tenths of a percent.
    pub accuracy: usize,
    /// The numbers of the moves that are still to be practised.
    pub missed: Vec<usize>,
}

impl ReviewNote {
    /// Takes the accuracy in percent. Numbers that no game has are left out.
    pub fn new(percent: f64, mut missed: Vec<usize>) -> Self {
        missed.retain(|&number| number <= MOST_MOVES);
        Self { accuracy: ((percent * 10.0 + 0.5) as usize).min(1000), missed }
    }

    /// The accuracy in percent.
    pub fn percent(&self) -> f64 {
        self.accuracy as f64 / 10.0
    }
}

/// What an entry has beyond format 1. It is stored where release 1.0 passes over it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    /// Whether it is a deal or a branch in which no move was made. Such a game is not listed or kept.
    pub untouched: bool,
    /// Whether it is a branch that began past the win, which is the other game's.
    pub inherited_win: bool,
    /// Whether it is a second line that a backup brought, and was not played on here.
    pub copied: bool,
    /// How often undone moves were replaced by others.
    pub rewrites: usize,
    /// When it was last put in play.
    pub opened: u64,
    /// Milliseconds of play.
    pub time_played: u64,
    /// The best [figure](Entry::figure) that another game had set.
    pub best_before: u64,
    /// The player's own date when it began.
    pub began_on: Option<Date>,
    /// A challenge's figure to beat.
    pub beat: Option<u64>,
    /// What its last review found.
    pub review: Option<ReviewNote>,
}

impl Extras {
    pub(super) fn write(&self, out: &mut Writer) {
        out.numbers(&[self.untouched, self.inherited_win, self.copied].map(u64::from));
        out.numbers(&[self.rewrites as u64, self.opened, self.time_played, self.best_before]);
        out.optional(self.began_on, |out, date| out.count(date.0 as usize));
        out.optional(self.beat, Writer::number);
        out.optional(self.review.as_ref(), |out, note| {
            out.count(note.accuracy);
            out.list(&note.missed, |&number, out| out.count(number));
        });
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            untouched: reader.yes_or_no()?,
            inherited_win: reader.yes_or_no()?,
            copied: reader.yes_or_no()?,
            rewrites: reader.count()?,
            opened: reader.number()?,
            time_played: reader.number()?,
            best_before: reader.number()?,
            began_on: reader.optional(Reader::count)?.map(|days| Date(days as i32)),
            beat: reader.optional(Reader::number)?,
            review: reader.optional(|reader| {
                Ok(ReviewNote { accuracy: reader.count()?, missed: reader.list(Reader::count)? })
            })?,
        })
    }
}

/// An id becomes part of storage keys, where a dot would reach into another game's.
pub(super) fn read_id(reader: &mut Reader) -> Result<String> {
    let id = reader.text()?;
    let is_plain = (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_plain { Ok(id.to_owned()) } else { damaged() }
}

/// The ids for the lines of one game that went separate ways: `ID`, `IDX1`, `IDX2` and so on.
pub(super) fn line_id(id: &str, line: usize) -> String {
    let first: String = id.chars().take_while(|&c| c != 'X').take(56).collect();
    if line == 0 && !first.is_empty() { first } else { format!("{first}X{line}") }
}

/// A game's name, marks and result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Names the game in storage and in backups.
    pub id: String,
    /// Its rules.
    pub rules: Rules,
    /// Its seed.
    pub seed: String,
    /// Where it came from.
    pub origin: Origin,
    /// Whether undo or the coach was used.
    pub assisted: bool,
    /// Whether the win needs no announcing: the player chose to go on, or it began won.
    pub win_acknowledged: bool,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// When its position last changed.
    pub updated: u64,
    /// The score at its position.
    pub score: u64,
    /// The largest tile there that is not a flag.
    pub top_tile: u64,
    /// The moves up to its position: the cursor.
    pub moves: usize,
    /// Whether it goes on.
    pub status: Status,
    /// Whether it is won.
    pub won: bool,
    /// False once its moves were dropped to make room.
    pub has_moves: bool,
    /// The rest.
    pub extras: Extras,
}

impl Entry {
    pub(super) fn new(id: String, game: &Game, origin: Origin, now: u64) -> Self {
        let (options, position) = (&game.start().setup, game.position());
        let mut entry = Self {
            id,
            rules: options.rules(),
            seed: options.seed.clone().unwrap_or_default(),
            origin,
            assisted: false,
            win_acknowledged: position.won,
            started: now,
            updated: now,
            score: 0,
            top_tile: 0,
            moves: 0,
            status: Status::Playing,
            won: false,
            has_moves: true,
            extras: Extras::default(),
        };
        entry.follow(position);
        entry
    }

    /// Whether it counts as a win. An unguarded Siege is played for moves, and has none.
    pub fn is_win(&self) -> bool {
        self.won && (self.rules.mode != Mode::Siege || self.rules.guard)
    }

    /// Whether advice on it would mark it assisted. A game that has ended stays as it is.
    pub fn advice_assists(&self) -> bool {
        !self.assisted && self.status == Status::Playing
    }

    pub(super) fn follow(&mut self, position: &Position) {
        self.score = position.score;
        self.top_tile = position.board.largest_plain();
        self.moves = position.moves;
        self.status = position.status();
        self.won = position.won;
    }

    /// What the game is played for: moves in Siege, and otherwise the score.
    pub fn figure(&self) -> u64 {
        if self.rules.mode == Mode::Siege { self.moves as u64 } else { self.score }
    }

    /// How it stands, if it is a challenge.
    pub fn verdict(&self) -> Option<Verdict> {
        let beat = self.extras.beat?;
        Some(match (self.status == Status::Playing, self.figure() > beat) {
            (true, true) => Verdict::Passed,
            (true, false) => Verdict::Behind,
            (false, true) => Verdict::Won,
            (false, false) if self.figure() == beat => Verdict::Tied,
            (false, false) => Verdict::Lost,
        })
    }

    /// Whether its result goes into bests and statistics.
    pub(super) fn competes(&self) -> bool {
        self.origin.counts() && !self.extras.untouched
    }

    pub(super) fn last_used(&self) -> u64 {
        self.updated.max(self.extras.opened)
    }

    /// An assisted game is never one: it may have any number of moves to redo.
    pub(super) fn is_abandoned_start(&self) -> bool {
        let was_dealt = matches!(self.origin, Origin::Dealt | Origin::Seeded);
        was_dealt && self.status == Status::Playing && self.moves <= MOVES_OF_A_START && !self.assisted
    }

    /// Writes all but the extras.
    pub(super) fn write(&self, out: &mut Writer) {
        out.text(&self.id);
        out.rules(self.rules);
        out.text(&self.seed);
        out.numbers(&[self.origin as u64, self.assisted.into(), self.win_acknowledged.into()]);
        out.numbers(&[self.started, self.updated, self.score, self.top_tile, self.moves as u64]);
        out.numbers(&[self.status as u64, self.won.into(), self.has_moves.into()]);
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        Ok(Self {
            id: read_id(reader)?,
            rules: reader.rules()?,
            seed: reader.text()?.to_owned(),
            origin: reader.choice(&Origin::ALL)?,
            assisted: reader.yes_or_no()?,
            win_acknowledged: reader.yes_or_no()?,
            started: reader.number()?,
            updated: reader.number()?,
            score: reader.number()?,
            top_tile: reader.number()?,
            moves: reader.count()?,
            status: reader.choice(&STATUSES)?,
            won: reader.yes_or_no()?,
            has_moves: reader.yes_or_no()?,
            extras: Extras::default(),
        })
    }
}
