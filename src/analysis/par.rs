//! The daily's par: how long the coach lasts on the same tiles.

use crate::coach::{Coach, Effort, NoCoach};
use crate::{Error, Game};

/// A game that the coach plays a move at a time. It is shown each position, and never the seed.
pub struct Par(Game);

impl Par {
    /// Deals the game that an option text describes.
    pub fn new(options: &str) -> Result<Self, Error> {
        Game::new(options).map(Self)
    }

    /// Makes the coach's next move. Returns false once the game is over.
    pub fn step(&mut self, coach: &mut Coach) -> Result<bool, NoCoach> {
        let evaluation =
            coach.evaluate(self.0.position(), Effort::Play)?.filter(|found| !found.is_hopeless());
        Ok(evaluation.and_then(|evaluation| self.0.play(evaluation.best)).is_some())
    }

    /// The moves survived so far.
    pub fn moves(&self) -> usize {
        self.0.position().moves()
    }
}
