//! What a player has made of one level or linked puzzle: its stars, and in a puzzle its tries and its medal.

use super::achievement::Achievement;
use super::value::Value;
use crate::daily::Medal;
use crate::engine::named::named;
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Writer};

// A tag is never given another meaning.
const STARS: u64 = 1;
const FEWEST: u64 = 2;
const TRIES: u64 = 3;
const MEDAL: u64 = 4;
const HELPED: u64 = 5;
const IN_TIME: u64 = 6;
const FIRST: u64 = 7;
const TIMES: u64 = 8;

named! {
    /// How a try at a puzzle has ended. It is stored as its place here.
    #[derive(PartialOrd, Ord)]
    pub enum Ending {
        /// A move was taken back, or the puzzle started over.
        GivenUp = "given-up",
        /// With a win that is not the shortest.
        Won = "won",
        /// With the shortest.
        Par = "par",
    }
}

/// It is kept by the level's ID, whether or not this release has that level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    /// The level's ID, or a name that is made from a linked puzzle's board.
    pub level: String,
    /// From 0 to 3. A lesson that is done has 1.
    pub stars: u8,
    /// The fewest moves of a win without help.
    pub fewest: Option<usize>,
    /// The tries that have ended.
    pub tries: Vec<Ending>,
    /// The best that they have won.
    pub medal: Option<Medal>,
    /// Whether any has had a hint.
    pub is_helped: bool,
    /// Whether it is a daily that was won within a day of its date.
    pub is_in_time: bool,
    /// When its first try ended or had a hint, and whether that try took gold. It decides a drill.
    pub first: Option<(u64, bool)>,
    /// When a try last ended or had a hint, or 0.
    pub tried_at: u64,
    /// When one was last won, or 0.
    pub won_at: u64,
}

impl Stars {
    /// Those of a level that is not played yet.
    pub(crate) fn new(level: &str) -> Self {
        Self { level: level.to_owned(), ..Self::default() }
    }

    /// Enters the end of a try, or with `None` a hint.
    pub(crate) fn enter(&mut self, ending: Option<Ending>, now: u64) {
        self.is_helped |= ending.is_none();
        let medal = match ending {
            Some(Ending::Par) if !self.is_helped && self.tries.is_empty() => Some(Medal::Gold),
            Some(Ending::Par) if !self.is_helped => Some(Medal::Silver),
            Some(Ending::Par | Ending::Won) => Some(Medal::Bronze),
            _ => None,
        };
        self.tries.extend(ending);
        self.first.get_or_insert((now, medal == Some(Medal::Gold)));
        (self.medal, self.tried_at) = (self.medal.max(medal), now);
        if medal.is_some() {
            self.won_at = now;
        }
    }
}

impl Value for Stars {
    const KIND: &str = "stars";

    fn name(&self) -> String {
        self.level.clone()
    }

    fn write(&self, out: &mut Writer) {
        out.text(&self.level);
        let mut fields = Fields::default();
        fields.put_number(STARS, self.stars.into());
        fields.put_number(FEWEST, self.fewest.unwrap_or(0) as u64);
        fields.put(TRIES, &Vec::from_iter(self.tries.iter().map(|&ending| ending as u64)));
        fields.put_number(MEDAL, self.medal.map_or(0, |medal| medal as u64 + 1));
        fields.put_number(HELPED, self.is_helped.into());
        fields.put_number(IN_TIME, self.is_in_time.into());
        if let Some((at, is_gold)) = self.first {
            fields.put(FIRST, &[at, is_gold.into()]);
            fields.put(TIMES, &[self.tried_at, self.won_at]);
        }
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (level, mut fields) = (reader.text()?.to_owned(), reader.fields()?);
        let [tried_at, won_at] = fields.take(TIMES).first_chunk().copied().unwrap_or_default();
        Ok(Self {
            level,
            stars: fields.take_number(STARS).min(3) as u8,
            fewest: Some(fields.take_number(FEWEST) as usize).filter(|&moves| moves > 0),
            tries: fields.take(TRIES).iter().map(|&ending| Ending::ALL[ending.min(2) as usize]).collect(),
            medal: Medal::ALL.get((fields.take_number(MEDAL) as usize).wrapping_sub(1)).copied(),
            is_helped: fields.take_number(HELPED) > 0,
            is_in_time: fields.take_number(IN_TIME) > 0,
            first: fields.take(FIRST).first_chunk().map(|&[at, is_gold]| (at, is_gold > 0)),
            tried_at,
            won_at,
        })
    }
}

impl Achievement for Stars {
    fn blank(&self) -> Self {
        Self::new(&self.level)
    }

    fn merge(&mut self, other: &Self) {
        self.stars = self.stars.max(other.stars);
        self.fewest = self.fewest.into_iter().chain(other.fewest).min();
        // Of two devices' tries, those that won the medal are told.
        if (other.medal, other.tries.len(), &other.tries) > (self.medal, self.tries.len(), &self.tries) {
            (self.medal, self.tries) = (other.medal, other.tries.clone());
        }
        self.is_helped |= other.is_helped;
        self.is_in_time |= other.is_in_time;
        self.first = self.first.into_iter().chain(other.first).min();
        (self.tried_at, self.won_at) = (self.tried_at.max(other.tried_at), self.won_at.max(other.won_at));
    }
}
