//! Holds the coach's three models to the engine, by playing games in both side by side.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::{any_direction, seeded};
use flag2048::coach::battle::arena::Arena;
use flag2048::coach::battle::puzzle::{prospects, search};
use flag2048::coach::grid::{Grid, GridModel};
use flag2048::coach::heuristic::Weights;
use flag2048::coach::model::{Model, NewTile, places};
use flag2048::coach::network::{Family, Network};
use flag2048::coach::packed::{Packed, Rows, cells};
use flag2048::coach::packed_model::PackedModel;
use flag2048::coach::packing::Packing;
use flag2048::coach::{Coach, Effort, Evaluation, Solution};
use flag2048::{Cell, Direction, Game, Merge, Position, Reinforce, Status, Tile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use std::cell::RefCell;
use std::sync::LazyLock;

static ROWS: LazyLock<Rows> = LazyLock::new(Rows::default);
static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::blank(Family::Classic));

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

fn every_size() -> Vec<(usize, usize)> {
    (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns))).collect()
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(str::to_owned).collect()
}

fn powers(highest: u32) -> String {
    Vec::from_iter((1..=highest).map(|power| (1_u64 << power).to_string())).join(" ")
}

fn board_text(cells: &[String], columns: usize) -> String {
    Vec::from_iter(cells.chunks(columns).map(|row| row.join(","))).join("/")
}

/// The game with this countdown if its flag is away, and otherwise as it is.
fn counting_down(options: &str, countdown: u8) -> Option<Game> {
    Game::new(&format!("{options}&countdown={countdown}")).or_else(|_| Game::new(options)).ok()
}

/// Games with no enemies, under any options, from boards of these sizes whose cells are drawn from `tiles`.
fn games(sizes: Vec<(usize, usize)>, tiles: &str) -> impl Strategy<Value = Game> + use<> {
    let rules = "reinforce=(none|none|steady|rising)&merge=(equal|never)&seed=[a-z]{4}";
    let guard = "guard=(off|off|on|on&escort=on)";
    let cells = prop::collection::vec(select(words(tiles)), 64);
    (select(sizes), cells, rules, guard, 1..=3_u8).prop_filter_map(
        "the board is empty",
        |((rows, columns), cells, rules, guard, countdown)| {
            let board = board_text(&cells[..rows * columns], columns);
            let guard = if board.contains('F') { &guard } else { "guard=off" };
            counting_down(&format!("mode=flag&{rules}&{guard}&board={board}"), countdown)
        },
    )
}

fn battles() -> impl Strategy<Value = Game> {
    let pieces = words("0 0 0 0 0 0 2 2 4 4 8 16 1099511627776 E2 E4 E16 E1099511627776 M B");
    let flags = (any::<Option<Index>>(), any::<Index>(), "EF(2|4|8|16|1099511627776)");
    let clocks = ("spawn=off|seed=[a-z]{4}&elapsed=1?[0-9]{2}", 1..=3_u8);
    (select(every_size()), prop::collection::vec(select(pieces), 64), flags, clocks).prop_map(
        |((rows, columns), mut cells, (ours, theirs, enemy_flag), (landings, countdown))| {
            cells.truncate(rows * columns);
            if let Some(ours) = ours {
                *ours.get_mut(&mut cells) = "F4".into();
            }
            *theirs.get_mut(&mut cells) = enemy_flag;
            counting_down(&format!("board={}&{landings}", board_text(&cells, columns)), countdown).unwrap()
        },
    )
}

fn moves() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(any_direction(), 8)
}

fn every_cell(position: &Position) -> impl Iterator<Item = Cell> + use<> {
    let size = position.rules().size();
    (0..size.rows()).flat_map(move |row| (0..size.columns()).map(move |column| (row, column)))
}

