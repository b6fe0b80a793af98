//! The coach: its two models against the game's own rules, and what it tells a player.
#![cfg(not(target_arch = "wasm32"))]

use flag2048::coach::grid::{Grid, GridModel};
use flag2048::coach::heuristic::Weights;
use flag2048::coach::layout::{Family, Layout};
use flag2048::coach::model::{Model, NewTile};
use flag2048::coach::network::{Network, WEIGHT_UNIT};
use flag2048::coach::packed::{Packed, PackedModel, Rows};
use flag2048::coach::packing::Packing;
use flag2048::coach::{Coach, Effort, Evaluation, weights};
use flag2048::{Direction, Game, Merge, Position, Reinforce, Status};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use std::sync::LazyLock;

const FAMILIES: [Family; 4] = [Family::Classic, Family::Narrow, Family::Guarded, Family::Besieged];
/// Where a question keeps the guard count, and where its cells start.
const AWAY: usize = 7;
const CELLS: usize = 9;

static ROWS: LazyLock<Rows> = LazyLock::new(Rows::default);
static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::trained(Family::Classic));

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

fn position(options: &str) -> Position {
    Game::new(&format!("{options}&seed=test")).unwrap().position().clone()
}

fn hint(position: &Position) -> Evaluation {
    Coach::default().evaluate(position, Effort::Hint).unwrap()
}

/// Positions of these sizes under any rules, with cells drawn from `tiles`. Flags are negative.
fn positions(sizes: Vec<(u8, u8)>, tiles: Vec<f64>) -> impl Strategy<Value = Position> {
    let rules = (select(sizes), select(vec![10, 50]), 0..2_u8, 0..3_u8, 0..2_u8, 1..4_u8);
    let cells = prop::collection::vec(select(tiles), 64);
    (rules, cells).prop_map(|(((rows, columns), fours, guard, reinforce, merge, away), cells)| {
        let away = if cells[0] < 0.0 { 0 } else { away * guard };
        let mut question =
            [0, rows, columns, fours, guard, reinforce, merge, away, 0].map(f64::from).to_vec();
        question.extend(&cells[..usize::from(rows * columns)]);
        Position::from_question(&question).unwrap()
    })
}

fn every_size() -> Vec<(u8, u8)> {
    (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns))).collect()
}

/// The position with one more tile, by the rules in words: a new flag at home ends the absence.
fn with_tile(slid: &Position, place: usize, tile: f64) -> Position {
    let mut question = slid.to_question();
    question[CELLS + place] = tile;
    if question[CELLS] < 0.0 {
        question[AWAY] = 0.0;
    }
    Position::from_question(&question).unwrap()
}

fn empty_places(position: &Position) -> Vec<usize> {
    let cells = position.board().cells().iter().enumerate();
    cells.filter(|(_, tile)| tile.is_none()).map(|(place, _)| place).collect()
}

/// Plays `moves` in a model and in the game side by side, with a spawn after each, and checks that
/// they agree. `same` compares the tiles. A model's places are `bits` apart.
fn follow<M: Model>(
    model: &M,
    (mut state, mut position): (M::State, Position),
    moves: &[(usize, usize, usize)],
    bits: usize,
    same: impl Fn(&M::State, &Position) -> bool,
) {
    for (turn, &(direction, place, kind)) in moves.iter().enumerate() {
        let (ours, real) = (model.slides(&state)[direction], position.after_slide(Direction::ALL[direction]));
        assert_eq!(ours.is_some(), real.is_some(), "legality of {direction} in {position:?}");
        let (Some(ours), Some(real)) = (ours, real) else { continue };
        assert!(same(&ours, &real), "tiles after {direction} in {position:?}");
        assert_eq!(f64::from(model.away(&ours)), real.to_question()[AWAY]);
        assert_eq!(model.captured(&ours), real.status() == Status::Captured);
        let empty = empty_places(&real);
        assert_eq!(model.vacancies(&ours), empty.iter().map(|place| 1 << (place * bits)).sum::<u64>());
        if model.captured(&ours) {
            return;
        }
        let place = empty[place % empty.len()];
        let new_flag = -1025.0 - 2.0 * turn as f64;
        let (spawn, tile) = [(NewTile::Two, 2.0), (NewTile::Four, 4.0), (NewTile::Flag, new_flag)][kind];
        (state, position) = (model.spawn(&ours, (place * bits) as u32, spawn), with_tile(&real, place, tile));
    }
}

