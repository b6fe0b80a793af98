//! Which medals scripted players win in the dailies of 2026, against the coach's par.
//!
//! `cargo run --profile coach --example medals -- [DAYS]`

use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::analysis::Par;
use flag2048::coach::Coach;
use flag2048::daily::{Date, Medal};
use flag2048::{Game, Position, Status};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};

type Player = fn(&Position, &mut Random) -> Direction;

const PLAYERS: [(&str, Player); 3] = [
    ("Random swipes", |_, random| Direction::ALL[random.random_range(0..4)]),
    ("A corner habit", |position, _| {
        [Left, Up, Right, Down].into_iter().find(|&way| position.allows(way)).expect("the game goes on")
    }),
    ("Looks three moves ahead", |position, _| {
        let moves = Direction::ALL.into_iter().filter(|&way| position.allows(way));
        moves.max_by_key(|&way| room(position, way, 3)).expect("the game goes on")
    }),
];

/// The empty cells along the roomiest line that starts this way, if no tile lands.
fn room(position: &Position, way: Direction, moves: usize) -> Option<usize> {
    let slid = position.after_slide(way)?;
    let now = slid.board().cells().iter().filter(|cell| cell.is_none()).count();
    let later =
        Direction::ALL.into_iter().filter(|_| moves > 1).filter_map(|next| room(&slid, next, moves - 1));
    Some(now + later.max().unwrap_or(now))
}

fn moves_survived(player: Player, date: Date) -> usize {
    let mut game = Game::new(&date.daily_options()).expect("a daily's options are valid");
    let mut random = Random::seed_from_u64(date.daily_number() as u64);
    while game.position().status() == Status::Playing {
        game.play(player(game.position(), &mut random));
    }
    game.position().moves()
}

fn par(coach: &mut Coach, date: Date) -> usize {
    let mut par = Par::new(&date.daily_options()).expect("a daily's options are valid");
    while par.step(coach).expect("the coach knows the rules") {}
    par.moves()
}

fn percentile(values: &[usize], percent: usize) -> usize {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted[sorted.len() * percent / 100]
}

fn main() {
    let days = std::env::args().nth(1).map_or(100, |text| text.parse().expect("give a number of days"));
    let first = Date::parse("2026-01-01").expect("it is a date");
    let dates: Vec<_> = (0..days).map(|day| first.plus(day)).collect();
    let mut coach = Coach::default();
    let pars: Vec<_> = dates.iter().map(|&date| par(&mut coach, date)).collect();
    let [low, median, high] = [10, 50, 90].map(|percent| percentile(&pars, percent));
    println!("Par has a median of {median}, and is between {low} and {high} on 8 days in 10.\n");

    println!("| Scripted player | Median moves | Bronze or better | Silver or better | Gold |");
    println!("| --- | --- | --- | --- | --- |");
    for (name, player) in PLAYERS {
        let moves: Vec<_> = dates.iter().map(|&date| moves_survived(player, date)).collect();
        let [bronze, silver, gold] = Medal::ALL.map(|medal| {
            let won = moves.iter().zip(&pars).filter(|&(&moves, &par)| moves >= medal.moves(par));
            100.0 * won.count() as f64 / dates.len() as f64
        });
        println!("| {name} | {} | {bronze:.0}% | {silver:.0}% | {gold:.0}% |", percentile(&moves, 50));
    }
}
