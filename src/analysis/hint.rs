//! A hint: every legal move, graded and explained. Reviews and practice quote it, so the three
//! never disagree.

use super::{Cause, Choice, Edge, Grade, Merit, shape};
use crate::coach::{Coach, NoCoach};
use crate::engine::board::Occupant;
use crate::{Direction, Position};
use serde::Serialize;

/// What one move would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Advice {
    /// The move.
    pub direction: Direction,
    /// How it compares with the best.
    pub grade: Grade,
    /// Whether it is the best, or about as good.
    pub right: bool,
    /// The exact chance of losing within the hint's horizon, for a player who only tries not to.
    pub risk: f32,
    /// What speaks for it.
    pub merit: Merit,
    /// What speaks against it, if it is worse than the best and a plain fact shows why.
    pub cause: Option<Cause>,
    /// If it is worse than the best, a rule of thumb that it keeps and the best breaks.
    pub concession: Option<Cause>,
    /// The board after its slide, row by row.
    pub cells: Vec<Vec<Option<Occupant>>>,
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
    /// In a battle, what sets the best move apart, if its merit does not.
    pub edge: Option<Edge>,
    /// Set if the game is lost whatever is played. No move is then better than another.
    pub doom: Option<Doom>,
}

/// One move beside the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Judgement {
    /// The move.
    pub played: Advice,
    /// The coach's move, which may be the same.
    pub best: Advice,
    /// How many moves their risks cover.
    pub horizon: u8,
}

impl Advice {
    /// `choices` holds every legal move, best first.
    #[inline(never)]
    fn new(position: &Position, choice: &Choice, choices: &[Choice]) -> Self {
        let (grade, best) = (Grade::of(position, choice, choices), &choices[0]);
        let is_worse = !grade.is_right();
        Self {
            direction: choice.direction,
            grade,
            right: !is_worse,
            risk: choice.risk,
            merit: Merit::find(position, choice, choices),
            cause: is_worse.then(|| Cause::find(position, choice, best)).flatten(),
            concession: is_worse.then(|| Cause::lapse(position, best, choice)).flatten(),
            cells: choice.slid.board.occupants(),
        }
    }
}

impl Doom {
    /// `choices` holds every legal move, best first.
    #[inline(never)]
    pub(super) fn find(position: &Position, choices: &[Choice]) -> Option<Self> {
        if shape::wins(position, &choices.first()?.slid) {
            None
        } else if choices.iter().all(|choice| choice.loses_flag) {
            Some(Self::Flag)
        } else if choices.iter().all(|choice| choice.risk == 1.0) {
            Some(Self::Board)
        } else {
            choices.iter().all(Choice::is_hopeless).then_some(Self::Puzzle)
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
        let choices = Choice::studied(coach, position)?;
        Ok(Choice::of(&choices, direction).map(|choice| Self::among(position, choice, &choices)))
    }

    /// `choices` holds every legal move, best first.
    pub(super) fn among(position: &Position, choice: &Choice, choices: &[Choice]) -> Self {
        let (played, best) =
            (Advice::new(position, choice, choices), Advice::new(position, &choices[0], choices));
        Self { played, best, horizon: choice.horizon }
    }
}

impl Hint {
    /// `None` if the game is over.
    pub fn new(coach: &mut Coach, position: &Position) -> Result<Option<Self>, NoCoach> {
        let choices = Choice::studied(coach, position)?;
        let mut moves: Vec<Advice> = Vec::new();
        for advice in choices.iter().map(|choice| Advice::new(position, choice, &choices)) {
            moves.insert(moves.iter().take_while(|other| other.grade <= advice.grade).count(), advice);
        }
        Ok(choices.first().map(|best| Self {
            edge: Edge::find(position, &choices, moves[0].merit.kind),
            moves,
            horizon: best.horizon,
            doom: Doom::find(position, &choices),
        }))
    }

    /// The move to make.
    pub fn best(&self) -> &Advice {
        &self.moves[0]
    }
}
