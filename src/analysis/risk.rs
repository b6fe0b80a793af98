//! The chance of losing within a few moves. Unlike the main search, this one prunes nothing that
//! could matter and holds no opinion, so a hint may quote it as fact.

use super::{shape, spawns};
use crate::coach::grid::{Grid, GridModel};
use crate::coach::heuristic::Weights;
use crate::coach::model::{Model, places};
use crate::engine::rescue::HOMEWARD_FIRST;
use crate::engine::rules::CAPTURED_AT;
use crate::{Direction, Position};
use std::borrow::Borrow;

/// Far enough to see a flag that leaves now being captured.
const FARTHEST: u8 = CAPTURED_AT;

/// For each move, the chance that the game is over within `horizon` moves, that one included, for
/// a player who cares about nothing else.
#[derive(Clone, Copy, Debug)]
pub struct Risks {
    chances: [Option<f32>; 4],
    /// How many moves the chances cover.
    pub horizon: u8,
}

impl Risks {
    /// Looks as far as it can while visiting at most `budget` positions, and always one move.
    pub fn new(position: &Position, budget: u32) -> Self {
        if position.rules.has_enemies() {
            return Self::count(&Engine, Direction::ALL.map(|to| position.after_slide(to)), budget);
        }
        let model = GridModel::new(position, Weights::TUNED);
        Self::count(&model, model.slides(&Grid::new(position)), budget)
    }

    fn count<T: Tree>(tree: &T, slides: [Option<T::State>; 4], mut budget: u32) -> Self {
        let (mut risks, mut unlimited) = (Self { chances: [None; 4], horizon: 0 }, u32::MAX);
        for horizon in 1..=FARTHEST {
            let (mut chances, budget) = ([None; 4], if horizon == 1 { &mut unlimited } else { &mut budget });
            for (chance, slid) in chances.iter_mut().zip(&slides) {
                let Some(slid) = slid else { continue };
                let Some(risk) = tree.risk(slid, horizon - 1, budget) else { return risks };
                *chance = Some(risk);
            }
            risks = Self { chances, horizon };
        }
        risks
    }

    /// `None` if the move is illegal.
    pub fn chance(&self, direction: Direction) -> Option<f32> {
        self.chances[direction as usize]
    }
}

/// A game's moves and spawns, as the count needs them.
trait Tree {
    type State;

    /// The risk in this spawn and `moves` more moves, if it is plain without looking at them.
    fn settled(&self, slid: &Self::State, moves: u8) -> Option<f32>;

    /// What may follow a slide, with a weight in proportion to its chance.
    fn landings(&self, slid: &Self::State) -> impl Iterator<Item = (Self::State, f32)>;

    /// The [`least`] risk of the legal slides. Those that are likeliest to be safe go first.
    fn safest(&self, state: &Self::State, risk: impl FnMut(&Self::State) -> Option<f32>) -> Option<f32>;

    /// The risk in this spawn and `moves` more moves, or `None` once the budget is spent.
    fn risk(&self, slid: &Self::State, moves: u8, budget: &mut u32) -> Option<f32> {
        if let Some(risk) = self.settled(slid, moves) {
            return Some(risk);
        }
        // Dividing by the sum of the weights, rounded the same way, keeps a certain loss at 1.
        let (mut lost, mut all) = (0.0, 0.0);
        for (next, weight) in self.landings(slid) {
            *budget = budget.checked_sub(1)?;
            let least =
                self.safest(
                    &next,
                    |slid| if moves == 0 { Some(0.0) } else { self.risk(slid, moves - 1, budget) },
                )?;
            (lost, all) = (lost + weight * least, all + weight);
        }
        Some(lost / all)
    }
}

/// It stops at the first slide that has no risk.
fn least<S>(
    slides: impl Iterator<Item = impl Borrow<S>>,
    mut risk: impl FnMut(&S) -> Option<f32>,
) -> Option<f32> {
    let mut least: f32 = 1.0;
    for slid in slides {
        least = least.min(risk(slid.borrow())?);
        if least == 0.0 {
            break;
        }
    }
    Some(least)
}

impl Tree for GridModel {
    type State = Grid;

    fn settled(&self, slid: &Grid, moves: u8) -> Option<f32> {
        let may_fill = self.vacancies(slid).count_ones() <= u32::from(moves) + 1;
        let may_be_captured = self.rules.guard && self.away(slid) + moves >= CAPTURED_AT;
        if self.captured(slid) { Some(1.0) } else { (!may_fill && !may_be_captured).then_some(0.0) }
    }

    fn landings(&self, slid: &Grid) -> impl Iterator<Item = (Grid, f32)> {
        let (free, tiles) = (self.spawn_places(slid), self.odds(slid).into_iter());
        tiles.filter(|&(_, chance)| chance > 0.0).flat_map(move |(tile, chance)| {
            places(free).map(move |place| (self.spawn(slid, place, tile), chance))
        })
    }

    fn safest(&self, grid: &Grid, risk: impl FnMut(&Grid) -> Option<f32>) -> Option<f32> {
        let slides = self.slides(grid);
        let ending = |is_home| slides.iter().flatten().filter(move |slid| (self.away(slid) == 0) == is_home);
        least(ending(true).chain(ending(false)), risk)
    }
}

/// The engine's own positions, for a game with enemies. A win is no loss.
struct Engine;

impl Tree for Engine {
    type State = Position;

    fn settled(&self, slid: &Position, moves: u8) -> Option<f32> {
        if slid.away >= CAPTURED_AT {
            return Some(1.0);
        }
        // Room is not enough where pieces that stand still can wall it off, or where nothing lands and
        // the last pieces may fall.
        let mut walls = slid.board.cells().iter().flatten().filter(|tile| tile.kind().stands_still());
        let may_lose = (slid.rules.guard && slid.away + moves >= CAPTURED_AT)
            || !slid.rules.spawn()
            || walls.nth(1).is_some()
            || shape::room(slid) <= u32::from(moves) + 1;
        (slid.won || !may_lose).then_some(0.0)
    }

    fn landings(&self, slid: &Position) -> impl Iterator<Item = (Position, f32)> {
        spawns(slid).map(|(next, weight)| (next, weight as f32))
    }

    fn safest(&self, position: &Position, risk: impl FnMut(&Position) -> Option<f32>) -> Option<f32> {
        least(HOMEWARD_FIRST.into_iter().filter_map(|direction| position.after_slide(direction)), risk)
    }
}
