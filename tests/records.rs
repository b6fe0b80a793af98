//! Our own record of a game.

mod common;

use common::sealing::{number, seal, seal_as};
use common::{any_game, board, long_game, seeded};
use flag2048::{ErrorKind, Game};
use proptest::prelude::*;

fn forge(options: &str, score: u64, rest: &[u8]) -> String {
    seal("game", &[&number(options.len() as u64), options.as_bytes(), &number(score), rest].concat())
}

fn refusal(text: &str) -> flag2048::Error {
    Game::import(text.as_bytes()).unwrap_err()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_game_survives_export_and_import(game in any_game()) {
        prop_assert_eq!(Game::import(game.export().unwrap().as_bytes()).unwrap(), game);
    }

    #[test]
    fn no_cut_or_altered_record_opens_as_another_game(game in any_game(), byte: u8) {
        let record = game.export().unwrap().into_bytes();
        for at in 0..record.len() {
            prop_assert!(Game::import(&record[..at]).is_err());
            let (before, after) = record.split_at(at);
            for altered in [[before, &[byte], &after[1..]], [before, &[byte], after], [before, &[], &after[1..]]] {
                prop_assert!(Game::import(&altered.concat()).ok().is_none_or(|opened| opened == game));
            }
        }
    }
}

#[test]
fn the_layout_is_the_documented_one() {
    let game = common::played("seed=7", "rdl");
    let contents = [&[16], &b"mode=flag&seed=7"[..], &[0, 0, 3, 0b10_01_11]].concat();
    assert_eq!(game.export().unwrap(), seal_as(4, "game", &contents));
}

#[test]
fn a_move_takes_two_bits() {
    let length = |moves| long_game("mode=classic&size=8&seed=1", moves).export().unwrap().len();
    assert_eq!((length(4000) - length(1000)) * 6 / 3000, 2);
}

#[test]
fn an_export_ends_at_the_position_shown() {
    let mut game = long_game("mode=classic&seed=1", 20);
    game.seek(12);
    let imported = Game::import(game.export().unwrap().as_bytes()).unwrap();
    assert_eq!((imported.position(), imported.moves().len()), (game.position(), 12));
}

#[test]
fn a_forged_record_is_caught_by_replaying_it() {
    assert_eq!(
        refusal(&forge("board=2,0/0,0&seed=1", 0, &[0, 1, 0])).to_string(),
        "Move 1 of the game cannot be played."
    );
    assert_eq!(
        refusal(&forge("seed=1", 99_999, &[0, 0])).kind(),
        ErrorKind::Damaged,
        "a score with no moves"
    );
    assert_eq!(refusal(&forge("mode=flag", 0, &[0, 0])).kind(), ErrorKind::Damaged, "no seed");
    assert_eq!(
        refusal(&forge("board=2,0/0,0&seed=1", 0, &[1, 3, 1, 0])).kind(),
        ErrorKind::BadMove,
        "a spawn on a tile"
    );
    assert_eq!(
        refusal(&forge("board=2,0/0,0&seed=1", 0, &[1, 3, 200, 0])).kind(),
        ErrorKind::BadMove,
        "a spawn off the board"
    );
    assert_eq!(
        refusal(&forge("seed=1", 0, &[&[0], &number(2_000_001)[..]].concat())).kind(),
        ErrorKind::GameTooLong
    );
}

#[test]
fn damage_is_named_and_placed() {
    let record = long_game("mode=classic&seed=1", 60).export().unwrap();
    assert_eq!(refusal(&record[..40]).detail("found"), Some("40"));
    assert_eq!(refusal(&record[..12]).kind(), ErrorKind::CutShort);
    let stray = refusal(&format!("\n{}\n{}*{}", &record[..30], &record[30..34], &record[34..]));
    assert_eq!(stray.to_string(), "The text is damaged: “*” at line 3, column 5 does not belong.");
    assert_eq!(refusal(&record.replacen(".4.", ".99.", 1)).detail("version"), Some("99"));
    assert_eq!(refusal(" \r\n").kind(), ErrorKind::FileEmpty);
    assert_eq!(refusal("Dear Sam").detail("found"), Some("Dear Sam"));
    assert_eq!(refusal(&" ".repeat((16 << 20) + 1)).kind(), ErrorKind::FileTooLarge);
}

#[test]
fn records_of_format_1_open() {
    let seeded = Game::import(include_bytes!("data/format-1/game.txt")).unwrap();
    let pinned = common::json_lines(include_str!("data/pinned.jsonl")).next().unwrap();
    assert_eq!(board(&seeded), pinned["board"]);
    let scripted = Game::import(include_bytes!("data/format-1/scripted-game.txt")).unwrap();
    assert_eq!((board(&scripted).as_str(), scripted.position().score()), ("8,0,0/0,2,0", 12));
}
