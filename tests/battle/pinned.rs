//! A seed and the moves fix a battle for good.
//!
//! Only until its seeds are released may the deal be tuned. After that is done, this plays the same
//! seeds afresh and rewrites the file: `REPIN=1 cargo test --test battle pinned`.

use crate::common::{board, json_lines, played};
use flag2048::{Direction, Game, Rescue};
use serde_json::{Value, json};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/pinned-battles.jsonl");

fn outcome(options: &str, moves: &str) -> Value {
    let game = played(options, moves);
    let end = game.position();
    json!({
        "options": options, "start": board(&played(options, "")), "moves": moves, "board": board(&game),
        "score": end.score(), "beaten": end.beaten(), "status": end.status().name(),
    })
}

/// The moves of a whole game, by a player who obeys the arrow and otherwise goes for points.
fn fresh_moves(options: &str) -> String {
    let mut game = Game::new(options).unwrap();
    loop {
        let position = game.position();
        let merit =
            |to| position.after_slide(to).map(|next| (next.won(), next.score(), position.is_safe(to)));
        let mut round = Direction::ALL;
        round.rotate_left(position.moves() % 4);
        let arrow = Rescue::find(position).and_then(|rescue| rescue.direction);
        let direction = arrow.or(round.into_iter().max_by_key(|&to| merit(to))).unwrap();
        if game.moves().len() == 400 || game.play(direction).is_none() {
            return game.moves().iter().map(|direction| &direction.name()[..1]).collect();
        }
    }
}

#[test]
fn pinned_battles_never_change() {
    let read = || Vec::from_iter(json_lines(&std::fs::read_to_string(FILE).unwrap()));
    let text = |case: &Value, key: &str| case[key].as_str().unwrap().to_owned();
    if std::env::var_os("REPIN").is_some() {
        let line = |options: String| outcome(&options, &fresh_moves(&options)).to_string() + "\n";
        std::fs::write(FILE, String::from_iter(read().iter().map(|case| line(text(case, "options")))))
            .unwrap();
    }
    let cases = read();
    assert!(!cases.is_empty());
    for case in cases {
        assert_eq!(outcome(&text(&case, "options"), &text(&case, "moves")), case);
    }
}
