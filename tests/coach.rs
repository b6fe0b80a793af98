//! The coach: its two models against the game's own rules, and what it tells a player.
#![cfg(not(target_arch = "wasm32"))]

use flag2048::coach::grid::{Grid, GridModel};
use flag2048::coach::heuristic::Weights;
use flag2048::coach::layout::{Family, Layout};
use flag2048::coach::model::{Model, NewTile};
use flag2048::coach::network::{Network, WEIGHT_UNIT};
use flag2048::coach::packed::{Packed, PackedModel, Rows};
use flag2048::coach::packing::Packing;
use flag2048::coach::{Advice, Coach, Effort, Reason, Review, weights};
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

fn hint(position: &Position) -> Advice {
    Coach::default().advise(position, Effort::Hint).unwrap()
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

/// The chance of losing within `moves` more moves of a slide, by brute force on the game itself.
fn true_risk(slid: &Position, moves: u8) -> f64 {
    if slid.status() == Status::Captured {
        return 1.0;
    }
    let (four, places) = (f64::from(slid.rules().fours()) / 100.0, empty_places(slid));
    let flag = [0.0, 0.05, 0.02][slid.rules().reinforce() as usize];
    let mut risk = 0.0;
    let new_flag = -1025.0 - 2.0 * f64::from(moves);
    for (tile, chance) in [(2.0, (1.0 - flag) * (1.0 - four)), (4.0, (1.0 - flag) * four), (new_flag, flag)] {
        for &place in &places {
            let next = with_tile(slid, place, tile);
            let slides = Direction::ALL.into_iter().filter_map(|direction| next.after_slide(direction));
            let least = slides.map(|slid| if moves == 0 { 0.0 } else { true_risk(&slid, moves - 1) });
            risk += chance * least.fold(1.0, f64::min) / places.len() as f64;
        }
    }
    risk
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
    fn risks_are_those_of_the_game_itself(
        start in positions(vec![(2, 2), (2, 3), (3, 2)], vec![0.0, 2.0, 4.0, 8.0, 16.0, -1500.0]),
    ) {
        let Some(advice) = COACH.with_borrow_mut(|coach| coach.advise(&start, Effort::Quick)) else { return Ok(()) };
        let risk = |direction: Direction| advice.risks.chances[direction as usize];
        let best = advice.verdict.best;
        let mut others = Direction::ALL.into_iter().filter(|&other| other != best && start.allows(other));
        match advice.reason {
            Some(Reason::OthersRiskLosing) => prop_assert!(risk(best) == 0.0 && others.all(|other| risk(other) > 0.0)),
            Some(Reason::Safest) => prop_assert!(risk(best) > 0.0 && others.all(|other| risk(other) > risk(best))),
            _ => {}
        }
        for (direction, risk) in Direction::ALL.into_iter().zip(advice.risks.chances) {
            match start.after_slide(direction) {
                Some(slid) => prop_assert!((f64::from(risk) - true_risk(&slid, advice.risks.horizon - 1)).abs() < 1e-5),
                None => prop_assert!(risk.is_nan()),
            }
        }
    }

    #[test]
    fn advice_is_whole_on_any_board(
        start in prop_oneof![
            positions(every_size(), vec![0.0, 2.0, 4.0, 8.0, 6.0, 512.0, -2.0, -1500.0, 2e13, (1_u64 << 52) as f64]),
            positions(vec![(4, 4), (3, 4), (4, 3)], (0..46).map(|power| (1_u64 << power) as f64).collect()),
        ],
    ) {
        let advice = COACH.with_borrow_mut(|coach| coach.advise(&start, Effort::Quick));
        prop_assert_eq!(advice.is_some(), start.status() == Status::Playing);
        let Some(Advice { verdict, .. }) = advice else { return Ok(()) };
        prop_assert!(start.allows(verdict.best));
        prop_assert_eq!(verdict.rating(verdict.best), 1.0);
        prop_assert!((0.0..=1.0).contains(&verdict.health()));
        for direction in Direction::ALL {
            prop_assert_eq!((0.0..=1.0).contains(&verdict.rating(direction)), start.allows(direction));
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
    let wide = hint(&position("mode=classic&board=256,128,64,8/2,4,16,8/0,0,2,4")).verdict;
    let tall = hint(&position("mode=classic&board=256,2,0/128,4,0/64,16,2/8,8,4")).verdict;
    assert_eq!(tall.best as usize, wide.best as usize ^ 2);
    assert_eq!(tall.health(), wide.health());
}

#[test]
fn reasons_name_what_the_move_does() {
    use Direction::{Left, Right};
    use Reason::*;
    let cases = [
        ("mode=classic&board=2,4,0/8,16,0", vec![Right], OnlyMove),
        ("mode=classic&board=1024,1024,2,0/4,0,0,0/0,0,0,0/0,0,0,0", vec![Left, Right], Wins),
        ("mode=flag&board=0,F1500,2,0/0,4,0,0/0,0,0,0/0,0,0,0", vec![Left], BringsFlagHome),
        ("mode=flag&board=F1500,0,4,0/0,0,0,0/0,0,0,0/0,0,0,0", vec![Left], KeepsFlagHome),
    ];
    for (options, moves, reason) in cases {
        let advice = hint(&position(options));
        assert!(moves.contains(&advice.verdict.best), "{options}: {advice:?}");
        assert_eq!(advice.reason, Some(reason), "{options}: {advice:?}");
    }
    assert_eq!(hint(&position("mode=classic")).reason, None);
}

#[test]
fn an_answer_does_not_depend_on_earlier_questions() {
    let asked = position("mode=classic&board=512,256,64,8/4,16,32,2/2,4,0,0/0,2,0,0");
    let mut coach = Coach::default();
    let first = format!("{:?}", coach.advise(&asked, Effort::Play));
    coach.advise(&asked, Effort::Hint);
    coach.advise(&position("mode=siege"), Effort::Quick);
    assert_eq!(format!("{:?}", coach.advise(&asked, Effort::Play)), first);
}

/// Plays and reviews up to `moves` moves. `choose` gets the position and the coach's move.
fn reviewed(
    options: &str,
    moves: usize,
    choose: impl Fn(&Position, Direction) -> Direction,
) -> (Game, Review) {
    let mut game = Game::new(&format!("{options}&seed=test")).unwrap();
    let (mut coach, mut review) = (Coach::default(), Review::default());
    while let Some(verdict) = coach.judge(game.position(), Effort::Quick)
        && game.position().moves() < moves
    {
        let played = choose(game.position(), verdict.best);
        review.add(&mut coach, Some(game.position()), Some(played));
        game.play(played).unwrap();
    }
    (game, review)
}

#[test]
fn the_coach_outlasts_and_outscores_aimless_play() {
    let aimless = |position: &Position, _| {
        let turns = (0..4).map(|turn| Direction::ALL[(position.moves() * 7 / 3 + turn) % 4]);
        turns.into_iter().find(|&direction| position.allows(direction)).unwrap()
    };
    for options in ["mode=classic", "mode=classic&size=4x3", "mode=flag", "mode=flag&size=3x5"] {
        let (game, review) = reviewed(options, 300, |_, best| best);
        assert_eq!(
            (game.moves().len(), review.accuracy(), review.mistakes()),
            (300, 100.0, vec![]),
            "{options}"
        );

        let (game, review) = reviewed(options, 300, aimless);
        assert!(game.moves().len() < 300 && review.accuracy() < 75.0, "{options}: {}", review.accuracy());
        assert_eq!(review.health().len(), game.moves().len());
        let mistakes = review.mistakes();
        assert!((1..=5).contains(&mistakes.len()) && mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
        for (rank, mistake) in mistakes.iter().enumerate() {
            assert_ne!(mistake.better, game.moves()[mistake.index]);
            assert!(mistakes[..rank].iter().all(|worse| worse.index.abs_diff(mistake.index) > 8));
        }
    }
}

#[test]
fn a_review_finds_the_move_that_pulled_the_flag_out() {
    let pulls_out = |position: &Position| {
        let out = |&direction: &Direction| {
            position.after_slide(direction).is_some_and(|next| next.guard().is_some())
        };
        Direction::ALL.into_iter().find(out)
    };
    let blunder = std::cell::Cell::new(None);
    let (_, review) = reviewed("mode=flag", 120, |position, best| match pulls_out(position) {
        Some(direction) if position.moves() >= 60 && blunder.get().is_none() && direction != best => {
            blunder.set(Some(position.moves()));
            direction
        }
        _ => best,
    });
    assert_eq!(
        review.mistakes().iter().map(|mistake| Some(mistake.index)).collect::<Vec<_>>(),
        [blunder.get()]
    );
}

#[test]
fn a_review_keeps_its_place_through_bad_input() {
    let (mut coach, mut review) = (Coach::default(), Review::default());
    let start = position("mode=classic&board=2,4/0,0");
    review.add(&mut coach, None, Some(Direction::Up));
    review.add(&mut coach, Some(&start), None);
    review.add(&mut coach, Some(&start), Some(Direction::Up));
    assert_eq!((review.health().len(), review.accuracy(), review.mistakes()), (3, 100.0, vec![]));
}
