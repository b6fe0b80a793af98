//! Telling a bad tile from a bad move.

use super::choice::rescue_chance;
use super::{Choice, shape, spawns};
use crate::coach::{Coach, NoCoach};
use crate::{Cell, Position};
use serde::Serialize;

/// A loss of safety that shows plainly on the chart.
pub(super) const SETBACK: f32 = 0.1;
/// A tile that does harm more often than this was to be expected.
const UNLIKELY: f32 = 0.4;

/// A new tile that was a plain setback, where most others would not have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BadLuck {
    /// The chance of a tile about this bad, or worse.
    pub chance: f32,
    /// Where it landed.
    pub cell: Cell,
}

impl BadLuck {
    /// Weighs the tile that turned `slid` into `landed` against all the others, each by the same
    /// search, so that a difference in depth can't pass for luck.
    pub(super) fn find(
        coach: &mut Coach,
        slid: &Position,
        landed: &Position,
    ) -> Result<Option<Self>, NoCoach> {
        let Some(place) = slid.board.empty_places().without(landed.board.empty_places()).next() else {
            return Ok(None);
        };
        let actual = quick_safety(coach, landed)?;
        // New flags are what Siege is made of, so only where one lands is luck.
        let is_alike =
            |(next, _): &(Position, u32)| next.board.flags().count() == landed.board.flags().count();
        let others: Vec<(f32, f32)> = spawns(slid)
            .filter(is_alike)
            .map(|(next, weight)| Ok((quick_safety(coach, &next)?, weight as f32)))
            .collect::<Result<_, NoCoach>>()?;
        let mean = |of: &dyn Fn(f32) -> f32| {
            let total: f32 = others.iter().map(|(_, weight)| weight).sum();
            others.iter().map(|&(safety, weight)| of(safety) * weight).sum::<f32>() / total
        };
        let cost = mean(&|safety| safety) - actual;
        let chance = mean(&|safety| f32::from(safety <= actual + cost / 2.0));
        Ok((cost >= SETBACK && chance > 0.0 && chance <= UNLIKELY)
            .then(|| Self { chance, cell: slid.rules.size.cell(place) }))
    }
}

fn quick_safety(coach: &mut Coach, position: &Position) -> Result<f32, NoCoach> {
    Ok(safety_of(position, &Choice::glanced(coach, position)?))
}

/// A position's safety by a quick search of its choices, which may stop before it sees that the flag is cut off.
pub(super) fn safety_of(position: &Position, choices: &[Choice]) -> f32 {
    let Some(best) = choices.first() else { return f32::from(shape::takes_flag(position)) };
    (1.0 - best.danger).min(rescue_chance(position))
}
