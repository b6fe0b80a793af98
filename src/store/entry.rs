//! What My games shows of a game, kept so that listing needs no replay.

use super::clock::Clock;
use super::marks::Marks;
use crate::campaign::{Level, Series};
use crate::engine::dice;
use crate::engine::named::named;
use crate::error::Result;
use crate::format::bytes::{Reader, Writer, damaged};
use crate::format::challenge::Challenge;
use crate::{Figure, Game, Position, Rules, Status};
use std::cmp::Ordering;

pub(crate) const STATUSES: [Status; 4] = [Status::Playing, Status::Stuck, Status::Captured, Status::Won];

named! {
    /// Where a game came from. It is stored as its place here.
    pub enum Origin {
        /// Dealt with a random seed.
        Dealt = "dealt",
        /// Dealt with a seed that the player or a link chose.
        Seeded = "seeded",
        /// Started from a typed board.
        Given = "given",
        /// Carried over from another 2048 on the same site.
        Carried = "carried",
        /// Read from a file or a whole-game link.
        Imported = "imported",
    }
}

impl Origin {
    /// Whether such a game competes for a best score.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Given | Self::Imported)
    }
}

named! {
    /// How a challenge stands.
    pub enum Verdict {
        /// The game goes on, and has not passed the figure.
        Behind = "behind",
        /// The game goes on, past the figure.
        Passed = "passed",
        /// It ended past the figure.
        Won = "won",
        /// It ended on the figure.
        Tied = "tied",
        /// It ended short of the figure, or can't reach it any more.
        Lost = "lost",
    }
}

impl Verdict {
    /// `rank` is `Greater` for a game that has done better than the figure.
    pub(crate) fn new(is_over: bool, rank: Ordering) -> Self {
        match (is_over, rank) {
            (false, Ordering::Greater) => Self::Passed,
            (false, _) => Self::Behind,
            (true, Ordering::Greater) => Self::Won,
            (true, Ordering::Equal) => Self::Tied,
            (true, Ordering::Less) => Self::Lost,
        }
    }
}

/// Starts the id of the one game that each level has. No other id has a hyphen.
const LEVEL: &str = "level-";

pub(crate) fn id_of_level(level: &str) -> String {
    format!("{LEVEL}{level}")
}

/// The ID of the level that a game with this id is the attempt at.
pub(crate) fn level_of(id: &str) -> Option<&str> {
    id.strip_prefix(LEVEL)
}

/// An id becomes part of a key.
pub(crate) fn read_id(reader: &mut Reader) -> Result<String> {
    let id = reader.text()?;
    let is_plain =
        (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    if is_plain { Ok(id.to_owned()) } else { damaged() }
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
    /// Whether its target is made. See [`Entry::is_win`].
    pub won: bool,
    /// False if only its result is kept: releases 1.0 and 1.1 dropped moves to make room.
    pub has_moves: bool,
    /// The rest.
    pub marks: Marks,
}

impl Entry {
    /// That of a game that begins now, under a random id.
    pub(crate) fn new(game: &Game, origin: Origin, clock: Clock) -> Result<Self> {
        let (options, position, now) = (&game.start().setup, game.position(), clock.now());
        let mut entry = Self {
            id: dice::random_name()?,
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
            marks: Marks::default(),
        };
        entry.follow(position);
        entry.marks.inherited_win = origin != Origin::Carried && game.start().is_won();
        entry.marks.chose_no_ground =
            origin == Origin::Dealt && entry.rules.has_enemies() && !entry.rules.ground;
        entry.marks.untouched = !matches!(origin, Origin::Carried | Origin::Imported);
        Ok(entry)
    }

    /// That of an attempt at a level. It is kept even with no move in it.
    pub(crate) fn of_level(level: &Level, game: &Game, clock: Clock) -> Result<Self> {
        let mut entry = Self::new(game, Origin::Given, clock)?;
        (entry.id, entry.marks.untouched) = (id_of_level(&level.id), false);
        entry.marks.par = level.task.par().filter(|_| level.series != Series::Campaign).unwrap_or(0);
        Ok(entry)
    }

    /// The ID of the level that it is the attempt at.
    pub fn level_id(&self) -> Option<&str> {
        level_of(&self.id)
    }

    /// Whether it is a level, or a linked puzzle: any given board on which nothing lands. Such a game is tried again where another is dealt anew, and
    /// leaving it brings back the game that was in play before.
    pub fn is_exercise(&self) -> bool {
        self.level_id().is_some() || (!self.rules.spawn() && self.origin == Origin::Given)
    }

    /// Whether it counts as a win: its objective has one, and it was made in this game.
    pub fn is_win(&self) -> bool {
        self.won && self.rules.can_be_won() && !self.marks.inherited_win
    }

    /// Whether advice on it would mark it assisted. A game that has ended stays as it is.
    pub fn advice_assists(&self) -> bool {
        !self.assisted && self.status == Status::Playing
    }

    pub(crate) fn follow(&mut self, position: &Position) {
        self.score = position.score;
        self.top_tile = position.board.largest_plain();
        self.moves = position.moves;
        self.status = position.status();
        self.won = position.won;
        self.marks.beaten = position.beaten;
    }

    /// What its objective measures.
    pub fn figure(&self) -> Figure {
        self.rules.objective().figure(self.score, self.moves, self.won)
    }

    /// `Greater` if it has done better than this figure.
    pub(crate) fn against(&self, figure: Figure) -> Ordering {
        self.rules.objective().rank(self.figure(), figure)
    }

    /// How it stands against a challenge. A race to the flag is lost once a win could no longer tie it.
    pub fn verdict_on(&self, challenge: &Challenge) -> Verdict {
        let (beat, objective) = (self.figure(), self.rules.objective());
        let own =
            Challenge { beat, beaten: beat.is_none().then_some(self.marks.beaten), ..Challenge::default() };
        let is_too_late = beat.is_none() && challenge.beat.is_some_and(|moves| self.moves as u64 >= moves);
        Verdict::new(self.status != Status::Playing || is_too_late, own.rank(challenge, objective))
    }

    /// Whether it has a figure that beats a friend's, which no further play could undo.
    pub fn has_beaten(&self, challenge: &Challenge) -> bool {
        let verdict = self.verdict_on(challenge);
        verdict == Verdict::Won || (verdict == Verdict::Passed && self.figure().is_some())
    }

    /// Whether it has a verdict to send a friend.
    pub fn may_reply(&self, challenge: &Challenge) -> bool {
        self.status != Status::Playing || self.has_beaten(challenge)
    }

    /// Whether a friend's game can be shown. In a puzzle it would give the answer away, until that is found.
    pub fn may_watch(&self, challenge: &Challenge) -> bool {
        !challenge.moves.is_empty() && (self.rules.spawn() || self.won)
    }

    /// Whether its result goes into bests and statistics.
    pub(crate) fn competes(&self) -> bool {
        self.origin.counts() && !self.marks.untouched
    }

    /// Writes all but the marks, in the layout that every format has had.
    pub(crate) fn write(&self, out: &mut Writer) {
        out.text(&self.id);
        out.rules(self.rules);
        out.text(&self.seed);
        out.numbers(&[self.origin as u64, self.assisted.into(), self.win_acknowledged.into()]);
        out.numbers(&[self.started, self.updated, self.score, self.top_tile, self.moves as u64]);
        out.numbers(&[self.status as u64, self.won.into(), self.has_moves.into()]);
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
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
            marks: Marks::default(),
        })
    }
}
