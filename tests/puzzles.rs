//! The dailies and the drills: each is what its line says, and the sets keep the rules of `docs/levels.md`.
#![cfg(not(target_arch = "wasm32"))]

#[path = "common/puzzles.rs"]
mod files;
#[allow(dead_code)]
#[path = "../examples/levels/maze.rs"]
mod maze;
#[allow(dead_code)]
#[path = "../examples/levels/puzzles/mod.rs"]
mod puzzles;

use files::{DRILLS, all, dailies, file};
use flag2048::coach::battle::puzzle::solver_limit;
use flag2048::coach::{Coach, Solution};
use flag2048::daily::Date;
use flag2048::{Direction, FightKind, Game};
use maze::{Maze, Spot, puzzle};
use puzzles::entry::{Entry, rating};
use puzzles::order::Order;
use puzzles::plan::{Maker, RAMP, levels};
use puzzles::sketch::{BOMB, ENEMY, FLAG, MINE, Sketch};
use puzzles::trick::Trick;
use std::collections::{BTreeSet, HashMap, HashSet};

/// Each file's name, how many of its lines are released, and their CRC-32.
const RELEASED: &str = include_str!("data/puzzle-checksums.txt");
/// The drills of the first release. Later ones are appended, whatever their rating.
const SORTED: usize = 1_513;
const SEED: u64 = 2026;

fn sketch(board: &str) -> Sketch {
    Sketch::read(board).unwrap()
}

fn game(entry: &Entry) -> Game {
    puzzle(&entry.start.to_string())
}

#[test]
fn released_puzzles_never_change() {
    assert_eq!(RELEASED.lines().count(), 6);
    for pin in RELEASED.lines() {
        let [name, count, _] = Vec::from_iter(pin.split(' '))[..] else { panic!("{pin}") };
        let lines = String::from_iter(files::text(name).split_inclusive('\n').take(count.parse().unwrap()));
        let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(lines.as_bytes());
        assert_eq!(format!("{name} {count} {sum:08x}"), pin, "links and players' medals name these puzzles");
    }
}

#[test]
fn the_engine_proves_each_par_with_at_most_two_wins_and_no_idle_piece() {
    for entry in all() {
        let maze = Maze::near(game(&entry).position(), entry.par);
        assert_eq!((maze.par(), maze.idle_pieces()), (Some(entry.par), vec![]), "{entry}");
        assert!(maze.lines().len() <= 2, "{entry}");
    }
}

#[test]
fn the_solver_finds_each_par_and_has_room_for_every_position() {
    let (coach, mut entries) = (&mut Coach::default(), all());
    // The coach makes its tables again whenever the rules change.
    entries.sort_by_cached_key(|entry| format!("{:?}", game(entry).position().rules()));
    for entry in entries {
        let game = game(&entry);
        let solution = coach.solve(game.position()).unwrap();
        assert!(
            matches!(solution, Some(Solution::Won { moves, .. }) if moves as usize == entry.par),
            "{entry}"
        );
        assert!(Maze::whole(&entry.start, solver_limit(game.position())).is_some(), "{entry}");
    }
}

#[test]
fn each_needs_its_trick_is_to_the_generators_taste_and_has_its_rating() {
    for entry in all() {
        let number = entry.id.strip_prefix("drill-").map(|number| number.parse::<usize>().unwrap());
        let lesson = number.and_then(|number| Some(RAMP.get(number - 1)?.2));
        assert!(entry.trick.is_needed(&entry.start, entry.par), "{entry}");
        assert!(Order { trick: entry.trick, par: entry.par, lesson }.score(&entry.start) >= 0, "{entry}");
        assert_eq!(
            rating(&Maze::whole(&entry.start, usize::MAX).unwrap(), entry.par),
            entry.rating,
            "{entry}"
        );
        assert!(entry.start.size().0 <= 5 && entry.start.size().1 <= 5, "{entry}");
    }
}

#[test]
fn a_trick_is_needed_only_if_no_win_goes_round_it() {
    let needs = |board, par| {
        let needed = Trick::ALL.into_iter().filter(|trick| trick.is_needed(&sketch(board), par));
        Vec::from_iter(needed.map(Trick::name)).join(" ")
    };
    assert_eq!(needs("0,0,0/EF8,E4,8/0,0,0", 2), "capture");
    // The shortest win captures, but one a move longer goes round.
    assert_eq!(needs("0,0,8/0,M,E4/0,0,EF8", 2), "");
    assert_eq!(needs("0,0,B/0,8,M/0,M,EF8", 3), "blast");
    assert_eq!(needs("EF16,8,0,0/0,0,0,E16/0,E8,16,0", 2), "trade");
    assert_eq!(needs("F1500,4,0/4,8,EF16/0,0,0", 6), "merge guard");
}

#[test]
fn the_generator_refuses_a_march_a_shuffle_and_a_fluke() {
    let is_taken = |board, trick, par| Order { trick, par, lesson: None }.score(&sketch(board)) >= 0;
    assert!(is_taken("0,0,16/0,EF16,E8/E2,0,0", Trick::Capture, 3));
    assert!(!is_taken("0,0,0,0,0/2,0,2,4,0/4,2,0,0,EF16/0,0,0,0,0/0,0,4,0,0", Trick::Double, 5));
    assert!(!is_taken("F1500,EF16,E8,0/8,2,0,2/0,M,0,0/0,0,0,4/0,0,M,0", Trick::Dodge, 14));
    // Down, left, down, left.
    assert!(!is_taken("0,E16,E4/0,2,16/EF16,2,E4", Trick::Spare, 4));
}

