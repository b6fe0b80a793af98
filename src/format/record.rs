//! Our own record of one game: its start and its moves. `docs/formats.md` gives the layout.

use super::bytes::{Reader, Writer, damaged};
use super::envelope::{self, Decoded};
use crate::engine::direction::Direction;
use crate::engine::game::{Game, Scripted, Start};
use crate::error::{ErrorKind, Result};

pub(crate) const KIND: &str = "game";
pub(crate) const MOST_MOVES: usize = 2_000_000;
/// Leaves room below 2^53 for every merge that can follow.
pub(crate) const LARGEST_START_SCORE: u64 = 1 << 50;

pub(crate) fn check_length(moves: usize) -> Result<()> {
    if moves > MOST_MOVES { Err(ErrorKind::GameTooLong.error()) } else { Ok(()) }
}

/// The moves of a file, which has a limit on their number.
pub(crate) fn read_moves(reader: &mut Reader) -> Result<Vec<Direction>> {
    check_length(reader.clone().count()?)?;
    reader.moves()
}

impl Start {
    /// Whether it is a given board that holds the target already.
    pub(crate) fn is_won(&self) -> bool {
        self.setup.given_position(0).is_some_and(|position| position.won())
    }

    /// Gives another program's game a seed, for playing on. It is the same whenever that game is read.
    pub(crate) fn with_made_up_seed(mut self) -> Self {
        let mut out = Writer::default();
        self.write(&mut out);
        self.setup.seed = Some(format!("{:x}", envelope::checksum(out.as_bytes())));
        self
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.setup(&self.setup);
        out.number(self.score);
        out.count(self.script.len());
        for step in &self.script {
            out.bytes(&[step.direction as u8 | u8::from(step.four) << 2, step.place]);
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let setup = reader.setup()?;
        let (score, steps) = (reader.number()?, reader.count()?);
        check_length(steps)?;
        let score_limit = if setup.board().is_some() { LARGEST_START_SCORE } else { 0 };
        let rules = setup.rules();
        if (setup.seed.is_none() && rules.spawn())
            || score > score_limit
            || (rules.has_enemies() && steps > 0)
        {
            return damaged();
        }
        let mut script = Vec::new();
        for &[bits, place] in reader.bytes(steps * 2)?.as_chunks().0 {
            let direction = Direction::from_bits(bits);
            script.push(Scripted { direction, place, four: bits & 4 != 0 });
        }
        Ok(Self { setup, score, script })
    }
}

impl Game {
    /// The game up to its position, as one line of text that is safe in a link. A seeded game
    /// takes 2 bits a move. [`Game::import`] reads it back.
    ///
    /// ```
    /// use flag2048::{Direction, Game};
    ///
    /// let mut game = Game::new("seed=7")?;
    /// game.play(Direction::Right);
    /// assert_eq!(Game::import(game.export()?.as_bytes())?, game);
    /// # Ok::<(), flag2048::Error>(())
    /// ```
    pub fn export(&self) -> Result<String> {
        check_length(self.played().len())?;
        let mut out = Writer::default();
        self.start().write(&mut out);
        out.moves(self.played());
        Ok(envelope::encode(KIND, &out))
    }
}

/// Reads a record, and checks it by replaying it.
pub(crate) fn read(text: &str) -> Result<Game> {
    replay(&envelope::decode(KIND, text)?)
}

pub(crate) fn replay(contents: &Decoded) -> Result<Game> {
    let mut reader = contents.reader();
    let (start, moves) = (Start::read(&mut reader)?, read_moves(&mut reader)?);
    reader.finish()?;
    Game::restore(start, &moves)
}
