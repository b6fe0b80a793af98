//! The coach: a search for the safest move, or in a battle for a quick, safe win.
//! `docs/coach.md` explains how it works.
//!
//! [`Coach::evaluate`] is the way in. It refuses a game whose rules it does not know.
//! The public modules serve the tuning tool and the tests.

pub mod battle;
mod check;
pub mod grid;
mod grid_board;
pub mod heuristic;
pub mod model;
pub mod network;
pub mod packed;
pub mod packed_model;
pub mod packing;
pub mod search;
pub mod table;
pub mod tuples;

pub use battle::puzzle::Solution;
pub use check::NoCoach;

use crate::engine::named::named;
use crate::{Direction, Position, Status};
use battle::arena::Arena;
use battle::{Prospect, puzzle};
use check::Check;
use grid::{Grid, GridModel};
use heuristic::Weights;
use network::Family;
use packed_model::PackedTables;
use packing::Packing;
use search::Budget;
use table::Table;

named! {
    /// How hard to think.
    pub enum Effort {
        /// For reviewing a whole game.
        Quick = "quick",
        /// For playing by itself.
        Play = "play",
        /// For one hint.
        Hint = "hint",
    }
}

impl Effort {
    /// The budget for a family of the fast model, or else for the general one.
    fn budget(self, position: &Position, family: Option<Family>) -> Budget {
        let (target_nodes, least_target, max_nodes, prune_margin) = match (self, family) {
            (Self::Quick, _) => (8_000, 500, 15_000, 2.0),
            // Whatever the danger, a hint goes on until `max_nodes` stops it, unless one move is far ahead.
            // Its target is so high because a lead scales the target down.
            (Self::Hint, _) => (0, 1_000_000, 80_000, 4.0),
            (Self::Play, Some(Family::Classic | Family::Unguarded)) => (4_000, 500, 400_000, 0.3),
            // Smaller boards are in more danger, which raises their targets.
            (Self::Play, Some(Family::Narrow)) => (1_500, 300, 400_000, 1.0),
            (Self::Play, Some(Family::Small)) => (600, 200, 400_000, 0.3),
            // A siege is in danger on every move.
            (Self::Play, Some(Family::Besieged)) => (3_000, 0, 400_000, 0.3),
            // A threat to the flag can lie a few moves behind the calmest board.
            (Self::Play, Some(Family::Guarded)) => (4_000, 1_500, 400_000, 2.0),
            (Self::Play, None) if position.rules.guard => (4_000, 2_500, 200_000, 2.0),
            (Self::Play, None) => (10_000, 500, 200_000, 2.0),
        };
        let cost = if family.is_some() { 1 } else { grid_cost(position) / 2 };
        Budget { target_nodes: target_nodes / cost, least_target, max_nodes: max_nodes / cost, prune_margin }
    }
}

/// About how much work a node of the general model is, by the size of the board.
pub fn grid_cost(position: &Position) -> u32 {
    let size = position.rules.size;
    1 + (size.cells() + size.rows() + size.columns()) as u32 / 4
}

/// What the coach thinks of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    /// A move that makes the target at once, or else the least dangerous. In a battle, the one that costs least.
    pub best: Direction,
    /// Each move's danger, in the order of [`Direction::ALL`]. No danger is below the best move's.
    pub dangers: [Option<f32>; 4],
    /// In a battle, each move's prospect, in the same order.
    pub prospects: [Option<Prospect>; 4],
}

impl Evaluation {
    fn new(position: &Position, mut dangers: [Option<f32>; 4]) -> Option<Self> {
        let legal =
            || Direction::ALL.into_iter().zip(dangers).filter_map(|(way, danger)| Some((way, danger?)));
        let by_danger = |a: &(Direction, f32), b: &(Direction, f32)| a.1.total_cmp(&b.1);
        let wins = |way| !position.won() && position.after_slide(way).is_some_and(|next| next.won());
        let (safest, least) = legal().min_by(by_danger)?;
        let best = legal().filter(|&(way, _)| wins(way)).min_by(by_danger).map_or(safest, |(way, _)| way);
        dangers[best as usize] = Some(least);
        Some(Self { best, dangers, prospects: [None; 4] })
    }

