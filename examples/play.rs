//! Plays a game natively, always taking the move that leaves the most room.
//!
//! `cargo run --example play -- "mode=flag&size=5&seed=7"`

use flag2048::{Direction, Game, Position};
use std::process::ExitCode;

/// Keeping the flag home comes first, then empty cells.
fn merit(position: &Position) -> (bool, usize) {
    (position.guard().is_none(), position.board().cells().iter().filter(|cell| cell.is_none()).count())
}

fn choose(position: &Position) -> Option<Direction> {
    let legal = Direction::ALL
        .into_iter()
        .filter_map(|direction| Some((direction, position.after_slide(direction)?)));
    legal.max_by_key(|(_, after)| merit(after)).map(|(direction, _)| direction)
}

fn main() -> ExitCode {
    let mut game = match Game::new(&std::env::args().nth(1).unwrap_or_default()) {
        Ok(game) => game,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    // A large board could go on for days, so a win ends the game too.
    while let Some(direction) = choose(game.position()).filter(|_| !game.position().won()) {
        game.play(direction);
    }
    let end = game.position();
    println!("{}", end.board().to_string().replace('/', "\n").replace(',', "\t"));
    let result = if end.won() { "won" } else { end.status().name() };
    println!("{result} after {} moves, with a score of {}", end.moves(), end.score());
    ExitCode::SUCCESS
}
