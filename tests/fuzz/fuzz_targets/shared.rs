//! What the fuzz targets share.

#[path = "../../common/memory.rs"]
pub mod memory;
#[path = "../../common/sealing.rs"]
pub mod sealing;

use flag2048::{Direction, Error, Game};

/// A refusal has a sentence. A game that opened plays on, and survives its own record.
pub fn check(opened: Result<Game, Error>) {
    match opened {
        Err(error) => assert!(!error.to_string().is_empty()),
        Ok(mut game) => {
            game.undo();
            Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
            assert_eq!(Game::import(game.export().unwrap().as_bytes()).unwrap().position(), game.position());
            assert!(game.position().score() < 1 << 53);
        }
    }
}