/// Plays every move from every position in both, and returns how many there were.
fn compare(game: &mut Game, sketch: &Sketch, seen: &mut HashSet<(String, Option<u8>)>) -> usize {
    let position = game.position();
    let key = (position.board().to_string(), position.guard());
    assert_eq!(key, (sketch.to_string(), sketch.guard()));
    assert_eq!((position.won(), position.score()), (sketch.won(), sketch.score()), "{sketch}");
    if !seen.insert(key) {
        return 0;
    }
    let compare_move = |direction| {
        let (step, after) = (game.play(direction), sketch.after_slide(direction));
        assert_eq!(step.is_some(), after.is_some(), "{sketch} {direction:?}");
        let (slides, after) = (step?.slides, after?);
        let fights = |kind| slides.iter().filter_map(|slide| slide.fight).filter(move |it| it.kind == kind);
        let beaten = |kind| fights(kind).fold(0, |bits, fight| bits | fight.beaten.unwrap().value() as u16);
        let blasts = fights(FightKind::Bomb).filter(|fight| fight.beaten.is_none()).count();
        let merges = slides.iter().filter(|slide| slide.merged.is_some()).count();
        let counts =
            [merges, fights(FightKind::Mine).count(), blasts, fights(FightKind::Bomb).count() - blasts];
        let deeds = after.deeds;
        assert_eq!(
            counts,
            [deeds.merges, deeds.mines, deeds.blasts, deeds.bombs].map(usize::from),
            "{sketch}"
        );
        assert_eq!(
            [FightKind::Capture, FightKind::Trade].map(beaten),
            [deeds.captured, deeds.traded],
            "{sketch}"
        );
        let further = compare(game, &after, seen);
        game.undo();
        Some(1 + further)
    };
    Direction::ALL.into_iter().filter_map(compare_move).sum()
}

#[test]
fn a_sketch_plays_as_the_engine_does() {
    let sample = all().into_iter().step_by(25);
    let moves: usize =
        sample.map(|entry| compare(&mut game(&entry), &entry.start, &mut HashSet::new())).sum();
    assert!(moves > 20_000, "{moves}");
}

#[test]
fn no_two_are_alike_and_none_is_like_a_level() {
    let mut owners =
        HashMap::<_, _>::from_iter(levels().iter().map(|level| (level.shape(), "a level".into())));
    assert!(owners.len() > 50);
    for entry in all() {
        assert_eq!(owners.insert(entry.start.shape(), entry.id.clone()), None, "{entry}");
    }
    let shape = |board| sketch(board).shape();
    for turned in ["4,0,8/EF8,M,0", "0,M,EF8/8,0,4", "8,0/0,M/4,EF8", "0,8/M,0/EF8,4", "EF8,4/M,0/0,8"] {
        assert_eq!(shape(turned), shape("8,0,4/0,M,EF8"), "{turned}");
    }
    assert_ne!(shape("4,0,8/0,M,EF8"), shape("8,0,4/0,M,EF8"));
}

#[test]
fn every_date_has_a_daily_and_every_week_gets_harder() {
    let (dailies, first) = (dailies(), Date::parse("2026-01-01").unwrap());
    let ids = (0..).map(|day| format!("daily-{}", first.plus(day)));
    assert!(dailies.iter().zip(ids).all(|(daily, id)| daily.id == id));
    assert_eq!(dailies.last().unwrap().id, "daily-2030-12-31");

    // A later date has the puzzle of 1,820 days before.
    let mut days = Vec::from_iter(dailies.iter().map(|daily| (daily, daily.difficulty())));
    days.push(days[days.len() - 1_820]);
    let weekdays = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"].into_iter().cycle();
    for (pair, weekday) in days.windows(2).zip(weekdays) {
        let [(today, difficulty), (next, harder)] = pair else { unreachable!() };
        assert_ne!(today.trick, next.trick, "{today}");
        assert!(weekday == "Sun" || difficulty < harder, "{today}");
        assert!(weekday != "Mon" || (3..=4).contains(&today.par), "{today}");
        assert!(weekday != "Sun" || (8..=12).contains(&today.par), "{today}");
    }
}

#[test]
fn the_drills_bring_the_pieces_one_at_a_time_and_then_rise() {
    let drills = file(DRILLS);
    assert!(
        drills.len() >= 1_500 && (1..).zip(&drills).all(|(number, it)| it.id == format!("drill-{number}"))
    );
    let pars = BTreeSet::from_iter(drills.iter().map(|drill| drill.par));
    assert!(pars.into_iter().eq(2..=14));

    let (ramp, others) = drills[..SORTED].split_at(RAMP.len());
    assert!(ramp.iter().all(|drill| drill.par <= 4) && others.is_sorted_by_key(|drill| drill.rating));
    let kinds = [ENEMY, MINE, BOMB, FLAG];
    let firsts = kinds.map(|kind| ramp.iter().position(|drill| drill.start.count(kind) > 0));
    assert_eq!(firsts, [2, 6, 8, 10].map(Some));
    for kind in kinds {
        let easy = others.iter().filter(|drill| drill.rating < 900 && drill.start.count(kind) > 0);
        assert!(easy.count() >= 40, "{kind}");
    }
}

#[test]
fn the_seed_makes_the_first_puzzles_again() {
    let mut maker = Maker::new(SEED);
    let made = [maker.ramp(), vec![maker.daily(Date::parse("2026-01-01").unwrap(), &[])]].concat();
    let kept = [&file(DRILLS)[..RAMP.len()], &dailies()[..1]].concat();
    let boards = |entries: &[Entry]| Vec::from_iter(entries.iter().map(|entry| entry.start.to_string()));
    assert_eq!(boards(&made), boards(&kept));
}
