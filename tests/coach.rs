//! The coach as a player: how it sees boards, and how strong it is.
#![cfg(not(target_arch = "wasm32"))]

use flag2048::coach::packing::Packing;
use flag2048::coach::{Coach, Effort, Evaluation};
use flag2048::{Direction, Game, Position};

fn position(options: &str) -> Position {
    Game::new(&format!("{options}&seed=test")).unwrap().position().clone()
}

fn hint(options: &str) -> Evaluation {
    Coach::default().evaluate(&position(options), Effort::Hint).unwrap().unwrap()
}

#[test]
fn large_tiles_are_renumbered_in_their_order() {
    let packed = |row| {
        let board = position(&format!("mode=classic&board={row}/0,0,0,0/0,0,0,0"));
        Packing::new(&board).map(|packing| packing.state.tiles)
    };
    assert_eq!(packed("16384,8192,1024,256/2,0,0,0"), Some(0x1_8acd));
    assert_eq!(packed("1048576,524288,1024,256/2,0,0,0"), Some(0x1_8acd));
    assert_eq!(packed("32768,16384,8192,4096/2048,1024,512,256"), None);
}

#[test]
fn a_board_on_its_side_gets_the_same_move_on_its_side() {
    let wide = hint("mode=classic&board=256,128,64,8/2,4,16,8/0,0,2,4");
    let tall = hint("mode=classic&board=256,2,0/128,4,0/64,16,2/8,8,4");
    assert_eq!(tall.best as usize, wide.best as usize ^ 2);
    assert_eq!(tall.danger(tall.best), wide.danger(wide.best));
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let asked = position("mode=classic&board=512,256,64,8/4,16,32,2/2,4,0,0/0,2,0,0");
    let mut coach = Coach::default();
    let first = coach.evaluate(&asked, Effort::Play).unwrap();
    coach.evaluate(&asked, Effort::Hint).unwrap();
    coach.evaluate(&position("mode=siege"), Effort::Quick).unwrap();
    assert_eq!(coach.evaluate(&asked, Effort::Play), Ok(first));
}

#[test]
fn a_move_that_wins_at_once_is_best() {
    let best = hint("mode=classic&board=1024,1024,2,0/4,0,0,0/0,0,0,0/0,0,0,0").best;
    assert!([Direction::Left, Direction::Right].contains(&best));
}

#[test]
fn the_escort_makes_leaving_home_safer_in_both_models() {
    for board in ["F1500,0,0,0/2,0,0,0/0,0,0,0/0,0,0,0", "F1500,0,0,0,0/2,0,0,0,0/0,0,0,0,0"] {
        let danger = |escort| {
            hint(&format!("mode=flag&escort={escort}&board={board}")).danger(Direction::Right).unwrap()
        };
        assert!(danger("on") < danger("off") / 2.0, "{board}: {} and {}", danger("on"), danger("off"));
    }
}

const GAMES: usize = 100;

fn survivors(options: &str, moves: usize, mut choose: impl FnMut(&Position) -> Option<Direction>) -> usize {
    let survives = |seed: &usize| {
        let mut game = Game::new(&format!("{options}&seed=test-{seed}")).unwrap();
        (0..moves).all(|_| choose(game.position()).and_then(|direction| game.play(direction)).is_some())
    };
    (0..GAMES).filter(survives).count()
}

/// Keeps the flag home and leaves the most empty cells, with no look ahead.
fn greedy(position: &Position) -> Option<Direction> {
    let worth = |next: Position| {
        (next.guard().is_none(), next.board().cells().iter().filter(|cell| cell.is_none()).count())
    };
    Direction::ALL.into_iter().max_by_key(|&direction| position.after_slide(direction).map(worth))
}

/// Plays 100 seeded games on a 32nd of the usual budget, and checks how many last `moves` moves.
///
/// Any change to the coach makes these other games. So `at_least` is four standard deviations or more below
/// the coach's rate on other seeds, which a coach that is as strong all but never misses.
fn assert_survives(options: &str, moves: usize, at_least: usize) {
    let mut coach = Coach::hurried(5);
    let coached =
        survivors(options, moves, |position| Some(coach.evaluate(position, Effort::Play).unwrap()?.best));
    assert!(coached >= at_least, "only {coached} of {GAMES} games lasted {moves} moves");
    assert!(survivors(options, moves, greedy) < at_least / 4, "this board takes no judgement");
}

#[test]
fn the_coach_survives_the_way_to_32768() {
    assert_survives("mode=classic&board=16384,8192,4096,2048/0,256,512,1024/0,0,0,2/0,0,0,0", 140, 55);
}

#[test]
fn the_coach_survives_the_way_to_2048_on_three_rows() {
    assert_survives("mode=classic&board=1024,512,256,0/0,0,0,2/0,0,0,0", 140, 70);
}

#[test]
fn the_coach_survives_a_siege() {
    let board = "F1500,F1501,F1502,F1503/0,0,F1505,F1504/0,0,0,2/0,0,0,0";
    assert_survives(&format!("mode=siege&reinforce=rising&board={board}"), 70, 48);
}

#[test]
fn the_coach_survives_the_way_to_4096_with_a_flag() {
    assert_survives("mode=flag&board=F1501,2048,1024,512/0,0,128,256/0,0,0,2/0,0,0,0", 80, 92);
}

#[test]
fn the_coach_survives_the_way_to_512_with_no_network() {
    assert_survives("mode=classic&size=3", 140, 74);
    assert_survives("mode=classic&board=256,128,0/0,0,2/0,0,0", 50, 78);
    assert_survives("mode=classic&board=256,128,0/0,0,2/0,0,0", 80, 22);
}
