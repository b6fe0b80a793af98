//! The campaign: every level can be done as its line says, and stars are earned as `docs/players/campaign.md` says.
#![cfg(not(target_arch = "wasm32"))]

#[allow(dead_code)]
#[path = "../examples/levels/maze.rs"]
mod maze;
#[path = "../examples/levels/players.rs"]
mod players;
#[path = "../examples/levels/recipe.rs"]
mod recipe;
#[path = "../examples/levels/tricks.rs"]
mod tricks;

use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::campaign::{Goal, Level, Outcome, Task};
use flag2048::coach::battle::puzzle::solver_limit;
use flag2048::coach::{Coach, Effort, Solution};
use flag2048::{Game, Mode, Position};
use maze::Maze;
use recipe::Recipe;
use std::collections::HashSet;

/// The IDs that players' stars may be kept under. Only these levels are held to the rules of good design.
const PINNED: &str = include_str!("data/level-ids.txt");

fn levels() -> Vec<Level> {
    Level::all().unwrap_or_else(|error| panic!("{error}"))
}

fn pinned() -> Vec<Level> {
    levels().into_iter().filter(|level| PINNED.lines().any(|id| id == level.id)).collect()
}

fn puzzles(levels: &[Level]) -> impl Iterator<Item = (&Level, usize)> {
    levels
        .iter()
        .filter_map(|level| if let Task::Puzzle { par } = level.task { Some((level, par)) } else { None })
}

fn start(level: &Level) -> Position {
    level.game().unwrap_or_else(|error| panic!("{}: {error}", level.id)).position().clone()
}

fn whole_maze(level: &Level) -> Maze {
    let (start, id) = (start(level), &level.id);
    assert!(!start.rules().spawn(), "{id}: a puzzle needs spawn=off");
    let most = solver_limit(&start);
    Maze::whole(&start, most).unwrap_or_else(|| panic!("{id} has over {most} positions: take a piece away"))
}

fn played(level: &Level, moves: &[Direction]) -> Game {
    let mut attempt = level.game().unwrap();
    for &direction in moves {
        assert!(attempt.play(direction).is_some(), "{}: {moves:?}", level.id);
    }
    attempt
}

#[test]
fn every_line_starts_the_same_game_each_time_and_no_id_is_lost() {
    let mut ids = HashSet::new();
    for level in levels() {
        let (id, rules) = (&level.id, start(&level).rules());
        let is_fit = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '-');
        assert!(!id.is_empty() && id.chars().all(is_fit), "{id}: an ID has only a to z, digits and hyphens");
        assert!(ids.insert(id.clone()), "{id} is the ID of two levels");
        assert!(!rules.spawn() || level.options.contains("seed="), "{id}: where tiles land, give a seed");
        if let Task::Battle { two, three } = level.task {
            assert!(
                rules.mode() == Mode::Battle && rules.spawn(),
                "{id}: limits are for a battle with landings"
            );
            assert!(three < two, "{id}: the limit for two stars comes first, and is the higher");
        }
    }
    for id in PINNED.lines() {
        assert!(ids.contains(id), "{id} is gone, and players' stars with it");
    }
}

#[test]
fn the_solver_proves_each_par_and_its_line_earns_three_stars() {
    let coach = &mut Coach::default();
    for (level, par) in puzzles(&levels()) {
        let (id, mut attempt) = (&level.id, played(level, &[]));
        for left in (1..=par.max(1)).rev() {
            let position = attempt.position();
            let (moves, direction) = match coach.solve(position).unwrap() {
                Some(Solution::Won { moves, direction }) => (moves as usize, direction),
                Some(Solution::Lost) => panic!("{id} can't be won"),
                Some(Solution::TooLarge) => panic!("{id} is too large for the solver: take a piece away"),
                None => panic!("{id}: a puzzle needs an enemy flag and spawn=off"),
            };
            assert!(
                moves == left && par > 0,
                "{id}: its shortest win takes {moves} moves, so write `par {moves}`"
            );
            assert_eq!(coach.evaluate(position, Effort::Hint).unwrap().unwrap().best, direction, "{id}");
            attempt.play(direction);
        }
        assert_eq!(
            (level.task.outcome(&attempt), level.task.stars_of(&attempt, false)),
            (Outcome::Won, 3),
            "{id}"
        );
    }
}

#[test]
fn the_solver_agrees_with_a_plain_search_wherever_a_player_can_get() {
    let coach = &mut Coach::default();
    for (level, _) in puzzles(&levels()) {
        let maze = whole_maze(level);
        for (position, to_win) in maze.positions() {
            let solved = match coach.solve(position).unwrap() {
                Some(Solution::Won { moves, .. }) => Some(moves as usize),
                Some(Solution::Lost) => None,
                Some(Solution::TooLarge) => panic!("{}: the solver gave up", level.id),
                None => Some(0),
            };
            assert_eq!(solved, to_win, "{}: {}", level.id, position.board());
        }
    }
}

#[test]
fn no_piece_is_idle_and_no_puzzle_has_over_two_shortest_wins() {
    for (level, par) in puzzles(&pinned()) {
        let maze = Maze::near(&start(level), par);
        assert_eq!(maze.idle_pieces(), [0; 0], "{}", level.id);
        assert!(maze.lines().len() <= 2, "{}", level.id);
    }
    let spare = maze::puzzle("2,0,0/0,0,0/4,0,EF4");
    assert_eq!(Maze::near(spare.position(), 1).idle_pieces(), [0]);
}

#[test]
fn each_generated_puzzle_has_the_tricks_of_its_recipe() {
    for recipe in Recipe::all() {
        // A recipe need not have given a level yet.
        let Ok(level) = Level::named(recipe.name) else { continue };
        assert!(recipe.score(&start(&level).board().to_string()) >= 0, "{}", level.id);
    }
}