    /// That of a battle, given each move's prospect.
    pub fn of_battle(prospects: [Option<Prospect>; 4]) -> Option<Self> {
        let legal = Direction::ALL.into_iter().filter_map(|way| Some((way, prospects[way as usize]?)));
        let (best, chosen) = legal.min_by(|a, b| a.1.cost().total_cmp(&b.1.cost()))?;
        // A slower move gets no credit for a safety that the coach does not think worth the wait.
        let dangers = prospects.map(|prospect| Some(prospect?.danger.max(chosen.danger)));
        Some(Self { best, dangers, prospects })
    }

    /// A move's prospect. `None` if it is illegal, or this is no battle.
    pub fn prospect(&self, direction: Direction) -> Option<Prospect> {
        self.prospects[direction as usize]
    }

    /// Whether this is a puzzle that can't be won any more. Its moves may never run out.
    pub fn is_hopeless(&self) -> bool {
        self.prospect(self.best).is_some_and(Prospect::is_hopeless)
    }

    /// The estimated chance of losing before long after this move, with good play: 0 is safe and 1
    /// is lost. `None` if the move is illegal.
    pub fn danger(&self, direction: Direction) -> Option<f32> {
        self.dangers[direction as usize]
    }
}

/// The search and its tables. Its answers depend on nothing but the position and the effort.
#[derive(Default)]
pub struct Coach {
    table: Table,
    packed: PackedTables,
    /// The model of the last battle that was checked.
    arena: Option<Arena>,
    /// Made for the first battle.
    battle_table: Option<Table<Prospect>>,
    check: Check,
    /// How many times every budget is halved.
    halvings: u32,
}

impl Coach {
    /// A coach whose budgets are halved this many times, so that tests can play many games quickly.
    pub fn hurried(halvings: u32) -> Self {
        Self { halvings, ..Self::default() }
    }

    /// Refuses a position unless the coach's models play it as the engine does.
    pub fn check(&mut self, position: &Position) -> Result<(), NoCoach> {
        if position.rules.has_enemies() && !self.arena.as_ref().is_some_and(|arena| arena.suits(position)) {
            self.arena = Some(Arena::new(position).ok_or(NoCoach)?);
        }
        let arena = self.arena.as_ref().filter(|_| position.rules.has_enemies());
        self.check.passes(&mut self.packed, arena, position).then_some(()).ok_or(NoCoach)
    }

    /// Rates each move and picks the best. `None` if the game is over.
    pub fn evaluate(&mut self, position: &Position, effort: Effort) -> Result<Option<Evaluation>, NoCoach> {
        self.check(position)?;
        if position.status() != Status::Playing {
            return Ok(None);
        }
        if let Some(arena) = self.arena.as_ref().filter(|_| position.rules.has_enemies()) {
            let table = self.battle_table.get_or_insert_default();
            let prospects =
                battle::prospects(arena, table, position, effort, self.halvings).ok_or(NoCoach)?;
            return Ok(Evaluation::of_battle(prospects));
        }
        let dangers = self.search_packed(position, effort).unwrap_or_else(|| {
            let model = GridModel::new(position, Weights::TUNED);
            let budget = effort.budget(position, None).halved(self.halvings);
            search::dangers(&model, &mut self.table, &Grid::new(position), budget)
        });
        Ok(Evaluation::new(position, dangers))
    }

    /// A puzzle's shortest win from here. `None` if it is won already, or this is no puzzle.
    pub fn solve(&mut self, position: &Position) -> Result<Option<Solution>, NoCoach> {
        if !position.rules.has_enemies() || position.rules.spawn() || position.won {
            return Ok(None);
        }
        self.check(position)?;
        let arena = self.arena.as_ref().ok_or(NoCoach)?;
        let field = arena.field(position).ok_or(NoCoach)?;
        if puzzle::is_too_weak(arena, &field) {
            return Ok(Some(Solution::Lost));
        }
        Ok(Some(puzzle::search(arena, &field, puzzle::solver_limit(position)).0))
    }

    /// Searches with the fast model, if the position fits it.
    fn search_packed(&mut self, position: &Position, effort: Effort) -> Option<[Option<f32>; 4]> {
        let Packing { family, state, turned } = Packing::new(position)?;
        let model = self.packed.model(family, position);
        let budget = effort.budget(position, Some(family)).halved(self.halvings);
        let [up, down, left, right] = search::dangers(&model, &mut self.table, &state, budget);
        Some(if turned { [left, right, up, down] } else { [up, down, left, right] })
    }
}
