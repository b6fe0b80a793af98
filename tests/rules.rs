//! The rules, by example.

mod common;

use common::{board, json_lines, played};
use flag2048::Direction::{self, Left, Right, Up};
use flag2048::{Game, Status};

fn slid(options: &str, direction: Direction) -> (String, u64) {
    let game = Game::new(options).unwrap();
    let after = game.position().after_slide(direction).unwrap_or_else(|| game.position().clone());
    (after.board().to_string(), after.score())
}

#[test]
fn every_listed_slide() {
    let mut count = 0;
    for case in json_lines(include_str!("data/moves.jsonl")) {
        let text = |key: &str| case[key].as_str().unwrap();
        let options = format!("mode=siege&board={}&merge={}", text("board"), text("merge"));
        let expected = (text("slid").to_owned(), case["gained"].as_u64().unwrap());
        assert_eq!(slid(&options, text("direction").parse().unwrap()), expected, "{case}");
        assert_eq!(
            Game::new(&options).unwrap().position().status() == Status::Stuck,
            case["stuck"],
            "{case}"
        );
        count += 1;
    }
    assert_eq!(count, 400);
}

#[test]
fn pinned_games_never_change() {
    for case in
        json_lines(concat!(include_str!("data/pinned.jsonl"), include_str!("data/release-1.1/pinned.jsonl")))
    {
        let options = case["options"].as_str().unwrap();
        assert_eq!(board(&Game::new(options).unwrap()), case["start"], "{options}");
        let game = played(options, case["moves"].as_str().unwrap());
        assert_eq!(board(&game), case["board"], "{options}");
        assert_eq!(game.position().score(), case["score"]);
        assert_eq!(game.position().status().name(), case["status"]);
        assert_eq!(game.position().won(), case["won"]);
    }
}

#[test]
fn a_tile_merges_once_and_pairs_form_at_the_wall() {
    for (row, result, gained) in [
        ("2,0,2,0", "4,0,0,0", 4),
        ("2,2,4,0", "4,4,0,0", 4),
        ("2,2,2,2", "4,4,0,0", 8),
        ("2,2,2,0", "4,2,0,0", 4),
        ("2,2,4,8", "4,4,8,0", 4),
        ("131072,131072,0,0", "262144,0,0,0", 262_144),
        ("2147483648,2147483648,0,0", "4294967296,0,0,0", 4_294_967_296),
        ("1099511627776,1099511627776,0,0", "2199023255552,0,0,0", 1 << 41),
        ("1024,F1024,F1500,F1500", "F2048,F3000,0,0", 5048),
    ] {
        assert_eq!(slid(&format!("board={row}/0,0,0,0"), Left), (format!("{result}/0,0,0,0"), gained));
    }
}

#[test]
fn a_move_into_a_wall_is_no_move() {
    let mut game = Game::new("board=2,4/0,0&seed=1").unwrap();
    let before = game.clone();
    assert_eq!((game.play(Left), game.play(Up)), (None, None));
    assert_eq!(game, before);
}

#[test]
fn equal_flags_that_never_merge_are_stuck() {
    let status =
        |merge| Game::new(&format!("board=F1500,F1500/2,4&merge={merge}")).unwrap().position().status();
    assert_eq!((status("equal"), status("never")), (Status::Playing, Status::Stuck));
}

#[test]
fn the_guard_counts_three_two_one() {
    let guard = |moves| played("size=8&seed=7", moves).position().guard();
    assert_eq!(["", "r", "rd", "rdl", "rl"].map(guard), [None, Some(3), Some(2), Some(1), None]);
    let mut game = played("size=8&seed=7", "rdlr");
    assert_eq!((game.position().guard(), game.position().status()), (Some(0), Status::Captured));
    assert_eq!(
        game.position().board().cells().iter().flatten().count(),
        6 - game.position().score() as usize / 4
    );
    assert!(Direction::ALL.iter().all(|&direction| game.play(direction).is_none()));
    assert_eq!(played("size=8&seed=7&guard=off", "rdlr").position().status(), Status::Playing);
}

#[test]
fn the_last_move_of_grace_can_bring_the_flag_home() {
    let game = played("board=0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,0,0,0/0,0,F1500,0,0&seed=2", "ur");
    assert_eq!(game.position().guard(), Some(1));
    assert_eq!(game.position().ways_home().collect::<Vec<_>>(), [Left]);
    assert_eq!(game.position().after_slide(Left).unwrap().guard(), None);
}

#[test]
fn a_flag_that_lands_on_the_headquarters_resets_the_count_short_of_a_capture() {
    let mut seen = [0, 0];
    for seed in 0..40_000 {
        let mut game =
            Game::new(&format!("board=0,0,0/0,0,0/0,F1500,0&reinforce=steady&seed={seed}")).unwrap();
        for direction in [Right, Up, Direction::Down] {
            let before = game.position().guard();
            if game
                .play(direction)
                .is_some_and(|step| step.spawn.unwrap().0 == (0, 0) && step.spawn.unwrap().1.is_flag())
            {
                let captured = before == Some(1);
                assert_eq!(game.position().guard(), captured.then_some(0));
                seen[usize::from(captured)] += 1;
            }
        }
    }
    assert!(seen[0] > 0 && seen[1] > 0, "{seen:?}");
}

#[test]
fn small_boards_have_small_targets() {
    let target = |options| Game::new(options).unwrap().position().rules().target();
    let options = [
        "",
        "mode=classic&size=3",
        "size=3",
        "size=2",
        "mode=classic&size=3x4",
        "mode=siege&size=3x4",
        "size=8",
    ];
    assert_eq!(options.map(target), [2048, 256, 128, 4, 2048, 1024, 2048]);
}

#[test]
fn only_a_merge_that_makes_the_target_wins() {
    let won =
        |row: &str, moves| played(&format!("board={row}/0,0,0,0/0,0,0,0/0,0,0,2"), moves).position().won();
    assert!(!won("F2048,0,0,0", "l"));
    assert!(!won("F1500,F1500,0,0", "l"));
    assert!(!won("F2048,F2048,0,0", "l"));
    assert!(won("F1024,1024,0,0", "l"));
    assert!(won("1024,1024,0,0", "l"));
    assert!(won("4096,0,0,0", ""), "a given position may be won already");
}

#[test]
fn a_last_move_can_win_and_end_the_game_and_undo_takes_both_back() {
    let mut game = played("board=1024,1024,8,16/32,64,128,256/8,16,32,64/32,64,128,256&seed=1", "l");
    assert_eq!((game.position().won(), game.position().status()), (true, Status::Stuck));
    assert!(game.undo());
    assert_eq!((game.position().won(), game.position().status()), (false, Status::Playing));
}

#[test]
fn a_given_position_starts_as_typed() {
    let game = Game::new("board=2,F1500/0,0").unwrap();
    assert_eq!(
        (board(&game).as_str(), game.position().score(), game.position().guard()),
        ("2,F1500/0,0", 0, Some(3))
    );
}
