//! Tunes the general evaluation's weights by the cross-entropy method: try random weights around a
//! centre, move the centre to those that played longest, and narrow the spread.

use crate::random::Random;
use flag2048::coach::grid::{Grid, GridModel};
use flag2048::coach::heuristic::Weights;
use flag2048::coach::search::{Budget, dangers};
use flag2048::coach::table::Table;
use flag2048::{Direction, Game};

/// Boards small enough for games to end soon. What keeps them alive also serves larger ones.
const GAMES: [&str; 6] = [
    "mode=classic&size=3x3",
    "mode=classic&size=2x6",
    "mode=classic&size=4x4",
    "mode=flag&size=3x4",
    "mode=flag&size=4x4",
    "mode=siege&size=4x5",
];
const GENERATIONS: u32 = 10;
const CANDIDATES: usize = 24;
const KEPT: usize = 6;
const SEEDS: u32 = 4;

/// The weights as logarithms, so that a change is a ratio and no weight turns negative.
type Point = [f32; 7];

fn weights(point: Point) -> Weights {
    let [room, crowding, bulk, bend, step, pair, lean] = point.map(f32::exp);
    Weights { room, crowding, bulk, bend, step, pair, lean }
}

/// Starts from the weights in use, and returns the last centre.
pub fn tune() -> Weights {
    let Weights { room, crowding, bulk, bend, step, pair, lean } = Weights::TUNED;
    let mut centre: Point = [room, crowding, bulk, bend, step, pair, lean].map(f32::ln);
    let (mut random, mut table) = (Random::new(), Table::default());
    for generation in 0..GENERATIONS {
        let spread = 1.2 - 0.8 * generation as f32 / GENERATIONS as f32;
        let mut tried = Vec::new();
        for _ in 0..CANDIDATES {
            let point = centre.map(|value| value + spread * (2.0 * random.fraction() - 1.0));
            tried.push((fitness(weights(point), generation, &mut table), point));
        }
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        centre = std::array::from_fn(|i| {
            tried[..KEPT].iter().map(|(_, point)| point[i]).sum::<f32>() / KEPT as f32
        });
        eprintln!("generation {generation}: {:.0} moves a game", tried[CANDIDATES / 2].0);
    }
    weights(centre)
}

/// The typical length of a game: the geometric mean, so that every board counts alike.
fn fitness(weights: Weights, generation: u32, table: &mut Table) -> f32 {
    let mut sum = 0.0;
    for options in GAMES {
        for seed in generation * SEEDS..(generation + 1) * SEEDS {
            let mut game = Game::new(&format!("{options}&seed=tune-{seed}")).expect("the options are valid");
            while let Some(direction) = choose(&game, weights, table)
                && game.play(direction).is_some()
            {}
            // A flag lost in the first moves is mostly bad luck, and must not swamp the rest.
            sum += (game.position().moves().max(100) as f32).ln();
        }
    }
    (sum / (GAMES.len() as f32 * SEEDS as f32)).exp()
}

fn choose(game: &Game, weights: Weights, table: &mut Table) -> Option<Direction> {
    let model = GridModel::new(game.position(), weights);
    let dangers = dangers(&model, table, &Grid::new(game.position()), Budget::default());
    let legal =
        Direction::ALL.into_iter().zip(dangers).filter_map(|(direction, danger)| Some((direction, danger?)));
    legal.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| direction)
}
