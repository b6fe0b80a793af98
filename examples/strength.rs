//! Has the coach play seeded games, and prints how it did.
//!
//!     cargo run --profile coach --example strength -- "mode=classic&size=3x4" 100
//!
//! The seeds are `bench-0`, `bench-1` and so on, as in `benches/coach.js`. The coach keeps no
//! clock, so both play the same games, and this is the quicker. A flag game stops once it is won.

use flag2048::coach::{Coach, Effort};
use flag2048::{Error, Game, Mode, Position};
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [options, games] = arguments.as_slice() else { return fail("usage: strength OPTIONS GAMES") };
    let Ok(games @ 2..) = games.parse::<u32>() else { return fail("GAMES is a whole number from 2 up") };
    let mut coach = Coach::default();
    let mut ends = Vec::new();
    for seed in 0..games {
        let end = match play(&mut coach, &format!("{options}&seed=bench-{seed}")) {
            Ok(end) => end,
            Err(error) => return fail(&error.to_string()),
        };
        let (score, moves, largest) = (end.score(), end.moves(), end.board().largest_plain());
        eprintln!("bench-{seed}: score {score}, {moves} moves, largest {largest}, {}", end.status().name());
        ends.push(end);
    }
    report(&ends);
    ExitCode::SUCCESS
}

fn fail(message: &str) -> ExitCode {
    eprintln!("{message}");
    ExitCode::FAILURE
}

fn play(coach: &mut Coach, options: &str) -> Result<Position, Error> {
    let mut game = Game::new(options)?;
    while let Some(verdict) = coach.evaluate(game.position(), Effort::Play) {
        game.play(verdict.best);
        if game.position().won() && game.position().rules().mode() == Mode::Flag {
            break;
        }
    }
    Ok(game.position().clone())
}

fn report(ends: &[Position]) {
    let mean = |measure: &dyn Fn(&Position) -> f64| {
        let count = ends.len() as f64;
        let mean = ends.iter().map(measure).sum::<f64>() / count;
        let squares: f64 = ends.iter().map(|end| (measure(end) - mean).powi(2)).sum();
        format!("{mean:.1} ± {:.1}", (squares / (count - 1.0) / count).sqrt())
    };
    let percent = |yes: bool| if yes { 100.0 } else { 0.0 };
    let mut moves: Vec<usize> = ends.iter().map(Position::moves).collect();
    moves.sort_unstable();
    let median = (moves[(moves.len() - 1) / 2] + moves[moves.len() / 2]) as f64 / 2.0;
    println!("{} games, mean ± standard error", ends.len());
    println!("score: {}", mean(&|end| end.score() as f64));
    println!("moves: {}, median {median}", mean(&|end| end.moves() as f64));
    println!("won: {}%", mean(&|end| percent(end.won())));
    let largest = ends.iter().map(|end| end.board().largest_plain()).max().unwrap_or(0);
    for tile in [largest / 4, largest / 2, largest] {
        println!("reached {tile}: {}%", mean(&|end| percent(end.board().largest_plain() >= tile)));
    }
}
