//! The story of a reviewed game: how well it was played, where it turned, and what to work on.

use super::grade::SETBACK;
use super::{CauseKind, Grade, ReviewedMove};
use serde::Serialize;

/// A setback is repaired once this share of the safety that it cost has been won back.
const REPAIRED: f32 = 0.6;

/// What did the harm in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    /// The player's move.
    Move,
    /// An unlikely tile.
    Luck,
    /// Neither: the position left nothing better.
    Position,
}

/// A turn that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Moment {
    /// The move, counted from 0.
    pub index: usize,
    /// What did the harm.
    pub blame: Blame,
}

/// A family of causes that one piece of advice mends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum HabitKind {
    /// Letting the flag out, or leaving it there.
    Flag,
    /// Leaving the flag without a full row or column.
    Wall,
    /// Letting the largest tile wander.
    Corner,
    /// Shutting small tiles in.
    Traps,
    /// Passing up merges, or not preparing them.
    Merges,
    /// Running out of room.
    Room,
    /// Passing up captures, or trading the best tile away.
    Fights,
    /// Letting a battle's win wait, or slip.
    Finish,
}

impl From<CauseKind> for HabitKind {
    fn from(cause: CauseKind) -> Self {
        use CauseKind::*;
        match cause {
            LosesFlag | FlagOut | FlagLeftOut => Self::Flag,
            ForcesFlagOut | BreaksWall | MissesWall => Self::Wall,
            LeavesCorner | LeavesFlagSide | MissesCorner | LeavesMiddle | MovesLargest => Self::Corner,
            TrapsTile | WedgesTile => Self::Traps,
            MissesWin | MissesMerge | MissesPair | BreaksChain | FewerPairs => Self::Merges,
            RisksLoss | ForcedMove | FlagInTheWay | Crowds => Self::Room,
            TradesBest | MissesCapture => Self::Fights,
            MissesFlag | SpoilsPuzzle | WinsLater | MissesThreat => Self::Finish,
        }
    }
}

/// A family of causes that came up more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Habit {
    /// The family.
    pub kind: HabitKind,
    /// How many moves had such a cause.
    pub count: usize,
}

/// What a review comes to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// From 0, for the worst move every time, to 100 for no fault. A move counts by how much its
    /// choice mattered, so a forced one counts for nothing.
    pub accuracy: f32,
    /// The safety of the last position.
    pub final_safety: f32,
    /// The moves worth practising: every mistake and blunder, in order, counted from 0.
    pub mistakes: Vec<usize>,
    /// In a game that was lost, the first setback that was never repaired.
    pub turning_point: Option<Moment>,
    /// In a game that was lost, the turn after which nothing could save it.
    pub last_blow: Option<Moment>,
    /// The habit that cost most safety in all.
    pub habit: Option<Habit>,
}

impl Summary {
    pub(super) fn new(moves: &[ReviewedMove], final_safety: f32, is_lost: bool) -> Self {
        let lost: u32 = moves.iter().map(|reviewed| reviewed.grade.penalty()).sum();
        let at_stake: u32 = moves.iter().map(|reviewed| reviewed.worst.penalty()).sum();
        let last_blow = last_blow(moves).filter(|_| is_lost);
        Self {
            accuracy: 100.0 - 100.0 * lost as f32 / at_stake.max(1) as f32,
            final_safety,
            mistakes: (0..moves.len()).filter(|&index| moves[index].grade >= Grade::Mistake).collect(),
            turning_point: turning_point(moves)
                .or(last_blow.filter(|blow| blow.blame != Blame::Position))
                .filter(|_| is_lost),
            last_blow,
            habit: habit(moves),
        }
    }
}

fn turning_point(moves: &[ReviewedMove]) -> Option<Moment> {
    let (mut found, mut best_later) = (None, 0.0_f32);
    for (index, reviewed) in moves.iter().enumerate().rev() {
        let stands = |from: f32, cost: f32| cost >= SETBACK && best_later <= from - (1.0 - REPAIRED) * cost;
        if reviewed.grade >= Grade::Mistake && stands(reviewed.safety, reviewed.cost()) {
            found = Some(Moment { index, blame: Blame::Move });
        } else if reviewed.bad_luck.is_some_and(|luck| stands(reviewed.left, luck.cost)) {
            found = Some(Moment { index, blame: Blame::Luck });
        }
        best_later = best_later.max(reviewed.safety);
    }
    found
}

fn last_blow(moves: &[ReviewedMove]) -> Option<Moment> {
    let index = moves.iter().rposition(|reviewed| !reviewed.doomed)?;
    let blame = match &moves[index] {
        reviewed if reviewed.grade >= Grade::Mistake => Blame::Move,
        reviewed if reviewed.bad_luck.is_some() => Blame::Luck,
        reviewed if reviewed.fault.is_some() => Blame::Move,
        _ => Blame::Position,
    };
    Some(Moment { index, blame })
}

fn habit(moves: &[ReviewedMove]) -> Option<Habit> {
    let mut totals: Vec<(Habit, f32)> = Vec::new();
    for reviewed in moves {
        let Some(cause) = reviewed.fault.as_ref().and_then(|fault| fault.played.cause.as_ref()) else {
            continue;
        };
        match totals.iter_mut().find(|(habit, _)| habit.kind == cause.kind.into()) {
            Some((habit, cost)) => (habit.count, *cost) = (habit.count + 1, *cost + reviewed.cost()),
            None => totals.push((Habit { kind: cause.kind.into(), count: 1 }, reviewed.cost())),
        }
    }
    let repeated = totals.into_iter().filter(|(habit, _)| habit.count > 1);
    repeated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(habit, _)| habit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Direction;
    use crate::analysis::BadLuck;

    /// A move that took the safety from `safety` to `left`.
    fn turn(grade: Grade, safety: f32, left: f32) -> ReviewedMove {
        let (direction, worst, doomed) = (Direction::Up, Grade::Blunder, safety == 0.0);
        ReviewedMove {
            direction,
            grade,
            safety,
            forced: false,
            doomed,
            fault: None,
            bad_luck: None,
            worst,
            left,
        }
    }

    fn story(moves: &[ReviewedMove]) -> [Option<(usize, Blame)>; 2] {
        let summary = Summary::new(moves, 0.0, true);
        [summary.turning_point, summary.last_blow].map(|moment| moment.map(|it| (it.index, it.blame)))
    }

    #[test]
    fn the_turning_point_is_the_first_setback_that_stands() {
        let blunder = |safety, left| turn(Grade::Blunder, safety, left);
        let moves = [blunder(0.9, 0.3), blunder(0.8, 0.4), blunder(0.45, 0.0), turn(Grade::Good, 0.0, 0.0)];
        assert_eq!(story(&moves), [Some((1, Blame::Move)), Some((2, Blame::Move))]);
    }

    #[test]
    fn a_good_move_is_not_blamed_for_its_tile() {
        let bad_luck = Some(BadLuck { cost: 0.6, chance: 0.1, cell: (0, 0) });
        let moves = [ReviewedMove { bad_luck, ..turn(Grade::Best, 0.9, 0.9) }, turn(Grade::Best, 0.3, 0.3)];
        assert_eq!(story(&moves), [Some((0, Blame::Luck)), Some((1, Blame::Position))]);
    }
}