fn moves(kinds: usize) -> impl Strategy<Value = Vec<(usize, usize, usize)>> {
    prop::collection::vec((0..4_usize, 0..64_usize, 0..kinds), 8)
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn the_general_model_follows_the_rules(
        start in positions(
            every_size(),
            vec![0.0, 0.0, 2.0, 2.0, 4.0, 1024.0, -4.0, -1024.0, -750.0, -1500.0, -1501.0, (1_u64 << 45) as f64],
        ),
        moves in moves(3),
    ) {
        let model = GridModel::new(&start, Weights::TUNED);
        follow(&model, (Grid::new(&start), start), &moves, 1, |grid, real| {
            real.board().cells().iter().enumerate().all(|(place, tile)| {
                let power = |value: u64| value.trailing_zeros() as u16;
                match (grid.tile(place), tile) {
                    (Some((ours, flag)), Some(tile)) => {
                        flag == tile.is_flag() && ours.is_none_or(|ours| ours == power(tile.value()))
                    }
                    (ours, tile) => ours.is_none() && tile.is_none(),
                }
            })
        });
    }

    #[test]
    fn the_fast_model_follows_the_rules_with_flags(
        start in positions(vec![(4, 4)], vec![0.0, 0.0, 0.0, 2.0, 2.0, 4.0, 4.0, 8.0, 16.0, 64.0, -1500.0]),
        moves in moves(3),
    ) {
        // Equal flags that may merge, and a guard with reinforcements, belong to the general model.
        let flags = start.board().cells().iter().flatten().filter(|tile| tile.is_flag()).count();
        let packing = Packing::new(&start);
        let rules = start.rules();
        let reinforced_guard = rules.guard() && rules.reinforce() != Reinforce::None;
        prop_assert_eq!(packing.is_none(), reinforced_guard || (flags > 1 && rules.merge() == Merge::Equal));
        if let Some(packing) = packing {
            let model = PackedModel::new(&ROWS, &NETWORK, &start).unwrap();
            follow(&model, (packing.state, start), &moves, 4, |ours, real| ours.tiles == pack(real));
        }
    }

    #[test]
    fn the_fast_model_follows_the_rules_with_every_rank(
        rows in 3..=4_usize,
        powers in prop::collection::vec(prop_oneof![Just(0), 1..=12_u32], 16),
        moves in moves(2),
    ) {
        let mut question = vec![2.0, rows as f64, 4.0, 10.0, 0.0, 0.0, 0.0, 0.0, 0.0];
        question.extend(powers[..rows * 4].iter().map(|&power| f64::from((1 << power) & !1)));
        let start = Position::from_question(&question).unwrap();
        let model = PackedModel::new(&ROWS, &NETWORK, &start).unwrap();
        let state = Packed { tiles: pack(&start), away: 0 };
        follow(&model, (state, start), &moves, 4, |ours, real| ours.tiles == pack(real));
    }
}

/// A board of four columns, packed with no renumbering.
fn pack(position: &Position) -> u64 {
    let rank = |tile: flag2048::Tile| if tile.is_flag() { 15 } else { u64::from(tile.value().ilog2()) };
    position.board().cells().iter().rfold(0, |tiles, tile| tiles << 4 | tile.map_or(0, rank))
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn an_evaluation_is_whole_on_any_board(
        start in prop_oneof![
            positions(every_size(), vec![0.0, 2.0, 4.0, 8.0, 6.0, 512.0, -2.0, -1500.0, 2e13, (1_u64 << 52) as f64]),
            positions(vec![(4, 4), (3, 4), (4, 3)], (0..46).map(|power| (1_u64 << power) as f64).collect()),
        ],
    ) {
        let evaluation = COACH.with_borrow_mut(|coach| coach.evaluate(&start, Effort::Quick));
        prop_assert_eq!(evaluation.is_some(), start.status() == Status::Playing);
        let Some(evaluation) = evaluation else { return Ok(()) };
        prop_assert!(start.allows(evaluation.best));
        for direction in Direction::ALL {
            let rated = evaluation.danger(direction).is_some_and(|danger| (0.0..=1.0).contains(&danger));
            prop_assert_eq!(rated, start.allows(direction));
        }
    }
}

thread_local! {
    static COACH: std::cell::RefCell<Coach> = Default::default();
}

#[test]
fn large_tiles_keep_their_order_and_their_gaps() {
    let packed =
        |board| Packing::new(&position(&format!("mode=classic&board={board}"))).map(|p| p.state.tiles);
    assert_eq!(packed("1048576,524288,1024,256/2,0,0,0/0,0,0,0/0,0,0,0"), Some(0x1_8acd));
    assert_eq!(packed("32768,16384,8192,4096/2048,1024,512,256/0,0,0,0/0,0,0,0"), None);
}

#[test]
fn weights_survive_their_file_and_add_up_as_laid_out() {
    for family in FAMILIES {
        let layout = Layout::new(family);
        let loaded = weights::load(family, &layout);
        assert_eq!(weights::decode(&weights::encode(&loaded, &layout), &layout), loaded);

        let network = Network::trained(family);
        let model = PackedModel::new(&ROWS, &network, &position("mode=classic")).unwrap();
        for tiles in [0x0121_3243_5461_789a_u64, 0x0000_0012_0135_468f, 0x0000_1111_2222_3333] {
            let tile = |cell: u8| tiles.checked_shr(4 * u32::from(cell)).unwrap_or(0) as usize & 15;
            let weight =
                |start: usize, [a, b, c]: [u8; 3]| loaded[start + tile(a) + 16 * tile(b) + 256 * tile(c)];
            let sum: i16 = layout.patterns.iter().map(|pattern| weight(pattern.start, pattern.cells)).sum();
            assert_eq!(
                model.loss_log_odds(&Packed { tiles, away: 1 }),
                f32::from(sum + loaded[1]) * WEIGHT_UNIT
            );
        }
    }
}

#[test]
fn a_board_on_its_side_gets_the_same_move_on_its_side() {
    let wide = hint(&position("mode=classic&board=256,128,64,8/2,4,16,8/0,0,2,4"));
    let tall = hint(&position("mode=classic&board=256,2,0/128,4,0/64,16,2/8,8,4"));
    assert_eq!(tall.best as usize, wide.best as usize ^ 2);
    assert_eq!(tall.danger(tall.best), wide.danger(wide.best));
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let asked = position("mode=classic&board=512,256,64,8/4,16,32,2/2,4,0,0/0,2,0,0");
    let mut coach = Coach::default();
    let first = format!("{:?}", coach.evaluate(&asked, Effort::Play));
    coach.evaluate(&asked, Effort::Hint);
    coach.evaluate(&position("mode=siege"), Effort::Quick);
    assert_eq!(format!("{:?}", coach.evaluate(&asked, Effort::Play)), first);
}
