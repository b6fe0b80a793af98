//! The coach: hints, self-play and reviews. `docs/coach.md` explains how it searches.

mod advice;
mod grid;
mod heuristic;
mod model;
mod review;
mod risk;
mod search;

pub use advice::{Advice, Reason, Verdict};
pub use review::{Mistake, Review};
pub use risk::Risks;

use crate::position::{Position, Status};
use grid::{Grid, GridModel};
use search::Table;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For reviewing a whole game.
    Quick,
    /// For playing by itself.
    Play,
    /// For one hint.
    Hint,
}

/// The search and its tables. Its answers depend on nothing but the position and the effort.
pub struct Coach {
    table: Table,
}

impl Default for Coach {
    fn default() -> Self {
        Self { table: Table::new() }
    }
}

impl Coach {
    /// Finds the best move. `None` if the game is over.
    pub fn judge(&mut self, position: &Position, effort: Effort) -> Option<Verdict> {
        if position.status() != Status::Playing {
            return None;
        }
        let budget = [30_000, 60_000, 400_000][effort as usize] / position.rules.size.cells() as u32;
        let dangers =
            search::dangers(&GridModel::new(position), &mut self.table, &Grid::new(position), budget);
        Verdict::new(position, dangers)
    }

    /// Finds the best move, and the facts that back it. `None` if the game is over.
    pub fn advise(&mut self, position: &Position, effort: Effort) -> Option<Advice> {
        let verdict = self.judge(position, effort)?;
        let budget = [4_000, 4_000, 200_000][effort as usize] / position.rules.size.cells() as u32;
        let risks = Risks::new(position, budget);
        Some(Advice { verdict, risks, reason: Reason::find(position, verdict.best, &risks) })
    }
}
