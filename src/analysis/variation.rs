//! Two moves played on with the same made-up tiles, to show what comes of each.

use super::outlook::Outlook;
use super::{Cause, CauseKind, Choice, shape};
use crate::coach::{Coach, NoCoach};
use crate::engine::dice::{Dice, seed_key};
use crate::{Direction, Position};
use serde::Serialize;

/// The moves in a line, the first included.
const LENGTH: usize = 5;
const LOST: f32 = 4.0;
/// Each of these letters is a seed to try.
const SEEDS: &str = "abcdefghijklmnopqrstuvwx";

/// Lines of play in the game that starts from a position with `seed`, which is not the seed of its own game.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Variations {
    /// It deals the tiles of both.
    pub seed: &'static str,
    /// The worse move, and the coach's moves after it.
    pub played: Vec<Direction>,
    /// The same for the better move.
    pub better: Vec<Direction>,
}

impl Variations {
    /// The first deal in which the played move does about as much worse as the coach expects, or failing that
    /// the nearest. Where the two differ by a risk or by a merge, it is a deal in which that comes true.
    pub fn new(coach: &mut Coach, position: &Position, played: Direction) -> Result<Option<Self>, NoCoach> {
        let choices = Choice::studied(coach, position)?;
        let Some(worse) = Choice::of(&choices, played) else { return Ok(None) };
        let (better, mut found, mut widest) = (&choices[0], None, f32::NEG_INFINITY);
        let cause = Cause::find(position, worse, better);
        let merge =
            cause.filter(|cause| matches!(cause.kind, CauseKind::MissesMerge | CauseKind::BlocksMerge));
        let worth = |end: &Position, cost: f32| {
            let made = |cause: &Cause| Outlook::new(position, end, 0).makes(cause.value.ilog2() as usize);
            merge.as_ref().map_or(0.0, made) - cost
        };
        let expected = worse.cost() - better.cost();
        let wanted = if merge.is_some() || worse.proved() - better.proved() >= expected / 5.0 {
            1.0
        } else {
            expected
        };
        for index in 0..SEEDS.len() {
            let mut trial = Self { seed: &SEEDS[index..=index], ..Self::default() };
            let (bad, loss) = play_on(coach, worse, trial.seed, &mut trial.played)?;
            let (good, cost) = play_on(coach, better, trial.seed, &mut trial.better)?;
            let gap = worth(&good, cost) - worth(&bad, loss);
            if gap > widest {
                (found, widest) = (Some(trial), gap);
            }
            if widest >= wanted || !position.rules.spawn() {
                break;
            }
        }
        Ok(found)
    }
}

/// Lists a line's moves, and returns where it ends, with its cost. A lost game costs more than any other.
#[inline(never)]
fn play_on(
    coach: &mut Coach,
    first: &Choice,
    seed: &str,
    moves: &mut Vec<Direction>,
) -> Result<(Position, f32), NoCoach> {
    let (mut position, mut direction) = (first.slid.clone(), first.direction);
    loop {
        moves.push(direction);
        if position.awaits_spawn() {
            position.land(&mut Dice::new(seed_key(seed), moves.len()));
        }
        let choices = Choice::glanced(coach, &position)?;
        let Some(next) = choices.first() else {
            let cost = if shape::takes_flag(&position) { 0.0 } else { LOST };
            return Ok((position, cost));
        };
        if moves.len() == LENGTH {
            return Ok((position, next.cost()));
        }
        (position, direction) = (next.slid.clone(), next.direction);
    }
}
