//! The story of a reviewed game: how well it was played, where it turned, and what to work on.

use super::{CauseKind, Grade, ReviewedMove};
use serde::Serialize;

/// A game has turned once its safety stays under this share of the most that it had.
const TURNED: f32 = 0.75;
/// The least fall in safety that shows as a step in the chart.
const VISIBLE: f32 = 0.08;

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
    /// Letting the flag out, or leaving it exposed.
    Flag,
    /// Letting the largest tile wander.
    Corner,
    /// Passing up merges, or not preparing them.
    Merges,
    /// Running out of room.
    Room,
    /// Passing up captures, or trading needlessly.
    Fights,
    /// Letting a battle's win wait, or slip.
    Finish,
}

impl From<CauseKind> for HabitKind {
    fn from(cause: CauseKind) -> Self {
        use CauseKind::*;
        match cause {
            LosesFlag | FlagOut | FlagLeftOut | RisksFlag | ExposesFlag => Self::Flag,
            LeavesCorner | LeavesFlagSide => Self::Corner,
            MissesWin | MissesMerge | BlocksMerge => Self::Merges,
            Locks | MisplacesGap | Fills | Crowds | RisksJam => Self::Room,
            TradesBest | Trades | MissesCapture | MissesPrisoner | MissesMine => Self::Fights,
            MissesFlag | SpoilsPuzzle | WinsLater | MissesThreat | MissesArming => Self::Finish,
        }
    }
}

/// A family of causes that came up more than once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Habit {
    /// The family.
    pub kind: HabitKind,
    /// How many mistakes had such a cause.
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
    /// How many moves that counts.
    pub decisions: usize,
    /// The safety of the last position.
    pub final_safety: f32,
    /// The moves to practise: every mistake and blunder that has a cause, in order, counted from 0.
    pub practice: Vec<usize>,
    /// In a game that was lost, the turn in which its safety fell for good.
    pub turning_point: Option<Moment>,
    /// The habit that cost most in all.
    pub habit: Option<Habit>,
}

impl Summary {
    /// `moves` starts from the game's last.
    pub fn new(moves: &[ReviewedMove], final_safety: f32, is_lost: bool) -> Self {
        let (mut lost, mut at_stake, mut practice) = (0, 0, Vec::new());
        for reviewed in moves.iter().rev() {
            (lost, at_stake) = (lost + reviewed.grade.penalty(), at_stake + reviewed.worst.penalty());
            if lesson(reviewed).is_some() {
                practice.push(reviewed.index);
            }
        }
        Self {
            accuracy: 100.0 - 100.0 * lost as f32 / at_stake.max(1) as f32,
            decisions: moves.iter().filter(|reviewed| reviewed.worst.penalty() > 0).count(),
            final_safety,
            practice,
            turning_point: turning_point(moves).filter(|_| is_lost),
            habit: habit(moves),
        }
    }
}

/// The cause of a mistake or a blunder.
fn lesson(reviewed: &ReviewedMove) -> Option<CauseKind> {
    let cause = reviewed.fault.as_ref()?.played.cause.as_ref()?;
    (reviewed.grade >= Grade::Mistake).then_some(cause.kind)
}

fn turning_point(moves: &[ReviewedMove]) -> Option<Moment> {
    let level = TURNED * moves.iter().fold(0.0, |most, reviewed| reviewed.safety.max(most));
    let (mut most_later, mut first) = (0.0, None);
    for turn in moves {
        let fall = turn.safety - most_later;
        if most_later <= level && fall >= VISIBLE {
            first = Some((turn, fall));
        }
        most_later = turn.safety.max(most_later);
    }
    let (turn, fall) = first?;
    let blame = match turn.bad_luck {
        _ if turn.grade >= Grade::Mistake => Blame::Move,
        Some(_) => Blame::Luck,
        None if turn.fault.is_some() && turn.safety - turn.left >= fall / 2.0 => Blame::Move,
        None => Blame::Position,
    };
    Some(Moment { index: turn.index, blame })
}

fn habit(moves: &[ReviewedMove]) -> Option<Habit> {
    let mut totals: Vec<(Habit, f32)> = Vec::new();
    for reviewed in moves {
        let Some(kind) = lesson(reviewed).map(HabitKind::from) else { continue };
        match totals.iter_mut().find(|(habit, _)| habit.kind == kind) {
            Some((habit, cost)) => (habit.count, *cost) = (habit.count + 1, *cost + reviewed.cost),
            None => totals.push((Habit { kind, count: 1 }, reviewed.cost)),
        }
    }
    let repeated = totals.into_iter().filter(|(habit, _)| habit.count > 1);
    repeated.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(habit, _)| habit)
}
