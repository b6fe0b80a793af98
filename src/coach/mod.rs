//! The coach: hints, self-play and reviews. `docs/coach.md` explains how it works.
//!
//! [`Coach`] and [`Review`] are the way in. The public modules serve the tuning tool and the tests.

mod advice;
pub mod grid;
pub mod heuristic;
pub mod layout;
pub mod model;
pub mod network;
pub mod packed;
pub mod packing;
mod review;
mod risk;
pub mod search;
pub mod table;
pub mod weights;

pub use advice::{Advice, Reason, Verdict};
pub use review::{Mistake, Review};
pub use risk::Risks;

use crate::position::{Position, Status};
use grid::{Grid, GridModel};
use heuristic::Prices;
use layout::Family;
use network::Network;
use packed::{PackedModel, Rows};
use packing::Packing;
use search::Budget;
use table::Table;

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

impl Effort {
    /// The budget for a family of the fast model, or else for the general one.
    fn budget(self, position: &Position, family: Option<Family>) -> Budget {
        let (usual, calm, most, doubt) = match self {
            Self::Quick => (20_000, 500, 30_000, 2.0),
            Self::Play if family == Some(Family::Classic) => (12_000, 0, 400_000, 0.3),
            // A threat to the flag can lie a few moves behind the calmest board.
            Self::Play if position.rules.guard => (8_000, 2_500, 400_000, 2.0),
            Self::Play if family.is_none() => (20_000, 500, 400_000, 2.0),
            // These games spend more of their moves in danger, so less comes to the same pace.
            Self::Play => (3_000, 0, 400_000, 0.3),
            Self::Hint => (0, 1_000_000, 200_000, 4.0),
        };
        let cost = if family.is_some() { 1 } else { grid_cost(position) };
        Budget { usual: usual / cost, calm, most: most / cost, doubt }
    }
}

/// What a position of the general model costs, in positions of the fast one.
fn grid_cost(position: &Position) -> u32 {
    let size = position.rules.size;
    1 + (size.cells() + size.rows() + size.columns()) as u32 / 4
}

/// The search and its tables. Its answers depend on nothing but the position and the effort.
#[derive(Default)]
pub struct Coach {
    table: Table,
    rows: Rows,
    /// The last one used. A game seldom needs another.
    network: Option<Network>,
}

impl Coach {
    /// Finds the best move. `None` if the game is over.
    pub fn judge(&mut self, position: &Position, effort: Effort) -> Option<Verdict> {
        if position.status() != Status::Playing {
            return None;
        }
        let dangers = self.search_packed(position, effort).unwrap_or_else(|| {
            let (model, budget) = (GridModel::new(position, Prices::TUNED), effort.budget(position, None));
            search::dangers(&model, &mut self.table, &Grid::new(position), budget)
        });
        Verdict::new(position, dangers)
    }

    /// Finds the best move, and the facts that back it. `None` if the game is over.
    pub fn advise(&mut self, position: &Position, effort: Effort) -> Option<Advice> {
        let verdict = self.judge(position, effort)?;
        let work = if effort == Effort::Hint { 100_000 } else { 1_000 };
        let risks = Risks::new(position, work / grid_cost(position));
        Some(Advice { verdict, risks, reason: Reason::find(position, verdict.best, &risks) })
    }

    /// Searches with the fast model, if the position fits it.
    fn search_packed(&mut self, position: &Position, effort: Effort) -> Option<[f32; 4]> {
        let Packing { family, state, turned } = Packing::new(position)?;
        self.network.take_if(|network| network.family() != family);
        let network = self.network.get_or_insert_with(|| Network::trained(family));
        let model = PackedModel::new(&self.rows, network, position)?;
        let [up, down, left, right] =
            search::dangers(&model, &mut self.table, &state, effort.budget(position, Some(family)));
        Some(if turned { [left, right, up, down] } else { [up, down, left, right] })
    }
}
