//! What My games shows of a game, kept so that listing needs no replay.

use crate::error::Result;
use crate::format::bytes::{Reader, Writer, damaged};
use crate::{Game, Position, Rules, Status};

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
    const ALL: [Self; 5] = [Self::Dealt, Self::Seeded, Self::Given, Self::Carried, Self::Imported];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["dealt", "seeded", "given", "carried", "imported"][self as usize]
    }

    /// Whether such a game competes for a best score.
    pub fn counts(self) -> bool {
        !matches!(self, Self::Given | Self::Imported)
    }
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
    pub cheered: bool,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// When it last changed.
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
            cheered: position.won,
            started: now,
            updated: now,
            score: 0,
            top_tile: 0,
            moves: 0,
            status: Status::Playing,
            won: false,
            has_moves: true,
        };
        entry.follow(position);
        entry
    }

    pub(super) fn follow(&mut self, position: &Position) {
        self.score = position.score;
        self.top_tile = position.board.largest_plain();
        self.moves = position.moves;
        self.status = position.status();
        self.won = position.won;
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.text(&self.id);
        out.rules(self.rules);
        out.text(&self.seed);
        let marks = [self.origin as u64, self.assisted.into(), self.cheered.into()];
        let result = [self.score, self.top_tile, self.moves as u64, self.status as u64, self.won.into()];
        for numbers in [&marks[..], &[self.started, self.updated], &result, &[self.has_moves.into()]] {
            numbers.iter().for_each(|&number| out.number(number));
        }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self> {
        let id = reader.text()?;
        // An id becomes part of storage keys, where a dot would reach into another game's.
        if !(1..=64).contains(&id.len()) || !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return damaged();
        }
        Ok(Self {
            id: id.to_owned(),
            rules: reader.rules()?,
            seed: reader.text()?.to_owned(),
            origin: reader.choice(&Origin::ALL)?,
            assisted: reader.yes_or_no()?,
            cheered: reader.yes_or_no()?,
            started: reader.number()?,
            updated: reader.number()?,
            score: reader.number()?,
            top_tile: reader.number()?,
            moves: reader.count()?,
            status: reader.choice(&[Status::Playing, Status::Stuck, Status::Captured])?,
            won: reader.yes_or_no()?,
            has_moves: reader.yes_or_no()?,
        })
    }
}
