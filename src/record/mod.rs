//! Our own record of one game: its start and its moves. `docs/formats.md` gives the layout.

pub(crate) mod bytes;
pub(crate) mod envelope;

use crate::error::{ErrorKind, Result};
use crate::game::{Game, Scripted, Start};
use crate::options::Options;
use bytes::{Reader, Writer, damaged};

const KIND: &str = "game";
const MOST_MOVES: usize = 2_000_000;
/// Leaves room below 2^53 for every merge that can follow.
pub(crate) const LARGEST_START_SCORE: u64 = 1 << 50;

pub(crate) fn check_length(moves: usize) -> Result<()> {
    if moves > MOST_MOVES { Err(ErrorKind::GameTooLong.error()) } else { Ok(()) }
}

impl Start {
    pub(crate) fn write(&self, out: &mut Writer) {
        out.text(&self.options.text());
        out.number(self.score);
        out.count(self.script.len());
        for step in &self.script {
            out.0.extend_from_slice(&[step.direction as u8 | u8::from(step.four) << 2, step.place]);
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self> {
        let options = Options::parse(reader.text()?)?;
        let (score, steps) = (reader.number()?, reader.count()?);
        check_length(steps)?;
        let score_limit = if options.board.is_some() { LARGEST_START_SCORE } else { 0 };
        if options.seed.is_none() || score > score_limit {
            return damaged();
        }
        let mut script = Vec::new();
        for &[bits, place] in reader.bytes(steps * 2)?.as_chunks().0 {
            let direction = crate::Direction::from_bits(bits);
            script.push(Scripted { direction, place, four: bits & 4 != 0 });
        }
        Ok(Self { options, score, script })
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
        Ok(envelope::seal(KIND, &out.0))
    }
}

/// Reads a record, and checks it by replaying it.
pub(crate) fn read(text: &str) -> Result<Game> {
    let contents = envelope::open(KIND, text)?;
    let mut reader = Reader(&contents);
    let (start, moves) = (Start::read(&mut reader)?, reader.limited_moves()?);
    reader.finish()?;
    Game::restore(start, &moves)
}