/// Plays `moves` in a model and in the game, and checks that they agree. `bit` is the model's number for a cell.
fn follow<M: Model>(
    model: &M,
    mut state: M::State,
    mut game: Game,
    moves: &[Direction],
    bit: impl Fn(Cell) -> u32,
) {
    // A model keeps no flag's value.
    let seen = |tile: Option<Tile>| tile.map(|tile| if tile.is_flag() { 0 } else { tile.value() });
    for &direction in moves {
        let (ours, real) = (model.slides(&state)[direction as usize], game.position().after_slide(direction));
        assert_eq!(ours.is_some(), real.is_some(), "{direction:?} in {:?}", game.position());
        let Some((ours, real)) = ours.zip(real) else { continue };
        for cell in every_cell(&real) {
            assert_eq!(seen(model.tile(&ours, bit(cell))), seen(real.board().tile(cell)), "{real:?}");
        }
        let empty = every_cell(&real).filter(|&cell| real.board().tile(cell).is_none());
        assert!(places(model.vacancies(&ours)).eq(empty.map(&bit)));
        assert_eq!(model.away(&ours), real.guard().map_or(0, |left| 4 - left));
        assert_eq!(model.captured(&ours), real.status() == Status::Captured);
        let (cell, tile) = game.play(direction).unwrap().spawn.unwrap();
        assert_eq!(model.spawn_places(&ours) >> bit(cell) & 1, 1, "{cell:?} in {real:?}");
        // A model takes it that a new flag merges with nothing.
        let has_equal = real.board().cells().iter().flatten().any(|other| other.value() == tile.value());
        let new_tile = match tile.value() {
            _ if model.captured(&ours) => return,
            2 => NewTile::Two,
            4 => NewTile::Four,
            value if has_equal || value % 2 == 0 => return,
            _ => NewTile::Flag,
        };
        state = model.spawn(&ours, bit(cell), new_tile);
    }
}

fn follow_in_general_model(game: Game, moves: &[Direction]) {
    let (start, columns) = (game.position(), game.position().rules().size().columns());
    let model = GridModel::new(start, Weights::TUNED);
    follow(&model, Grid::new(start), game, moves, |(row, column)| (row * columns + column) as u32);
}

fn follow_in_fast_model(game: Game, moves: &[Direction]) {
    let start = game.position();
    let state = Packed::new(pack(start), start.guard().map_or(0, |left| 4 - left));
    let model = PackedModel::new(&ROWS, &NETWORK, start);
    follow(&model, state, game, moves, |(row, column)| 4 * (4 * row + column) as u32);
}

/// A board that is no taller than it is wide, packed with no renumbering.
fn pack(position: &Position) -> u64 {
    let rank = |tile: Tile| if tile.is_flag() { 15 } else { u64::from(tile.value().ilog2()) };
    let row = |row: &[Option<Tile>]| row.iter().rfold(0, |tiles, tile| tiles << 4 | tile.map_or(0, rank));
    let rows = position.board().cells().chunks(position.rules().size().columns());
    rows.rfold(0, |tiles, cells| tiles << 16 | row(cells))
}

