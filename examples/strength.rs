//! Has the coach play seeded games, and prints how it did.
//!
//!     cargo run --profile coach --example strength -- "mode=classic&size=3x4" 100
//!
//! The seeds are `trial-0`, `trial-1` and so on, as in `benches/coach.js`. The coach keeps no clock,
//! so both play the same games, and this is the quicker. A flag game stops once it is won.
//!
//! A seed in the options replaces `trial`. Tune with one, so that published figures stay unbiased.
//! A third argument names a file for the games' records, one a line.

use flag2048::coach::{Coach, Effort};
use flag2048::{Game, Mode, Position, Status};
use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let result = match arguments.as_slice() {
        [options, games] => run(options, games, None),
        [options, games, records] => run(options, games, Some(records)),
        _ => Err("usage: strength OPTIONS GAMES [RECORDS]".into()),
    };
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(options: &str, games: &str, records: Option<&str>) -> Result<(), Box<dyn Error>> {
    let Ok(games @ 2..) = games.parse::<u32>() else {
        return Err("GAMES is a whole number from 2 up".into());
    };
    let prefix = options.split('&').find_map(|option| option.strip_prefix("seed=")).unwrap_or("trial");
    let rules: Vec<&str> = options.split('&').filter(|option| !option.starts_with("seed=")).collect();
    let mut records = records.map(File::create).transpose()?;
    let (mut coach, mut ends) = (Coach::default(), Vec::new());
    for number in 0..games {
        let seed = format!("{prefix}-{number}");
        let mut game = Game::new(&format!("{}&seed={seed}", rules.join("&")))?;
        play(&mut coach, &mut game);
        let end = game.position();
        let (score, moves, largest) = (end.score(), end.moves(), end.board().largest_plain());
        eprintln!("{seed}: score {score}, {moves} moves, largest {largest}, {}", end.status().name());
        if let Some(file) = &mut records {
            writeln!(file, "{}", game.export()?)?;
        }
        ends.push(end.clone());
    }
    report(&ends);
    Ok(())
}

fn play(coach: &mut Coach, game: &mut Game) {
    while let Some(evaluation) =
        coach.evaluate(game.position(), Effort::Play).expect("the coach knows the rules")
        && !evaluation.is_hopeless()
    {
        game.play(evaluation.best);
        if game.position().won() && game.position().rules().mode() == Mode::Flag {
            break;
        }
    }
}

fn report(ends: &[Position]) {
    let mean = |measure: &dyn Fn(&Position) -> f64| {
        let count = ends.len() as f64;
        let mean = ends.iter().map(measure).sum::<f64>() / count;
        let squares: f64 = ends.iter().map(|end| (measure(end) - mean).powi(2)).sum();
        format!("{mean:.1} ± {:.1}", (squares / (count - 1.0) / count).sqrt())
    };
    let percent = |yes: bool| if yes { 100.0 } else { 0.0 };
    println!("{} games, mean ± standard error", ends.len());
    println!("score: {}", mean(&|end| end.score() as f64));
    println!("moves: {}, median {}", mean(&|end| end.moves() as f64), median_moves(ends.iter()));
    println!("won: {}%", mean(&|end| percent(end.won())));
    if ends.iter().any(|end| end.status() == Status::Won) {
        println!("median win: {} moves", median_moves(ends.iter().filter(|end| end.won())));
    }
    let largest = ends.iter().map(|end| end.board().largest_plain()).max().unwrap_or(0);
    for tile in [largest / 4, largest / 2, largest] {
        println!("reached {tile}: {}%", mean(&|end| percent(end.board().largest_plain() >= tile)));
    }
}

/// Of one game or more.
fn median_moves<'a>(ends: impl Iterator<Item = &'a Position>) -> f64 {
    let mut moves: Vec<usize> = ends.map(Position::moves).collect();
    moves.sort_unstable();
    (moves[(moves.len() - 1) / 2] + moves[moves.len() / 2]) as f64 / 2.0
}
