//! The coach as a player: how it sees boards, and how strong it is.
#![cfg(not(target_arch = "wasm32"))]

use flag2048::coach::packing::Packing;
use flag2048::coach::{Coach, Effort, Evaluation};
use flag2048::{Direction, Game, Position};

fn position(options: &str) -> Position {
    Game::new(&format!("{options}&seed=test")).unwrap().position().clone()
}

fn hint(options: &str) -> Evaluation {
    Coach::default().evaluate(&position(options), Effort::Hint).unwrap()
}

#[test]
fn tiles_beyond_the_network_keep_their_order() {
    let packed = |row| {
        let board = position(&format!("mode=classic&board={row}/0,0,0,0/0,0,0,0"));
        Packing::new(&board).map(|packing| packing.state.tiles)
    };
    assert_eq!(packed("16384,8192,1024,256/2,0,0,0"), Some(0x1_8ade));
    assert_eq!(packed("1048576,524288,1024,256/2,0,0,0"), Some(0x1_8ade));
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
    let first = coach.evaluate(&asked, Effort::Play);
    coach.evaluate(&asked, Effort::Hint);
    coach.evaluate(&position("mode=siege"), Effort::Quick);
    assert_eq!(coach.evaluate(&asked, Effort::Play), first);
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
