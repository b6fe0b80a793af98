//! Where a review says that a lost game turned.

use flag2048::analysis::{BadLuck, Blame, Grade, ReviewedMove, Summary};

/// A move that took the safety from `safety` to `left`.
fn turn(grade: Grade, safety: f32, left: f32) -> ReviewedMove {
    let (cost, worst, forced, doomed) = (safety - left, Grade::Blunder, false, false);
    ReviewedMove { index: 0, grade, safety, left, cost, forced, doomed, fault: None, bad_luck: None, worst }
}

fn turned(moves: &[ReviewedMove]) -> Option<(usize, Blame)> {
    let numbered = moves.iter().enumerate().map(|(index, turn)| ReviewedMove { index, ..turn.clone() });
    let moment = Summary::new(&Vec::from_iter(numbered.rev()), 0.0, true).turning_point?;
    Some((moment.index, moment.blame))
}

#[test]
fn the_turning_point_is_where_safety_falls_for_good() {
    let blunder = |safety, left| turn(Grade::Blunder, safety, left);
    let moves = [blunder(0.9, 0.3), blunder(0.8, 0.4), blunder(0.45, 0.0), turn(Grade::Good, 0.0, 0.0)];
    assert_eq!(turned(&moves), Some((1, Blame::Move)));
}

#[test]
fn a_slow_decline_turns_before_the_last_blunder() {
    let decline = [0.9, 0.8, 0.7, 0.6, 0.5].map(|safety| turn(Grade::Best, safety, safety));
    assert_eq!(
        turned(&[&decline[..], &[turn(Grade::Blunder, 0.4, 0.0)]].concat()),
        Some((2, Blame::Position))
    );
}

#[test]
fn a_gentle_slope_is_no_turning_point() {
    let moves = [0.8, 0.74, 0.68, 0.62, 0.58, 0.55, 0.4].map(|safety| turn(Grade::Best, safety, safety));
    assert_eq!(turned(&moves), Some((5, Blame::Position)));
}

#[test]
fn a_good_move_is_not_blamed_for_its_tile() {
    let bad_luck = Some(BadLuck { chance: 0.1, cell: (0, 0) });
    let moves = [ReviewedMove { bad_luck, ..turn(Grade::Best, 0.9, 0.9) }, turn(Grade::Best, 0.3, 0.3)];
    assert_eq!(turned(&moves), Some((0, Blame::Luck)));
}
