//! The examples of `docs/players/battle.md`, and the ways that a battle ends.

use crate::common::{board, played};
use flag2048::{Direction, Game, Rescue, Status};
use std::collections::{HashSet, VecDeque};

#[test]
fn a_row_slides_left_as_documented() {
    for (before, after) in [
        ("E4,0,8,8", Some("8,8,0,0")),
        ("E16,8,8,0", Some("E16,16,0,0")),
        ("2,E8,8,2", Some("2,2,0,0")),
        ("0,M,4,2", None),
        ("0,M,2,2", Some("0,2,2,0")),
        ("0,M,B,4", Some("0,4,0,0")),
    ] {
        let mut game = Game::new(&format!("board={before}/0,0,0,EF128&spawn=off")).unwrap();
        let slid = game.play(Direction::Left).map(|_| board(&game));
        assert_eq!(slid, after.map(|row| format!("{row}/0,0,0,EF128")), "{before}");
    }
}

/// The length of a puzzle's shortest win.
fn par(board: &str) -> Option<usize> {
    let start = Game::new(&format!("board={board}&spawn=off")).unwrap().position().clone();
    let (mut queue, mut seen) = (VecDeque::from([start]), HashSet::new());
    while let Some(position) = queue.pop_front() {
        if position.won() {
            return Some(position.moves());
        }
        if seen.insert((position.board().clone(), position.guard())) {
            queue.extend(Direction::ALL.into_iter().filter_map(|direction| position.after_slide(direction)));
        }
    }
    None
}

#[test]
fn the_puzzles_have_their_pars() {
    assert_eq!(par("F1500,2,M,0/8,8,8,4/E2,2,E4,0/0,4,M,EF16"), Some(4));
    assert_eq!(par("F1500,0,2,8/0,0,0,2/0,8,E4,2/0,E4,2,EF16"), Some(7));
    assert_eq!(par("F1500,E16,2,8/8,M,0,0/M,8,0,E4/4,0,4,EF32"), Some(11));
}

#[test]
fn a_deal_has_two_flags_in_opposite_corners_and_one_tile() {
    for size in ["4", "2x8", "8x2", "3x6", "8"] {
        let text = board(&Game::new(&format!("mode=battle&size={size}&goal=256&seed=1")).unwrap());
        let pieces: Vec<_> = text.split([',', '/']).filter(|&cell| cell != "0").collect();
        assert!(text.starts_with('F') && text.ends_with("EF256"), "{text}");
        assert!(matches!(pieces[..], [_, "2" | "4", _]), "{text}");
    }
}

#[test]
fn the_flag_is_taken_on_the_guards_last_move_and_nothing_lands() {
    let options = "board=2,0,0/0,F9,0/16,0,EF16&countdown=1&elapsed=7&seed=1";
    let mut game = Game::new(options).unwrap();
    let rescue = Rescue::find(game.position()).unwrap();
    assert_eq!((rescue.direction, rescue.chance), (Some(Direction::Right), 1.0));
    let step = game.play(Direction::Right).unwrap();
    assert_eq!((step.landed(), step.gained, board(&game).as_str()), (None, 0, "0,0,2/0,0,F9/0,0,16"));
    assert_eq!((game.position().status(), game.position().guard()), (Status::Won, None));
    assert_eq!(Direction::ALL.map(|direction| game.play(direction)), [None, None, None, None]);

    let captured = played(options, "u");
    assert_eq!(captured.position().status(), Status::Captured);
    assert_eq!(Direction::ALL.map(|direction| captured.position().flag_taker(direction)), [None; 4]);
}

#[test]
fn only_the_enemys_flag_wins() {
    for (board, moves) in [("1024,1024/EF4096,0", "l"), ("64,64/EF128,0", "l"), ("4096,0/0,EF8", "")] {
        assert!(!played(&format!("board={board}&seed=1"), moves).position().won(), "{board}");
    }
}
