//! What the integration tests share. Each uses a part of it.
#![allow(dead_code)]

pub mod memory;
pub mod sealing;
pub mod tab;

use flag2048::{Direction, Game, Status};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Property tests are quick, and try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

pub fn json_lines(text: &str) -> impl Iterator<Item = serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// Moves written as `udlr`.
pub fn directions(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().map(|letter| Direction::ALL["udlr".find(letter).unwrap()])
}

pub fn played(options: &str, letters: &str) -> Game {
    let mut game = Game::new(options).unwrap();
    for direction in directions(letters) {
        assert!(game.play(direction).is_some(), "{direction:?} is no move on {}", board(&game));
    }
    game
}

pub fn board(game: &Game) -> String {
    game.position().board().to_string()
}

/// A legal move, going round the four directions.
pub fn next_move(game: &Game) -> Option<Direction> {
    let position = game.position();
    let round = [Direction::Left, Direction::Down, Direction::Right, Direction::Up];
    (0..4).map(|turn| round[(position.moves() + turn) % 4]).find(|&direction| position.allows(direction))
}

pub fn long_game(options: &str, moves: usize) -> Game {
    let mut game = Game::new(options).unwrap();
    while game.position().moves() < moves && game.position().status() == Status::Playing {
        game.play(next_move(&game).unwrap());
    }
    game
}

pub fn any_direction() -> impl Strategy<Value = Direction> {
    prop::sample::select(&Direction::ALL[..])
}

/// Option text for any rules and a seed.
pub fn any_options() -> impl Strategy<Value = String> {
    let flag_rules = "mode=(flag|siege)&guard=(on|off)&reinforce=(none|steady|rising)&merge=(equal|never)";
    let rest = "&size=[2-8]x[2-8]&fours=(10|50)&seed=[a-zA-Z军旗]([a-z =/]|%26|%25){0,9}";
    (prop_oneof!["mode=classic", flag_rules], rest).prop_map(|(mode, rest)| mode + &rest)
}

pub fn any_game() -> impl Strategy<Value = Game> {
    (any_options(), prop::collection::vec(any_direction(), 0..200)).prop_map(|(options, moves)| {
        let mut game = Game::new(&options).unwrap();
        moves.into_iter().for_each(|direction| _ = game.play(direction));
        game
    })
}
