//! The coach's opinion of a battle's board, with no search: two sums of its features' weights.

use super::Prospect;
use super::arena::{Arena, ENEMY, Field};
use super::features::{self, FEATURES};
use crate::coach::model::{danger, lesser};

/// Two signed bytes for each feature. `examples/tune/battle.rs` writes them.
static WEIGHTS: &[u8; 2 * FEATURES] = include_bytes!("../weights/battle.bin");
/// What 1 in each of those bytes is worth: log-odds of losing, and moves.
pub const UNITS: [f32; 2] = [1.0 / 16.0, 1.0 / 6.0];
/// About what a move adds to the sum of the player's tiles, after the trades.
const INCOME: f32 = 1.75;
/// On ground, prisoners add about this much of the lowest enemy's number.
const FROM_PRISONERS: f32 = 0.2;
/// What is taken off the log-odds. They were learnt by a player who does not look ahead.
const SKILL: f32 = 1.5;
/// Nor can that player line up a tile that is big enough. The search needs only this share of their moves.
const MARCH: f32 = 0.5;

/// How far the player's tiles are from adding up to the goal.
#[derive(Clone, Copy)]
pub struct Supply {
    /// The moves until they do.
    pub wait: f32,
    /// How much the board's order counts toward the moves left. It matters most once nothing else is lacking.
    pub urgency: f32,
}

impl Supply {
    /// That of a field.
    #[inline(never)]
    pub fn new(arena: &Arena, field: &Field) -> Self {
        let (goal, strength) = (arena.rules.target(), features::strength(arena, field));
        let urgency = 0.4 + 0.6 * lesser(strength as f32 / goal as f32, 1.0);
        let has_prisoners = arena.rules.ground && arena.rules.prisoners;
        let lowest = if has_prisoners { 1 << arena.rules.ranks_on_ground().start() } else { 0 };
        let income = INCOME + FROM_PRISONERS * lowest as f32;
        // A goal that is out of reach must not swamp the rest of a float.
        Self { wait: goal.saturating_sub(strength).min(1 << 12) as f32 / income, urgency }
    }

    /// The prospect that goes with the two sums of weights.
    pub fn prospect(self, [log_odds, delay]: [f32; 2]) -> Prospect {
        Prospect { danger: danger(log_odds), moves: self.wait + self.urgency * delay, is_proved: false }
    }
}

/// The prospect of a field that has just slid, and is neither won nor lost.
#[inline(never)]
pub(super) fn estimate(arena: &Arena, slid: &Field) -> Prospect {
    let (mut log_odds, mut delay) = (0, 0);
    features::each(arena, slid, |feature| {
        log_odds += i32::from(WEIGHTS[2 * feature] as i8);
        delay += i32::from(WEIGHTS[2 * feature + 1] as i8);
    });
    let is_armed = arena.cells(slid).iter().any(|code| (arena.rules.goal..ENEMY).contains(code));
    let sums =
        [log_odds as f32 * UNITS[0] - SKILL, delay as f32 * UNITS[1] * if is_armed { MARCH } else { 1.0 }];
    let prospect = Supply::new(arena, slid).prospect(sums);
    // However good it looks, it is a move behind a win. The curve keeps such boards in their order.
    let moves = if prospect.moves < 2.0 { 1.0 + 1.0 / (3.0 - prospect.moves) } else { prospect.moves };
    Prospect { moves, ..prospect }
}

/// The prospect of a field that is lost. It keeps its wait, or losing would look like a short cut.
pub(super) fn lost(arena: &Arena, field: &Field) -> Prospect {
    const USUAL_DELAY: f32 = 40.0;
    Prospect { danger: 1.0, moves: Supply::new(arena, field).wait + USUAL_DELAY, is_proved: false }
}
