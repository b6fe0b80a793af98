//! How often scripted players lose a 4x4 Flag game in its first 30 moves, with and without the escort.
//!
//! `cargo run --release --example fairness -- [GAMES]`

use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::{Game, Position, Rescue, Status};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};

const OPENING: usize = 30;

type Player = fn(&Position, &mut Random) -> Direction;

const PLAYERS: [(&str, Player); 4] = [
    ("Random swipes, but obeys every rescue arrow", |position, random| {
        arrow(position).unwrap_or_else(|| Direction::ALL[random.random_range(0..4)])
    }),
    ("Plays to the bottom left, but obeys every arrow", |position, random| {
        let habit = if random.random() { [Left, Down, Right, Up] } else { [Down, Left, Right, Up] };
        arrow(position).unwrap_or_else(|| first_legal(position, habit))
    }),
    ("Left and up whenever it can", |position, _| first_legal(position, [Left, Up, Right, Down])),
    ("Looks two moves ahead", |position, _| {
        let moves = Direction::ALL.into_iter().filter(|&direction| position.allows(direction));
        moves.max_by_key(|&direction| outlook(position, direction, 2)).expect("the game goes on")
    }),
];

fn arrow(position: &Position) -> Option<Direction> {
    Rescue::find(position)?.direction
}

fn first_legal(position: &Position, habit: [Direction; 4]) -> Direction {
    habit.into_iter().find(|&direction| position.allows(direction)).expect("the game goes on")
}

/// How good a line looks if no tile lands: the flag home at its end and on the way, then empty cells.
fn outlook(position: &Position, direction: Direction, moves: usize) -> Option<usize> {
    let slid = position.after_slide(direction)?;
    let empty = slid.board().cells().iter().filter(|cell| cell.is_none()).count();
    let now = empty + if slid.guard().is_none() { 100 } else { 0 };
    let later =
        Direction::ALL.into_iter().filter(|_| moves > 1).filter_map(|next| outlook(&slid, next, moves - 1));
    Some(now + later.max().unwrap_or(now))
}

/// The percentage of games that are lost in the opening.
fn early_losses(player: Player, escort: &str, games: u64) -> f64 {
    let is_lost = |seed: &u64| {
        let mut game =
            Game::new(&format!("escort={escort}&seed=fair-{seed}")).expect("the options are valid");
        let mut random = Random::seed_from_u64(*seed);
        while game.position().status() == Status::Playing && game.position().moves() < OPENING {
            game.play(player(game.position(), &mut random));
        }
        game.position().status() != Status::Playing
    };
    100.0 * (0..games).filter(is_lost).count() as f64 / games as f64
}

fn main() {
    let games = std::env::args().nth(1).map_or(4000, |text| text.parse().expect("give a number of games"));
    println!("| Scripted player | No escort | With the escort |\n| --- | --- | --- |");
    for (name, player) in PLAYERS {
        let [without, with] = ["off", "on"].map(|escort| early_losses(player, escort, games));
        println!("| {name} | {without:.1}% | {with:.2}% |");
    }
}

#[test]
fn no_scripted_player_loses_more_than_2_percent_of_escorted_openings() {
    for (name, player) in PLAYERS {
        assert!(early_losses(player, "on", 1000) <= 2.0, "{name}");
        assert!(early_losses(player, "off", 300) > 2.0, "{name} needs no escort");
    }
}
