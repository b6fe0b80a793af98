//! The count behind a battle's risks. It plays the engine's own positions, and a win is no loss.

use super::{shape, spawns};
use crate::engine::rules::CAPTURED_AT;
use crate::{Direction, Position};

pub(super) struct BattleCount {
    /// The positions that it may still visit.
    pub budget: u32,
}

impl BattleCount {
    /// The risk in this spawn and `moves` more moves, or `None` once the budget is spent.
    pub fn before_spawn(&mut self, slid: &Position, moves: u8) -> Option<f32> {
        if slid.away >= CAPTURED_AT {
            return Some(1.0);
        }
        let may_be_captured = slid.rules.guard && slid.away + moves >= CAPTURED_AT;
        if slid.won || !(may_be_captured || may_jam(slid, moves)) {
            return Some(0.0);
        }
        // Whole weights keep a certain loss at exactly 1.
        let (mut lost, mut all) = (0.0, 0.0);
        for (next, weight) in spawns(slid) {
            lost += weight as f32 * self.before_move(&next, moves)?;
            all += weight as f32;
        }
        Some(lost / all)
    }

    fn before_move(&mut self, position: &Position, moves: u8) -> Option<f32> {
        self.budget = self.budget.checked_sub(1)?;
        let mut least: f32 = 1.0;
        // Moves toward the headquarters go first: one of them usually settles the matter.
        for direction in [Direction::Left, Direction::Up, Direction::Right, Direction::Down] {
            let Some(slid) = position.after_slide(direction) else { continue };
            least = if moves == 0 { 0.0 } else { least.min(self.before_spawn(&slid, moves - 1)?) };
            if least == 0.0 {
                break;
            }
        }
        Some(least)
    }
}

/// Whether no move might be left within so many. Room is not enough where pieces that stand still can
/// wall it off, or where nothing lands and the last pieces may fall.
fn may_jam(slid: &Position, moves: u8) -> bool {
    let mut walls = slid.board.cells().iter().flatten().filter(|tile| tile.kind().stands_still());
    !slid.rules.spawn() || walls.nth(1).is_some() || shape::room(slid) <= u32::from(moves) + 1
}
