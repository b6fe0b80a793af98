//! The chance of losing within a few moves. Unlike the main search, this one prunes nothing that
//! could matter and holds no opinion, so a hint may quote it as fact.

use super::battle_risk::BattleCount;
use crate::coach::grid::{Grid, GridModel};
use crate::coach::heuristic::Weights;
use crate::coach::model::{Model, places};
use crate::engine::rules::CAPTURED_AT;
use crate::{Direction, Position};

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
            let mut count = BattleCount { budget: u32::MAX };
            return Self::deepen(&mut |direction, moves| {
                count.budget = if moves > 0 { count.budget.min(budget) } else { count.budget };
                position.after_slide(direction).map(|slid| count.before_spawn(&slid, moves))
            });
        }
        let model = GridModel::new(position, Weights::TUNED);
        let slides = model.slides(&Grid::new(position));
        let mut count = Count { model: &model, guard: position.rules.guard, budget: u32::MAX };
        Self::deepen(&mut |direction, moves| {
            count.budget = if moves > 0 { count.budget.min(budget) } else { count.budget };
            slides[direction as usize].as_ref().map(|slid| count.before_spawn(slid, moves))
        })
    }

    /// `count` is asked about a move and so many more. It gives `None` if the move is illegal, and
    /// `Some(None)` once the budget is spent.
    fn deepen(count: &mut dyn FnMut(Direction, u8) -> Option<Option<f32>>) -> Self {
        let mut risks = Self { chances: [None; 4], horizon: 0 };
        for horizon in 1..=FARTHEST {
            let mut chances = [None; 4];
            for (chance, direction) in chances.iter_mut().zip(Direction::ALL) {
                let Some(counted) = count(direction, horizon - 1) else { continue };
                let Some(risk) = counted else { return risks };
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

struct Count<'a> {
    model: &'a GridModel,
    guard: bool,
    budget: u32,
}

impl Count<'_> {
    /// The risk in this spawn and `moves` more moves, or `None` once the budget is spent.
    fn before_spawn(&mut self, slid: &Grid, moves: u8) -> Option<f32> {
        if self.model.captured(slid) {
            return Some(1.0);
        }
        let may_fill = self.model.vacancies(slid).count_ones() <= u32::from(moves) + 1;
        let may_be_captured = self.guard && self.model.away(slid) + moves >= CAPTURED_AT;
        if !may_fill && !may_be_captured {
            return Some(0.0);
        }
        // Dividing by the sum of the weights, rounded the same way, keeps a certain loss at 1.
        let (mut lost, mut all) = (0.0, 0.0);
        let landings = self.model.spawn_places(slid);
        for (spawn, chance) in self.model.odds(slid) {
            for place in places(if chance > 0.0 { landings } else { 0 }) {
                lost += chance * self.before_move(&self.model.spawn(slid, place, spawn), moves)?;
                all += chance;
            }
        }
        Some(lost / all)
    }

    fn before_move(&mut self, grid: &Grid, moves: u8) -> Option<f32> {
        self.budget = self.budget.checked_sub(1)?;
        let slides = self.model.slides(grid);
        let mut least = 1.0;
        // Moves that end with the flag home go first: one of them usually settles the matter.
        for home in [true, false] {
            for slid in slides.iter().flatten().filter(|slid| (self.model.away(slid) == 0) == home) {
                let risk = if moves == 0 { 0.0 } else { self.before_spawn(slid, moves - 1)? };
                if risk == 0.0 {
                    return Some(0.0);
                }
                least = risk.min(least);
            }
        }
        Some(least)
    }
}
