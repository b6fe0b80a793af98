//! What a player has earned in one level of the campaign.

use super::achievement::Achievement;
use super::value::Value;
use crate::Game;
use crate::campaign::{Level, Outcome};
use crate::error::Result;
use crate::format::bytes::{Fields, Reader, Writer};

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
    /// Those of a level that is not won yet.
    pub(crate) fn new(level: &str) -> Self {
        Self { level: level.to_owned(), ..Self::default() }
    }

    /// What an attempt has earned.
    pub(crate) fn of(level: &Level, game: &Game, is_helped: bool) -> Self {
        let (mut earned, moves) = (Self::new(level.id), game.position().moves());
        if level.task.outcome(game) == Outcome::Won {
            (earned.stars, earned.fewest) =
                (level.task.stars(moves, is_helped), (!is_helped).then_some(moves));
        }
        earned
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
        Self::new(&self.level)
    }

    fn merge(&mut self, other: &Self) {
        self.stars = self.stars.max(other.stars);
        self.fewest = self.fewest.into_iter().chain(other.fewest).min();
    }
}
