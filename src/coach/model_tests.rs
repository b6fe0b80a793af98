//! Holds both models to the engine: slides, the guard count, and where a spawn can land.

use super::grid::{Grid, GridModel};
use super::heuristic::Weights;
use super::model::{Model, NewTile, places};
use super::network::{Family, Network};
use super::packed::{Packed, Rows};
use super::packed_model::PackedModel;
use super::packing::Packing;
use super::{Coach, Effort};
use crate::engine::board::Board;
use crate::engine::dice::Spawn;
use crate::{Direction, Merge, Mode, Position, Reinforce, Rules, Size, Status, Tile};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use std::cell::RefCell;
use std::sync::LazyLock;

static ROWS: LazyLock<Rows> = LazyLock::new(Rows::default);
static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::blank(Family::Classic));

thread_local! {
    static COACH: RefCell<Coach> = RefCell::default();
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}

fn every_size() -> Vec<(usize, usize)> {
    (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns))).collect()
}

/// Positions of these sizes under any rules. Cells are drawn from `tiles`, where a flag is negative.
fn positions(sizes: Vec<(usize, usize)>, tiles: Vec<i64>) -> impl Strategy<Value = Position> {
    let reinforce = select(vec![Reinforce::None, Reinforce::None, Reinforce::Steady, Reinforce::Rising]);
    let rules = (select(sizes), any::<(bool, bool)>(), reinforce, select(vec![Merge::Equal, Merge::Never]));
    let cells = prop::collection::vec(select(tiles), 64);
    (rules, cells, 1..4_u8).prop_map(|(((rows, columns), (guard, escort), reinforce, merge), cells, away)| {
        let size = Size::new(rows, columns).unwrap();
        let rules = Rules { guard, reinforce, merge, ..Rules::of(Mode::Flag, size) }.with_escort(escort);
        let mut board = Board::empty(size);
        for (place, &value) in board.places.iter_mut().zip(&cells[..size.cells()]) {
            *place = (value != 0).then(|| Tile::new(value.unsigned_abs(), value < 0));
        }
        let position = Position::given(rules, board, 0);
        Position { away: position.away * away, ..position }
    })
}

/// A direction, a number that picks the spawn's place, and the spawn.
type Turn = (usize, usize, NewTile);

fn turns(tiles: &[NewTile]) -> impl Strategy<Value = Vec<Turn>> + use<> {
    prop::collection::vec((0..4_usize, 0..64_usize, select(tiles.to_vec())), 8)
}

fn turns_with_flags() -> impl Strategy<Value = Vec<Turn>> {
    turns(&[NewTile::Two, NewTile::Four, NewTile::Flag])
}

/// Plays `turns` in a model and in the engine side by side, and checks that they agree. `same`
/// compares the tiles. `bit` gives the model's number for a place.
fn follow<M: Model>(
    model: &M,
    (mut state, mut position): (M::State, Position),
    turns: &[Turn],
    bit: impl Fn(usize) -> u32,
    same: impl Fn(&M::State, &Position) -> bool,
) {
    let listed = |set: u64| places(set).collect::<Vec<_>>();
    for (number, &(direction, pick, new_tile)) in (0..).zip(turns) {
        let (ours, real) = (model.slides(&state)[direction], position.after_slide(Direction::ALL[direction]));
        assert_eq!(ours.is_some(), real.is_some(), "legality of {direction} in {position:?}");
        let (Some(ours), Some(real)) = (ours, real) else { continue };
        assert!(same(&ours, &real), "tiles after {direction} in {position:?}");
        assert_eq!(model.away(&ours), real.away);
        assert_eq!(model.captured(&ours), real.status() == Status::Captured);
        assert_eq!(listed(model.vacancies(&ours)), real.board.empty_places().map(&bit).collect::<Vec<_>>());
        let free: Vec<usize> = real.spawn_places().collect();
        let bits: Vec<u32> = free.iter().copied().map(&bit).collect();
        assert_eq!(listed(model.spawn_places(&ours)), bits, "where a spawn can land in {real:?}");
        if model.captured(&ours) {
            return;
        }
        let place = free[pick % free.len()];
        let tile = match new_tile {
            NewTile::Two => Tile::new(2, false),
            NewTile::Four => Tile::new(4, false),
            NewTile::Flag => Tile::new(1025 + 2 * number, true),
        };
        (state, position) = (model.spawn(&ours, bit(place), new_tile), real);
        position.place(Spawn { place, tile });
    }
}

