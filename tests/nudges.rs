//! Nudges, wherever a player can get in the levels and in a sample of the other puzzles. What each says is
//! checked on the generator's sketches, which share no code with the engine or the coach.
#![cfg(not(target_arch = "wasm32"))]

#[path = "common/puzzles.rs"]
mod files;
#[allow(dead_code)]
#[path = "../examples/levels/maze.rs"]
mod maze;
#[allow(dead_code)]
#[path = "../examples/levels/puzzles/mod.rs"]
mod puzzles;

use flag2048::analysis::{Nudge, NudgeKind, ShortestWin};
use flag2048::coach::{Coach, Effort};
use flag2048::{Direction, Game};
use maze::{Maze, Spot, puzzle};
use puzzles::sketch::{Deeds, ENEMY, Sketch, TILE, rank};
use std::collections::BTreeSet;

/// One puzzle in so many is checked. It shares no factor with the days of a week.
const STRIDE: usize = 3;

/// Whether the nudge is true of the win that goes through these positions.
fn is_true(Nudge { kind, value }: Nudge, steps: &[Sketch]) -> bool {
    let (start, end, before_end) = (&steps[0], &steps[steps.len() - 1], &steps[..steps.len() - 1]);
    let (bit, power) = (value as u16, value.checked_ilog2().unwrap_or(0) as u8);
    let count = |step: &Sketch, kind| step.pieces().filter(|&piece| piece == kind + power).count();
    let some_move =
        |does: &dyn Fn(&Sketch, &Sketch) -> bool| before_end.windows(2).any(|it| does(&it[0], &it[1]));
    let does = |deed: &dyn Fn(Deeds) -> bool| some_move(&|_, after| deed(after.deeds));
    let loses_enemy = |before: &Sketch, after: &Sketch| count(after, ENEMY) < count(before, ENEMY);
    match kind {
        NudgeKind::Finish => steps.len() == 2,
        NudgeKind::Trade => does(&|deeds| deeds.traded & bit > 0),
        NudgeKind::Outgrow => does(&|deeds| deeds.captured & bit > 0) && start.largest(TILE) <= power,
        NudgeKind::Blast => does(&|deeds| deeds.blasts > 0),
        NudgeKind::Bomb => some_move(&|before, after| after.deeds.bombs > 0 && loses_enemy(before, after)),
        NudgeKind::Sapper => does(&|deeds| deeds.mines > 0),
        NudgeKind::Wait => steps[1].deeds.count == 0 && start.moves().any(|(_, other)| other.deeds.count > 0),
        NudgeKind::Spare => {
            !loses_enemy(start, end)
                && some_move(&|before, _| before.moves().any(|it| loses_enemy(before, &it.1)))
        }
        NudgeKind::ComeHome => {
            some_move(&|before, after| before.guard().is_some() && after.guard().is_none())
        }
        NudgeKind::StayOut => before_end.iter().all(|step| step.guard().is_some()),
        NudgeKind::Capture => does(&|deeds| deeds.captured & bit > 0) && start.largest(TILE) > power,
        NudgeKind::Merge => {
            some_move(&|before, after| after.deeds.merges > 0 && count(after, TILE) > count(before, TILE))
        }
        NudgeKind::LineUp => {
            let flag = start.cells().iter().position(|&piece| piece >= puzzles::sketch::ENEMY_FLAG).unwrap();
            !does(&|deeds| deeds.count > 0) && rank(end.cells()[flag]) == power
        }
    }
}

/// Checks every position of each puzzle, and returns how many can be won, with the kinds of their nudges.
fn check(starts: impl Iterator<Item = Sketch>) -> (usize, BTreeSet<NudgeKind>) {
    let (coach, mut count, mut kinds) = (&mut Coach::default(), 0, BTreeSet::new());
    for start in starts {
        let maze = Maze::whole(puzzle(&start.to_string()).position(), usize::MAX).unwrap();
        for (position, to_win) in maze.positions() {
            let (board, nudge) = (position.board().to_string(), Nudge::new(coach, position).unwrap());
            assert_eq!(nudge.is_some(), to_win > Some(0), "{board}");
            let Some(nudge) = nudge else { continue };
            let moves = ShortestWin::new(coach, position).unwrap().unwrap().moves;
            let end = moves.iter().try_fold(position.clone(), |now, &way| now.after_slide(way));
            assert!(Some(moves.len()) == to_win && end.is_some_and(|end| end.won()), "{board}: {moves:?}");
            assert!(
                is_true(nudge, &Sketch::read(&board).unwrap().along(&moves)),
                "{board}: {nudge:?} {moves:?}"
            );
            assert_eq!(nudge.kind == NudgeKind::Finish, moves.len() == 1, "{board}");
            count += 1;
            kinds.insert(nudge.kind);
        }
    }
    (count, kinds)
}

#[test]
fn every_nudge_in_the_levels_is_true_of_a_shortest_win() {
    let (count, kinds) = check(puzzles::plan::levels().into_iter());
    assert!(count > 2_000 && kinds.len() == 13, "{count} {kinds:?}");
}

#[test]
fn every_nudge_in_a_sample_of_dailies_and_drills_is_true_of_a_shortest_win() {
    let (count, kinds) = check(files::all().into_iter().step_by(STRIDE).map(|entry| entry.start));
    assert!(count > 20_000 && kinds.len() == 13, "{count} {kinds:?}");
}

#[test]
fn the_move_that_a_hint_shows_starts_the_win_that_the_nudge_tells_of() {
    let coach = &mut Coach::default();
    let has_two_wins = |entry: &puzzles::entry::Entry| Maze::near(&entry.start, entry.par).lines().len() == 2;
    for entry in files::dailies().into_iter().filter(has_two_wins).take(60) {
        let mut game = puzzle(&entry.start.to_string());
        for direction in ShortestWin::new(coach, game.position()).unwrap().unwrap().moves {
            assert_eq!(
                coach.evaluate(game.position(), Effort::Hint).unwrap().unwrap().best,
                direction,
                "{entry}"
            );
            game.play(direction);
        }
    }
}

#[test]
fn the_most_telling_fact_is_given() {
    let nudge = |game: &Game| Nudge::new(&mut Coach::default(), game.position()).unwrap();
    let told = |board| nudge(&puzzle(board)).map(|nudge| (nudge.kind, nudge.value));
    // Each of these wins also merges.
    assert_eq!(told("0,0,0,0/0,EF16,0,E16/16,E16,0,0/0,8,0,0/0,8,0,0"), Some((NudgeKind::Trade, 16)));
    assert_eq!(told("0,E32,16/0,8,16/EF32,0,E16"), Some((NudgeKind::Outgrow, 16)));
    assert_eq!(told("F1500,E32,16/EF32,0,0/0,8,8"), Some((NudgeKind::Wait, 0)));

    let mut won = puzzle("0,0,0/4,0,EF4");
    won.play(Direction::Right);
    assert_eq!([nudge(&won), nudge(&Game::new("mode=battle&seed=1").unwrap())], [None; 2]);
}
