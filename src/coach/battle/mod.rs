//! The coach in a battle, where the aim is to win soon and not only to last.

pub mod arena;
pub mod estimate;
pub mod features;
pub mod puzzle;
mod search;

use super::table::Table;
use super::{Effort, grid_cost};
use crate::Position;
use arena::Arena;

/// The moves of delay that are as bad as a certain loss.
pub const PRICE_OF_LOSS: f32 = 200.0;

/// What the coach expects of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// The chance of losing before long.
    pub danger: f32,
    /// The moves until the win.
    pub moves: f32,
    /// Whether this is no estimate: a puzzle's shortest win, or with a danger of 1, that it has none.
    pub is_proved: bool,
}

impl Prospect {
    /// Both figures as one, in moves. The coach plays for the least.
    pub fn cost(self) -> f32 {
        self.moves + PRICE_OF_LOSS * self.danger
    }

    /// The length of the shortest win, if one is proved.
    pub fn wins_in(self) -> Option<u64> {
        (self.is_proved && self.danger == 0.0).then_some(self.moves as u64)
    }

    /// Whether it is proved that no win is left.
    pub fn is_hopeless(self) -> bool {
        self.is_proved && self.danger == 1.0
    }
}

/// Each direction's prospect, or `None` where nothing would move. `None` if the arena can't hold a piece.
pub(super) fn prospects(
    arena: &Arena,
    table: &mut Table<Prospect>,
    position: &Position,
    effort: Effort,
    halvings: u32,
) -> Option<[Option<Prospect>; 4]> {
    let (field, cost) = (arena.field(position)?, grid_cost(position));
    if !position.rules.spawn() {
        // Every effort looks as far, so that Auto, Hint and Review agree on what is proved.
        return Some(puzzle::prospects(arena, &field, puzzle::solver_limit(position)));
    }
    let (target, most) = match effort {
        Effort::Quick => (2_000, 30_000),
        Effort::Play => (3_000, 100_000),
        Effort::Hint => (25_000, 140_000),
    };
    let budget = search::Budget { target_nodes: (target / cost) >> halvings, max_nodes: most / cost };
    Some(search::prospects(arena, table, &arena.schedule(position, search::FARTHEST)?, &field, budget))
}
