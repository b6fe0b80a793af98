//! Holds the arena to the engine: slides, fights, the guard count, the win, and what lands where.

use super::arena::Arena;
use super::puzzle::{prospects, search};
use crate::coach::{Coach, Effort, Evaluation, Solution};
use crate::engine::board::Board;
use crate::engine::piece::Kind;
use crate::engine::rescue::spawns;
use crate::engine::tile::LARGEST_MADE;
use crate::{Direction, Mode, Position, Rules, Size, Status, Tile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

fn positions() -> impl Strategy<Value = Position> {
    let values = || select(&[2, 2, 4, 4, 8, 16, LARGEST_MADE][..]);
    let cell = prop_oneof![
        5 => Just(None),
        6 => values().prop_map(|value| Some(Tile::of(Kind::Plain, value))),
        3 => values().prop_map(|value| Some(Tile::of(Kind::Enemy, value))),
        2 => select(&[Kind::Mine, Kind::Bomb][..]).prop_map(|kind| Some(Tile::of(kind, 1))),
    ];
    let flags = (any::<Option<Index>>(), any::<Index>(), values());
    let clocks = (any::<bool>(), 0..3_u8, 0..200_usize);
    ((2..=8_usize, 2..=8_usize), prop::collection::vec(cell, 64), flags, clocks).prop_map(
        |((rows, columns), cells, (ours, theirs, goal), (spawn, longer_away, elapsed))| {
            let (size, count) = (Size::new(rows, columns).unwrap(), rows * columns);
            let mut board = Board::empty(size);
            board.places[..count].copy_from_slice(&cells[..count]);
            if let Some(ours) = ours {
                board.places[ours.index(count)] = Some(Tile::of(Kind::Flag, 4));
            }
            board.places[theirs.index(count)] = Some(Tile::of(Kind::EnemyFlag, goal));
            let given =
                Position::given(Rules::of(Mode::Battle, size).on_board(&board, spawn).unwrap(), board, 0);
            Position { away: given.away * (1 + longer_away), elapsed, ..given }
        },
    )
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(config(1000))]

    #[test]
    fn the_arena_plays_as_the_engine_does(position in positions()) {
        let arena = Arena::new(&position).unwrap();
        let (slides, schedule) = (arena.slides(&arena.field(&position).unwrap()), arena.schedule(&position, 1).unwrap());
        for (direction, ours) in Direction::ALL.into_iter().zip(slides) {
            let real = position.after_slide(direction);
            prop_assert_eq!(ours, real.as_ref().map(|slid| arena.field(slid).unwrap()));
            let Some((ours, real)) = ours.zip(real) else { continue };
            prop_assert_eq!(ours.is_captured(), real.status() == Status::Captured);
            if real.awaits_spawn() {
                let places = || crate::coach::model::places(arena.landing_places(&ours));
                let landed = schedule[0].iter().flat_map(|&(code, _)| places().map(move |place| ours.with(place, code)));
                prop_assert!(landed.eq(spawns(&real).map(|(next, _)| arena.field(&next).unwrap())));
            }
        }
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn any_battle_has_a_coach_who_rates_just_its_legal_moves(position in positions()) {
        let evaluation = Coach::hurried(8).evaluate(&position, Effort::Quick).unwrap();
        for direction in Direction::ALL {
            let prospect = evaluation.and_then(|evaluation| evaluation.prospect(direction));
            prop_assert_eq!(prospect.is_some(), position.allows(direction));
            prop_assert!(prospect.is_none_or(|it| (0.0..=1.0).contains(&it.danger) && it.moves.is_finite()));
        }
    }

    #[test]
    fn hints_agree_with_the_solver_however_tight_its_limit(position in positions()) {
        let arena = Arena::new(&position).unwrap();
        let field = arena.field(&position).unwrap();
        for most in 1..40 {
            let Some(found) = Evaluation::of_battle(prospects(&arena, &field, most)) else { break };
            let wins_in = found.prospect(found.best).unwrap().wins_in();
            match search(&arena, &field, most).0 {
                Solution::Won { moves, direction } => prop_assert_eq!((wins_in, found.best), (Some(moves.into()), direction)),
                Solution::Lost => prop_assert!(found.is_hopeless()),
                Solution::TooLarge => {}
            }
        }
    }
}