#[test]
fn the_generator_finds_a_level_again() {
    let recipe = Recipe::all().into_iter().find(|recipe| recipe.name == "keep-apart").unwrap();
    let (_, best) = &recipe.candidates(0, 30)[0];
    assert_eq!(*best, start(&Level::named(recipe.name).unwrap()).board().to_string());
    assert!(recipe.score("8,0,0/0,0,0/E4,0,EF8") < 0, "no trade is on offer there");
}

#[test]
fn no_piece_comes_before_its_chapter() {
    let levels = pinned();
    let first_with =
        |has: &dyn Fn(&Position) -> bool| levels.iter().find(|level| has(&start(level))).unwrap();
    let first = |kind| first_with(&|start| start.board().pieces().iter().any(|piece| piece.kind == kind));
    let own_flag = first_with(&|start| start.board().cells().iter().flatten().any(|tile| tile.is_flag()));
    let chapters = [own_flag, first("enemy"), first("mine"), first("bomb")].map(|level| level.chapter);
    assert_eq!(chapters, ["guarding", "capture", "mines", "bombs"]);
}

#[test]
fn each_chapter_opens_gently_and_its_puzzles_get_harder() {
    for chapter in pinned().chunk_by(|one, next| one.chapter == next.chapter) {
        let difficulty = |(level, _): (&Level, _)| {
            (level.id.clone(), whole_maze(level).difficulty(level.task.limits().unwrap().0))
        };
        let figures = Vec::from_iter(puzzles(chapter).map(difficulty));
        if figures.is_empty() {
            continue;
        }
        assert!(figures.is_sorted_by(|one, next| one.1 <= next.1 + 1e-9), "{figures:.1?}");
        assert!(figures[0].1 < 1.5 && figures[figures.len() - 1].1 > 4.0, "{figures:.1?}");
        if let Task::Puzzle { .. } = chapter[0].task {
            let has_no_dead_end = whole_maze(&chapter[0]).positions().all(|(_, to_win)| to_win.is_some());
            assert!(has_no_dead_end, "{}", chapter[0].id);
        }
    }
}

fn can_be_done(task: Task, attempt: &Game, moves: usize) -> bool {
    let does_it = |direction| {
        let mut next = attempt.clone();
        next.play(direction).is_some() && can_be_done(task, &next, moves - 1)
    };
    match task.outcome(attempt) {
        Outcome::Playing => moves > 0 && Direction::ALL.into_iter().any(does_it),
        outcome => outcome == Outcome::Won,
    }
}

#[test]
fn each_lesson_can_be_done_and_every_mode_has_some() {
    let levels = levels();
    for level in levels.iter().filter(|level| matches!(level.task, Task::Lesson(_))) {
        let attempt = played(level, &[]);
        assert_eq!(level.task.outcome(&attempt), Outcome::Playing, "{} is over before it starts", level.id);
        assert!(can_be_done(level.task, &attempt, 8), "{} can't be done in 8 moves", level.id);
    }
    for mode in [Mode::Flag, Mode::Siege, Mode::Classic, Mode::Battle] {
        assert!(levels.iter().any(|level| level.teaches.contains(&mode)), "{mode:?}");
    }
}

#[test]
fn a_scripted_player_meets_both_limits_of_each_battle() {
    for level in levels().iter().filter(|level| matches!(level.task, Task::Battle { .. })) {
        let is_met =
            players::attempts(level, 3).take(100).any(|attempt| level.task.stars_of(&attempt, false) == 3);
        assert!(is_met, "{}: no scripted attempt earned three stars, so raise the limits", level.id);
    }
}

#[test]
fn random_swipes_seldom_earn_three_stars_in_a_battle() {
    for level in pinned().iter().filter(|level| matches!(level.task, Task::Battle { .. })) {
        let flukes = players::attempts(level, 0)
            .take(30)
            .filter(|attempt| level.task.stars_of(attempt, false) == 3)
            .count();
        assert!(flukes <= 5, "{}: {flukes} of 30", level.id);
    }
}

#[test]
fn stars_follow_the_moves_and_help_caps_them() {
    let (puzzle, battle) = (Task::Puzzle { par: 5 }, Task::Battle { two: 40, three: 25 });
    let stars = |task: Task, moves: [usize; 4], is_helped| moves.map(|moves| task.stars(moves, is_helped));
    assert_eq!(stars(puzzle, [5, 6, 7, 8], false), [3, 2, 2, 1]);
    assert_eq!(stars(puzzle, [5, 6, 7, 8], true), [2, 2, 2, 1]);
    assert_eq!(stars(battle, [25, 26, 40, 41], false), [3, 2, 2, 1]);
    assert_eq!(stars(battle, [25, 26, 40, 41], true), [1; 4]);
    assert_eq!(stars(Task::Lesson(Goal::Home), [1, 2, 3, 99], false), [1; 4]);
}

#[test]
fn a_lesson_is_done_or_not_and_a_lost_attempt_earns_nothing() {
    let ending = |id, moves: &[Direction]| {
        let level = Level::named(id).unwrap();
        let attempt = played(&level, moves);
        (level.task.outcome(&attempt), level.task.stars_of(&attempt, false))
    };
    assert_eq!(ending("row", &[Up, Right]), (Outcome::Won, 1));
    assert_eq!(ending("row", &[Right]), (Outcome::Lost, 0));
    assert_eq!(ending("blocked", &[Right, Up]), (Outcome::Won, 1));
    assert_eq!(ending("sortie", &[Down, Right, Left, Right]), (Outcome::Lost, 0));
}
