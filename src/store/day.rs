//! A day as releases 1.0 to 1.2 kept it, when the daily was a game of Flag, Siege or Battle. Nothing adds to one.

use super::achievement::Achievement;
use super::entry::read_id;
use super::value::Value;
use crate::Mode;
use crate::daily::{Date, Medal};
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Version, Writer, damaged};

/// The tags of its first battle, its best, and its best with no help.
const BATTLES: [u64; 3] = [1, 2, 3];

/// How far one game got. A siege has only the first four of these numbers: moves, score, assisted, time, over, won,
/// enemies beaten, and the checksum of its game's id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt(Vec<u64>);

impl Attempt {
    fn number(&self, place: usize) -> u64 {
        self.0.get(place).copied().unwrap_or(0)
    }

    /// The moves made.
    pub fn moves(&self) -> u64 {
        self.number(0)
    }

    /// Whether undo or the coach was used.
    pub fn is_assisted(&self) -> bool {
        self.number(2) > 0
    }

    /// Whether it took the flag.
    pub fn is_won(&self) -> bool {
        self.number(5) > 0
    }

    /// The enemies beaten.
    pub fn beaten(&self) -> u64 {
        self.number(6)
    }
}

/// A day's games of one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempts {
    /// The one that finished first.
    pub first: Option<Attempt>,
    /// The best, finished or not.
    pub best: Option<Attempt>,
    /// The best that any got before it had help. Of a siege, only its moves.
    unassisted: Option<Attempt>,
    /// The moves that the coach survived in a siege, if they were stored.
    pub par: Option<usize>,
}

impl Attempts {
    /// A siege won medals at half, three quarters and all of its par. A battle did for 10 enemies, the flag, and the
    /// flag within 105 moves.
    pub fn medal(&self) -> Option<Medal> {
        let best = self.unassisted.as_ref()?;
        let is_won = |medal: &Medal| match (self.par, medal) {
            (Some(par), _) => best.moves().saturating_mul(4) >= par as u64 * (*medal as u64 + 2),
            (None, Medal::Bronze) => best.beaten() >= 10,
            (None, Medal::Silver) => best.is_won(),
            (None, Medal::Gold) => best.is_won() && best.moves() <= 105,
        };
        Medal::ALL.into_iter().rfind(is_won)
    }

    /// Of two copies, the one with the better medal stands, or else the later.
    fn merge(&mut self, other: &Self) {
        let worth = |it: &Self| (it.medal(), it.best.as_ref().map(|best| best.number(3)));
        if (worth(other), other) > (worth(self), self) {
            *self = other.clone();
        }
    }
}

/// What is kept of one date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Day {
    /// The seed's date.
    pub date: Date,
    /// Whether it counts toward the streak.
    pub counts: bool,
    /// Its games of Battle.
    pub battle: Attempts,
    /// Its games of Siege.
    pub siege: Attempts,
    /// When its last move was made, and in which game.
    pub(super) latest: Option<(u64, String)>,
}

impl Day {
    pub(crate) fn new(date: Date) -> Self {
        Self { date, counts: false, battle: Attempts::default(), siege: Attempts::default(), latest: None }
    }

    /// Each game that it was played as. Of Flag, no figure was kept.
    pub fn games(&self) -> Vec<(Mode, &Attempts)> {
        let mut games = vec![(Mode::Battle, &self.battle), (Mode::Siege, &self.siege)];
        games.retain(|(_, attempts)| attempts.best.is_some());
        games.extend((games.is_empty() && self.latest.is_some()).then_some((Mode::Flag, &self.siege)));
        games
    }

    /// The better of its battle's medal and its siege's.
    pub fn medal(&self) -> Option<Medal> {
        self.battle.medal().max(self.siege.medal())
    }
}

impl Achievement for Day {
    fn blank(&self) -> Self {
        Self::new(self.date)
    }

    fn merge(&mut self, other: &Self) {
        self.counts |= other.counts;
        self.battle.merge(&other.battle);
        self.siege.merge(&other.siege);
        self.latest = self.latest.take().max(other.latest.clone());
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
        for attempt in [&self.siege.first, &self.siege.best] {
            out.optional(attempt.as_ref(), |out, attempt| out.numbers(&attempt.0));
        }
        out.number(self.siege.unassisted.as_ref().map_or(0, Attempt::moves));
        out.optional(self.siege.par, Writer::count);
        out.optional(self.latest.as_ref(), |out, (at, id)| {
            out.number(*at);
            out.text(id);
        });
        let (mut fields, Attempts { first, best, unassisted, .. }) = (Fields::default(), &self.battle);
        for (tag, attempt) in BATTLES.into_iter().zip([first, best, unassisted]) {
            fields.put(tag, attempt.as_ref().map_or(&[], |attempt| &attempt.0));
        }
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (date, counts) = (Date::parse(reader.text()?).map_or_else(damaged, Ok)?, reader.yes_or_no()?);
        let attempt =
            |it: &mut Reader| Ok(Attempt(vec![it.number()?, it.number()?, it.number()?, it.number()?]));
        let siege = Attempts {
            first: reader.optional(attempt)?,
            best: reader.optional(attempt)?,
            unassisted: Some(Attempt(vec![reader.number()?])).filter(|best| best.moves() > 0),
            par: reader.optional(Reader::count)?,
        };
        let latest = reader.optional(|reader| Ok((reader.number()?, read_id(reader)?)))?;
        // In a backup of version 2, the next day follows at once.
        let mut fields =
            if reader.version() < Version::Three { Fields::default() } else { reader.fields()? };
        let [first, best, unassisted] =
            BATTLES.map(|tag| Some(Attempt(fields.take(tag))).filter(|it| !it.0.is_empty()));
        Ok(Self { date, counts, battle: Attempts { first, best, unassisted, par: None }, siege, latest })
    }
}