fn follow_in_general_model(start: Position, turns: &[Turn]) {
    let model = GridModel::new(&start, Weights::TUNED);
    follow(
        &model,
        (Grid::new(&start), start),
        turns,
        |place| place as u32,
        |grid, real| {
            real.board.cells().iter().enumerate().all(|(place, tile)| match (grid.tile(place), tile) {
                (Some((power, flag)), Some(tile)) => {
                    flag == tile.is_flag() && power.is_none_or(|power| power == tile.value().trailing_zeros())
                }
                (ours, tile) => ours.is_none() && tile.is_none(),
            })
        },
    );
}

fn follow_in_fast_model(start: Position, turns: &[Turn]) {
    let model = PackedModel::new(&ROWS, &NETWORK, &start);
    let state = Packed::new(pack(&start), start.away);
    let size = start.rules.size;
    let bit = |place| 4 * Packing::place(size, place) as u32;
    follow(&model, (state, start), turns, bit, |ours, real| *ours == Packed::new(pack(real), real.away));
}

/// A board that is no taller than it is wide, packed with no renumbering.
fn pack(position: &Position) -> u64 {
    let rank = |tile: Tile| if tile.is_flag() { 15 } else { u64::from(tile.value().ilog2()) };
    let row = |row: &[Option<Tile>]| row.iter().rfold(0, |tiles, tile| tiles << 4 | tile.map_or(0, rank));
    position
        .board
        .cells()
        .chunks(position.rules.size.columns())
        .rfold(0, |tiles, cells| tiles << 16 | row(cells))
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn the_general_model_follows_the_rules(
        start in positions(every_size(), vec![0, 0, 2, 2, 4, 1024, -4, -1024, -750, -1500, -1501, 1 << 45]),
        turns in turns_with_flags(),
    ) {
        follow_in_general_model(start, &turns);
    }

    #[test]
    fn the_general_model_follows_the_escort_until_it_leaves(
        start in prop_oneof![
            positions(every_size(), vec![0, 0, 0, 0, 0, 0, 2, 4, 8, 64, -64, -1500]),
            positions(vec![(2, 2), (2, 3), (3, 2), (3, 3)], vec![0, 0, 0, 2, 4, -1500]),
        ],
        turns in turns_with_flags(),
    ) {
        follow_in_general_model(start, &turns);
    }

    #[test]
    fn the_fast_model_follows_the_rules_with_flags_and_the_escort(
        start in positions(vec![(4, 4)], vec![0, 0, 0, 0, 2, 2, 4, 4, 8, 16, 64, -1500]),
        turns in turns_with_flags(),
    ) {
        // Equal flags that may merge, and a guard with reinforcements, belong to the general model.
        let flags_merge = start.board.flags().count() > 1 && start.rules.merge == Merge::Equal;
        let reinforced_guard = start.rules.guard && start.rules.reinforce != Reinforce::None;
        let packed = Packing::new(&start).map(|packing| packing.state.tiles);
        prop_assert_eq!(packed, (!flags_merge && !reinforced_guard).then(|| pack(&start)));
        if !flags_merge {
            follow_in_fast_model(start, &turns);
        }
    }

    #[test]
    fn a_small_board_is_packed_unless_a_flag_matters(
        start in positions(vec![(3, 3)], (1..=10).flat_map(|power| [0, 1 << power]).chain([-1500]).collect()),
    ) {
        let flagless = !start.board.has_flag() && !start.rules.guard && start.rules.reinforce == Reinforce::None;
        let packed = Packing::new(&start).map(|packing| (packing.family, packing.state.tiles, packing.turned));
        prop_assert_eq!(packed, flagless.then(|| (Family::Small, pack(&start), false)));
    }

    #[test]
    fn the_fast_model_follows_the_rules_with_every_rank(
        start in positions(vec![(3, 3), (3, 4), (4, 4)], (1..=12).flat_map(|power| [0, 1 << power]).collect()),
        turns in turns(&[NewTile::Two, NewTile::Four]),
    ) {
        follow_in_fast_model(start, &turns);
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn an_evaluation_is_whole_on_any_board(
        start in prop_oneof![
            positions(every_size(), vec![0, 2, 4, 8, 512, -2, -6, -1500, -20_000_000_000_000, 1 << 52]),
            positions(vec![(4, 4), (3, 4), (4, 3), (3, 3)], (1..46).map(|power| 1 << power).collect()),
            positions(vec![(4, 4), (3, 4), (4, 3), (3, 3)], vec![0, 2, 4, 8, 4096, 16384, 1 << 40]),
        ],
    ) {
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
}
