//! A hint: every legal move, graded and explained. Reviews and practice quote it, so the three
//! never disagree.

use super::grade::{Grade, safety};
use super::{Cause, Line, Merit, by_name, shape};
use crate::coach::battle::Prospect;
use crate::coach::{Coach, Effort, Evaluation, NoCoach};
use crate::{Cell, Direction, Piece, Position, Tile};
use serde::Serialize;

/// What one move would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Advice {
    /// The move.
    #[serde(serialize_with = "by_name")]
    pub direction: Direction,
    /// How it compares with the best.
    pub grade: Grade,
    /// The coach's opinion of what it leaves, from 0 (lost) to 1.
    pub safety: f32,
    /// The exact chance of losing within the hint's horizon, for a player who only tries not to.
    pub risk: f32,
    /// What speaks for it.
    pub merit: Merit,
    /// What speaks against it, if it is worse than the best and a plain fact shows why.
    pub cause: Option<Cause>,
    /// The values after its slide, row by row, with 0 for empty.
    pub board: Vec<Vec<u64>>,
    /// Where the flags are then.
    pub flags: Vec<Cell>,
    /// Where a battle's pieces are then.
    pub pieces: Vec<Piece>,
}

/// A loss that no move can prevent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Doom {
    /// The flag can't be saved.
    Flag,
    /// The game ends within the horizon in some other way.
    Board,
    /// In a puzzle, no line of play takes the enemy's flag.
    Puzzle,
}

/// The coach's answer to "what now?".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    /// Every legal move, best first. There is at least one.
    pub moves: Vec<Advice>,
    /// How many moves the risks cover, the first included.
    pub horizon: u8,
    /// Set if the game is lost whatever is played. No move is then better than another.
    pub doom: Option<Doom>,
}

/// One move beside the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Judgement {
    /// Whether the move is the best, or about as good.
    pub right: bool,
    /// The move.
    pub played: Advice,
    /// The coach's move, which may be the same.
    pub best: Advice,
    /// How many moves their risks cover.
    pub horizon: u8,
}

impl Hint {
    /// `None` if the game is over.
    pub fn new(coach: &mut Coach, position: &Position) -> Result<Option<Self>, NoCoach> {
        Ok(coach
            .evaluate(position, Effort::Hint)?
            .and_then(|evaluation| Self::explain(position, &evaluation)))
    }

    fn explain(position: &Position, evaluation: &Evaluation) -> Option<Self> {
        // The search prunes, and may overlook a loss that the exact counts have proved.
        let danger = |line: &Line| match line.loses_flag {
            true => 1.0,
            false => evaluation.danger(line.direction).unwrap_or(1.0).max(line.risk),
        };
        let prospect = |line: &Line| {
            let prospect = line.prospect?;
            let proved = if line.loses_flag { 1.0 } else { line.risk };
            Some(Prospect { danger: prospect.danger.max(proved), ..prospect })
        };
        let rank = |line: &Line| {
            let misses_win = !shape::wins(position, &line.slid);
            let cost = prospect(line).map_or_else(|| danger(line), Prospect::cost);
            // The bits of floats from 0 up are in the floats' own order.
            (misses_win, line.is_lost(), cost.to_bits(), line.direction != evaluation.best)
        };
        let mut lines = Line::all(position);
        lines.iter_mut().for_each(|line| line.prospect = evaluation.prospect(line.direction));
        // There are four at most, and the library's sort would add kilobytes to the module.
        for sorted in 0..lines.len() {
            let first = (sorted..lines.len()).min_by_key(|&index| rank(&lines[index]))?;
            (sorted..first).rev().for_each(|index| lines.swap(index, index + 1));
        }
        let best = lines.first()?;
        let doom = if shape::wins(position, &best.slid) {
            None
        } else if lines.iter().all(|line| line.loses_flag) {
            Some(Doom::Flag)
        } else if lines.iter().all(|line| line.risk == 1.0) {
            Some(Doom::Board)
        } else {
            lines.iter().all(Line::is_hopeless).then_some(Doom::Puzzle)
        };
        let advise = |line: &Line| {
            let grade = if doom.is_some() {
                Grade::Good
            } else {
                let by_cost = match prospect(line).zip(prospect(best)) {
                    Some((prospect, best)) => Grade::in_battle(prospect, best),
                    None => Grade::of(position, danger(line), danger(best)),
                };
                grade(position, line, best, by_cost)
            };
            let rows = line.slid.board.cells().chunks(position.rules.size.columns());
            Advice {
                direction: line.direction,
                grade,
                safety: safety(danger(line)),
                risk: line.risk,
                merit: Merit::find(position, line, &lines),
                cause: if grade.is_right() { None } else { Cause::find(position, line, best) },
                board: rows.map(|row| row.iter().map(|tile| tile.map_or(0, Tile::value)).collect()).collect(),
                flags: line.slid.board.flags().collect(),
                pieces: line.slid.board.pieces(),
            }
        };
        Some(Self { moves: lines.iter().map(advise).collect(), horizon: best.horizon, doom })
    }

    /// The move to make.
    pub fn best(&self) -> &Advice {
        &self.moves[0]
    }

    /// How good a move is. `None` if it is illegal.
    pub fn judge(&self, direction: Direction) -> Option<Judgement> {
        let played = self.moves.iter().find(|advice| advice.direction == direction)?.clone();
        Some(Judgement {
            right: played.grade.is_right(),
            played,
            best: self.best().clone(),
            horizon: self.horizon,
        })
    }
}

/// The coach's grade, unless a plain fact makes the move graver.
fn grade(before: &Position, line: &Line, best: &Line, by_cost: Grade) -> Grade {
    if line.direction == best.direction || shape::takes_flag(&line.slid) {
        Grade::Best
    } else if line.is_lost() && !best.is_lost() {
        // However little hope there was, this throws it away.
        by_cost.max(Grade::Mistake)
    } else if shape::wins(before, &best.slid) && !line.slid.won {
        by_cost.max(Grade::Inaccuracy)
    } else {
        by_cost
    }
}
