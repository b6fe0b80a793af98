//! What the fuzz targets share.

#[path = "../../common/memory.rs"]
pub mod memory;
#[path = "../../common/sealing.rs"]
pub mod sealing;
#[path = "../../common/tab.rs"]
pub mod tab;

use flag2048::{Direction, Error, Game};

/// A refusal fills in every detail that its sentence names, and quotes little. A game that opened plays on, and survives its own record.
pub fn check(opened: Result<Game, Error>) {
    match opened {
        Err(error) => {
            let sentence = error.to_string();
            for name in error.kind().detail_names() {
                assert!(error.detail(name).is_some(), "{sentence} lacks {name}");
            }
            assert!(sentence.chars().count() < 300 && !sentence.contains('\n'), "{sentence}");
        }
        Ok(mut game) => {
            game.undo();
            Direction::ALL.into_iter().for_each(|direction| _ = game.play(direction));
            assert_eq!(Game::import(game.export().unwrap().as_bytes()).unwrap().position(), game.position());
            assert!(game.position().score() < 1 << 53);
        }
    }
}
