//! What a player has earned in one level of the campaign.

use super::achievement::Achievement;
use super::value::Value;
use crate::campaign::{Attempt, Outcome};
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Version, Writer};

const STARS: u64 = 1;
const FEWEST: u64 = 2;

/// The best of one level. It is kept by the level's ID, whether or not this release has that level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    /// The level's ID.
    pub level: String,
    /// From 0 to 3. A lesson that is done has 1.
    pub stars: u8,
    /// The fewest moves of a win without help.
    pub fewest: Option<usize>,
}

impl Stars {
    /// What an attempt has earned, if it is won.
    pub fn of(attempt: &Attempt) -> Option<Self> {
        (attempt.outcome() == Outcome::Won).then(|| Self {
            level: attempt.level().id.to_owned(),
            stars: attempt.stars(),
            fewest: Some(attempt.game().position().moves()).filter(|_| !attempt.is_helped()),
        })
    }

    /// Its key and its text, for [`Saves::keep`](super::Saves::keep).
    pub fn to_keep(&self) -> super::Item {
        self.item()
    }
}

impl Value for Stars {
    const KIND: &str = "stars";

    fn name(&self) -> String {
        self.level.clone()
    }

    fn write(&self, out: &mut Writer) {
        out.require(Version::Three);
        out.text(&self.level);
        let mut fields = Fields::default();
        fields.put_number(STARS, self.stars.into());
        fields.put_number(FEWEST, self.fewest.unwrap_or(0) as u64);
        out.fields(&fields);
    }

    fn read(reader: &mut Reader) -> Result<Self> {
        let (level, mut fields) = (reader.text()?.to_owned(), reader.fields()?);
        let fewest = Some(fields.take_number(FEWEST) as usize).filter(|&moves| moves > 0);
        Ok(Self { level, stars: fields.take_number(STARS).min(3) as u8, fewest })
    }
}

impl Achievement for Stars {
    fn blank(&self) -> Self {
        Self { level: self.level.clone(), ..Self::default() }
    }

    fn merge(&mut self, other: &Self) {
        self.stars = self.stars.max(other.stars);
        self.fewest = self.fewest.into_iter().chain(other.fewest).min();
    }
}
