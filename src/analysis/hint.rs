//! A hint: every legal move, graded and explained. Reviews and practice quote it, so the three
//! never disagree.

use super::{Cause, Grade, Line, Merit, by_name, shape};
use crate::coach::{Coach, NoCoach};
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
    /// The exact chance of losing within the hint's horizon, for a player who only tries not to.
    pub risk: f32,
    /// What speaks for it.
    pub merit: Merit,
    /// What speaks against it, if it is worse than the best and a plain fact shows why.
    pub cause: Option<Cause>,
    /// If it is worse than the best, a rule of thumb that it keeps and the best breaks.
    pub concession: Option<Cause>,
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

impl Advice {
    /// `lines` holds every legal move, best first.
    #[inline(never)]
    fn new(position: &Position, line: &Line, lines: &[Line]) -> Self {
        let (grade, best) = (Grade::of(position, line, lines), &lines[0]);
        let rows = line.slid.board.cells().chunks(position.rules.size.columns());
        let is_worse = !grade.is_right();
        Self {
            direction: line.direction,
            grade,
            risk: line.risk,
            merit: Merit::find(position, line, lines),
            cause: is_worse.then(|| Cause::find(position, line, best)).flatten(),
            concession: is_worse.then(|| Cause::lapse(position, best, line)).flatten(),
            board: rows.map(|row| row.iter().map(|tile| tile.map_or(0, Tile::value)).collect()).collect(),
            flags: line.slid.board.flags().collect(),
            pieces: line.slid.board.pieces(),
        }
    }
}

impl Doom {
    /// `lines` holds every legal move, best first.
    #[inline(never)]
    pub(super) fn find(position: &Position, lines: &[Line]) -> Option<Self> {
        if shape::wins(position, &lines.first()?.slid) {
            None
        } else if lines.iter().all(|line| line.loses_flag) {
            Some(Self::Flag)
        } else if lines.iter().all(|line| line.risk == 1.0) {
            Some(Self::Board)
        } else {
            lines.iter().all(Line::is_hopeless).then_some(Self::Puzzle)
        }
    }
}

impl Judgement {
    /// `None` if the move is illegal.
    pub fn new(
        coach: &mut Coach,
        position: &Position,
        direction: Direction,
    ) -> Result<Option<Self>, NoCoach> {
        let lines = Line::studied(coach, position)?;
        Ok(Line::of(&lines, direction).map(|line| Self::among(position, line, &lines)))
    }

    /// `lines` holds every legal move, best first.
    pub(super) fn among(position: &Position, line: &Line, lines: &[Line]) -> Self {
        let (played, best) = (Advice::new(position, line, lines), Advice::new(position, &lines[0], lines));
        Self { right: played.grade.is_right(), played, best, horizon: line.horizon }
    }
}

impl Hint {
    /// `None` if the game is over.
    pub fn new(coach: &mut Coach, position: &Position) -> Result<Option<Self>, NoCoach> {
        let lines = Line::studied(coach, position)?;
        Ok(lines.first().map(|best| Self {
            moves: lines.iter().map(|line| Advice::new(position, line, &lines)).collect(),
            horizon: best.horizon,
            doom: Doom::find(position, &lines),
        }))
    }

    /// The move to make.
    pub fn best(&self) -> &Advice {
        &self.moves[0]
    }
}
