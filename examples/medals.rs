//! Which medals scripted players win in a year of dailies, with one attempt a day.
//!
//! `cargo run --release --example medals -- [DAYS] [FIRST_DATE]`

mod players;

use flag2048::daily::{Date, Medal};
use flag2048::{Game, Position, Status};
use players::{LONGEST, PLAYERS, choose};
use rand::{SeedableRng, rngs::Xoshiro128PlusPlus as Random};

fn play(date: Date, depth: i64) -> Position {
    let mut game = Game::new(&date.daily_options()).expect("a daily's options are valid");
    let mut random = Random::seed_from_u64(date.daily_number() as u64);
    while game.position().status() == Status::Playing && game.position().moves() < LONGEST {
        game.play(choose(game.position(), depth, &mut random));
    }
    game.position().clone()
}

/// The three values that part these into quarters.
fn quartiles(values: impl Iterator<Item = usize>) -> String {
    let mut sorted = Vec::from_iter(values);
    sorted.sort_unstable();
    let at = |quarter: usize| sorted.get(sorted.len() * quarter / 4).map_or("-".to_owned(), usize::to_string);
    [1, 2, 3].map(at).join(", ")
}

fn main() {
    let days: i32 = std::env::args().nth(1).map_or(365, |days| days.parse().expect("DAYS is a number"));
    let first = Date::parse(&std::env::args().nth(2).unwrap_or("2027-01-01".into())).expect("give a date");
    println!(
        "| Player | Bronze or better | Silver or better | Gold | Moves of a win, quartiles | Beaten in a loss, quartiles |"
    );
    println!("{}|", "| --- ".repeat(6));
    for (name, depth) in PLAYERS {
        let ends = Vec::from_iter((0..days).map(|day| play(first.plus(day), depth)));
        let medal_of = |end: &Position| Medal::won(end.won().then_some(end.moves()), end.beaten());
        let shares = Medal::ALL.map(|medal| {
            let earned = ends.iter().filter(|end| medal_of(end) >= Some(medal)).count();
            format!("{:.0}%", 100.0 * earned as f64 / f64::from(days))
        });
        let wins = quartiles(ends.iter().filter(|end| end.won()).map(Position::moves));
        let losses = quartiles(ends.iter().filter(|end| !end.won()).map(Position::beaten));
        println!("| {name} | {} | {wins} | {losses} |", shares.join(" | "));
    }
}