fn flags(position: &Position) -> usize {
    position.board().cells().iter().flatten().filter(|tile| tile.is_flag()).count()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_general_model_follows_the_rules(
        game in games(every_size(), "0 0 2 2 4 1024 F4 F1024 F750 F1500 F1502 1099511627776"),
        moves in moves(),
    ) {
        follow_in_general_model(game, &moves);
    }

    #[test]
    fn the_general_model_follows_the_escort_until_it_leaves(
        game in prop_oneof![
            games(every_size(), "0 0 0 0 0 0 2 4 8 64 F64 F1500"),
            games(vec![(2, 2), (2, 3), (3, 2), (3, 3)], "0 0 0 2 4 F1500"),
        ],
        moves in moves(),
    ) {
        follow_in_general_model(game, &moves);
    }

    #[test]
    fn the_fast_model_follows_the_rules_with_flags_and_the_escort(
        game in games(vec![(4, 4)], "0 0 0 0 2 2 4 4 8 16 64 F1500"),
        moves in moves(),
    ) {
        // Equal flags that may merge, and a guard with reinforcements, belong to the general model.
        let (start, rules) = (game.position(), game.position().rules());
        let flags_merge = flags(start) > 1 && rules.merge() == Merge::Equal;
        let reinforced_guard = rules.guard() && rules.reinforce() != Reinforce::None;
        let packed = Packing::new(start).map(|packing| packing.state.tiles);
        prop_assert_eq!(packed, (!flags_merge && !reinforced_guard).then(|| pack(start)));
        if !flags_merge {
            follow_in_fast_model(game, &moves);
        }
    }

    #[test]
    fn a_small_board_is_packed_unless_a_flag_matters(
        game in games(vec![(3, 3)], &format!("0 0 0 0 0 0 0 0 0 0 F1500 {}", powers(10))),
    ) {
        let start = game.position();
        let flagless = flags(start) == 0 && start.rules().reinforce() == Reinforce::None;
        let packed = Packing::new(start).map(|packing| (packing.family, packing.state.tiles, packing.turned));
        prop_assert_eq!(packed, flagless.then(|| (Family::Small, pack(start), false)));
    }

    #[test]
    fn the_fast_model_follows_the_rules_with_every_rank(
        game in games(vec![(3, 3), (3, 4), (4, 4)], &format!("0 0 0 0 0 0 0 0 0 0 0 0 {}", powers(12))),
        moves in moves(),
    ) {
        follow_in_fast_model(game, &moves);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_arena_follows_the_rules(mut game in battles(), moves in moves()) {
        let arena = Arena::new(game.position()).unwrap();
        for direction in moves {
            let before = game.position().clone();
            let ours = arena.slides(&arena.field(&before).unwrap())[direction as usize];
            let real = before.after_slide(direction);
            prop_assert_eq!(ours, real.as_ref().map(|slid| arena.field(slid).unwrap()));
            let Some((ours, real)) = ours.zip(real) else { continue };
            prop_assert_eq!(ours.is_captured(), real.status() == Status::Captured);
            if let Some(((row, column), _)) = game.play(direction).unwrap().spawn {
                let place = (row * real.rules().size().columns() + column) as u32;
                prop_assert_eq!(arena.landing_places(&ours) >> place & 1, 1);
                let (landings, landed) = (arena.schedule(&before, 1).unwrap(), arena.field(game.position()));
                prop_assert!(landings[0].iter().any(|&(code, _)| Some(ours.with(place, code)) == landed));
            }
            if ours.won || ours.is_captured() {
                break;
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn an_evaluation_is_whole_on_any_board(
        game in prop_oneof![
            games(every_size(), "0 2 4 8 512 F2 F6 F1500 F1000000000000 1099511627776"),
            games(vec![(4, 4), (3, 4), (4, 3), (3, 3)], &powers(40)),
            games(vec![(4, 4), (3, 4), (4, 3), (3, 3)], "0 2 4 8 4096 16384 1099511627776"),
        ],
    ) {
        // Merges can make larger tiles than a game may start with, and the coach is sent those too.
        let text = game.position().serialize().replace("1099511627776", &(1_u64 << 52).to_string());
        let start = Position::deserialize(&text).unwrap();
        let evaluation = COACH.with_borrow_mut(|coach| coach.evaluate(&start, Effort::Quick)).unwrap();
        prop_assert_eq!(evaluation.is_some(), start.status() == Status::Playing);
        let Some(evaluation) = evaluation else { return Ok(()) };
        let least = evaluation.danger(evaluation.best).unwrap();
        prop_assert!(least >= 0.0);
        for direction in Direction::ALL {
            let rated = evaluation.danger(direction).is_some_and(|danger| (least..=1.0).contains(&danger));
            prop_assert_eq!(rated, start.allows(direction));
        }
    }

    #[test]
    fn any_battle_has_a_coach_who_rates_just_its_legal_moves(game in battles()) {
        let text = game.position().serialize().replace("1099511627776", &(1_u64 << 52).to_string());
        let start = Position::deserialize(&text).unwrap();
        let evaluation = Coach::hurried(8).evaluate(&start, Effort::Quick).unwrap();
        for direction in Direction::ALL {
            let prospect = evaluation.and_then(|evaluation| evaluation.prospect(direction));
            prop_assert_eq!(prospect.is_some(), start.allows(direction));
            prop_assert!(prospect.is_none_or(|it| (0.0..=1.0).contains(&it.danger) && it.moves.is_finite()));
        }
    }

    #[test]
    fn hints_agree_with_the_solver_however_tight_its_limit(game in battles()) {
        let arena = Arena::new(game.position()).unwrap();
        let field = arena.field(game.position()).unwrap();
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

fn assert_has_coach(coach: &mut Coach, options: &str) {
    let game = Game::new(&format!("{options}&seed=test")).unwrap();
    assert!(coach.check(game.position()).is_ok(), "{options}");
}

#[test]
fn every_released_set_of_rules_has_a_coach() {
    let mut all = vec!["mode=classic".to_owned()];
    for mode in ["flag", "siege"] {
        for guard in ["off", "on", "on&escort=on"] {
            for reinforce in ["none", "steady", "rising"] {
                let rules = format!("mode={mode}&guard={guard}&reinforce={reinforce}");
                all.extend(["equal", "never"].map(|merge| format!("{rules}&merge={merge}")));
            }
        }
    }
    let mut coach = Coach::default();
    for (rows, columns) in every_size() {
        for (rules, fours) in all.iter().flat_map(|rules| [(rules, 10), (rules, 50)]) {
            assert_has_coach(&mut coach, &format!("{rules}&fours={fours}&size={rows}x{columns}"));
        }
    }
}

#[test]
fn every_sort_of_battle_has_a_coach() {
    let mut coach = Coach::default();
    for (rows, columns) in every_size() {
        for (goal, home) in (1..=12).chain([40]).flat_map(|goal| [(goal, "F1500"), (goal, "0")]) {
            let mut cells = vec!["0".to_owned(); rows * columns];
            (cells[0], cells[1]) = (home.into(), format!("EF{}", 1_u64 << goal));
            for landings in ["fours=10", "fours=50", "spawn=off"] {
                assert_has_coach(&mut coach, &format!("board={}&{landings}", board_text(&cells, columns)));
            }
        }
    }
}

/// Packed tiles, on which the tile at `(row, column)` is the one that was at `from(row, column)`.
fn rearranged(tiles: u64, (rows, columns): Cell, from: impl Fn(usize, usize) -> Cell) -> u64 {
    let board = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let moved = |(row, column): Cell| {
        let (from_row, from_column) = from(row, column);
        u64::from(cells(tiles)[4 * from_row + from_column]) << (16 * row + 4 * column)
    };
    board.map(moved).sum()
}

fn weights(family: Family, tiles: u64) -> Vec<usize> {
    let mut indices = Vec::from_iter(family.extra_weight(Packed::new(tiles, 0)).map(|(index, _)| index));
    family.for_each_weight(tiles, |index| indices.push(index));
    indices.sort_unstable();
    indices
}

#[test]
fn a_board_that_is_turned_or_mirrored_picks_the_same_weights() {
    for (family, size @ (rows, columns), tiles, count) in [
        (Family::Classic, (4, 4), 0x0123_4567_89ab_cdef, 37),
        (Family::Besieged, (4, 4), 0x3102_54f1_f7e2_f9ff, 37),
        (Family::Narrow, (3, 4), 0x5461_07e2_b934, 24),
        (Family::Small, (3, 3), 0x0461_07a2_0935, 17),
    ] {
        let mut turned = vec![
            rearranged(tiles, size, |row, column| (row, columns - 1 - column)),
            rearranged(tiles, size, |row, column| (rows - 1 - row, column)),
        ];
        turned.extend((rows == columns).then(|| rearranged(tiles, size, |row, column| (column, row))));
        assert_eq!(weights(family, tiles).len(), count);
        assert!(turned.into_iter().all(|turned| weights(family, turned) == weights(family, tiles)));
    }
    let pattern = |tiles| Family::Besieged.extra_weight(Packed::new(tiles, 0));
    assert_ne!(pattern(0x00f0_f000_12ff), pattern(0x00f0_f000_12ff << 4));
}
