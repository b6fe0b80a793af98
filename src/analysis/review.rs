//! Looking back over a game from its end, one move at a time, so that a caller can show progress or give up.

use super::luck::{SETBACK, safety_of};
use super::{BadLuck, Choice, Doom, Grade, Judgement, Summary};
use crate::coach::{Coach, NoCoach};
use crate::format::record;
use crate::{Error, Game, Status};
use serde::Serialize;

/// One move of a game, graded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    /// Which move, counted from 0.
    pub index: usize,
    /// How it compares with the best.
    pub grade: Grade,
    /// The safety of the position that it was made in: 1 less the best move's danger.
    pub safety: f32,
    /// The safety that the move left, before its tile.
    pub left: f32,
    /// What it cost beside the best, on the scale of its grade.
    pub cost: f32,
    /// Whether it was the only legal move.
    pub forced: bool,
    /// Whether the game was already lost, whatever was played.
    pub doomed: bool,
    /// The move beside the better one, unless it was about as good.
    pub fault: Option<Box<Judgement>>,
    /// Set if the tile that followed was unlucky.
    pub bad_luck: Option<BadLuck>,
    /// The grade of the worst move that could have been made.
    #[serde(skip)]
    pub worst: Grade,
}

/// A game under review. The coach is shown its positions, and never its seed.
pub struct Review {
    /// It stands after the next move to grade.
    game: Game,
    /// The safety of its position by the quick search, once that is known.
    safety: Option<f32>,
    final_safety: f32,
    is_lost: bool,
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Starts on the moves that lead to the game's position. Undone moves are no part of it.
    pub fn new(game: Game) -> Self {
        let is_lost = !matches!(game.position().status(), Status::Playing | Status::Won);
        Self { game, safety: None, final_safety: 0.0, is_lost, moves: Vec::new() }
    }

    /// The same, from [`Game::export`].
    pub fn from_record(text: &str) -> Result<Self, Error> {
        record::read(text).map(Self::new)
    }

    /// Grades the last move that has no grade yet. `None` once all are graded.
    ///
    /// A quick search passes most moves. Only a hint's search may fault one, so the move that a
    /// hint gives is never faulted.
    pub fn step(&mut self, coach: &mut Coach) -> Result<Option<&ReviewedMove>, NoCoach> {
        let landed = self.game.position().clone();
        if self.safety.is_none() {
            self.final_safety = safety_of(&landed, &Choice::glanced(coach, &landed)?);
        }
        let Some(&direction) = self.game.played().last() else { return Ok(None) };
        self.game.undo();
        let position = self.game.position();
        let mut choices = Choice::glanced(coach, position)?;
        let safety_after = self.safety.replace(safety_of(position, &choices)).unwrap_or(self.final_safety);
        let is_plainly_right = |choice: &Choice| {
            let is_calm = position.away == 0 && choice.slid.away == 0 && choice.danger < 1.0 - SETBACK;
            is_calm && Grade::of(position, choice, &choices).is_right()
        };
        if !Choice::of(&choices, direction).is_some_and(is_plainly_right) {
            choices = Choice::studied(coach, position)?;
        }
        let Some(choice) = Choice::of(&choices, direction) else { return Ok(None) };
        let (grade, left) = (Grade::of(position, choice, &choices), 1.0 - choice.danger);
        let is_setback = left - safety_after >= SETBACK / 2.0;
        self.moves.push(ReviewedMove {
            index: position.moves,
            grade,
            safety: left.max(1.0 - choices[0].danger),
            left,
            cost: Grade::cost(position, choice, &choices[0]),
            forced: choices.len() == 1,
            doomed: Doom::find(position, &choices).is_some(),
            fault: (!grade.is_right()).then(|| Box::new(Judgement::among(position, choice, &choices))),
            bad_luck: if is_setback { BadLuck::find(coach, &choice.slid, &landed)? } else { None },
            worst: choices
                .iter()
                .fold(grade, |worst, choice| worst.max(Grade::of(position, choice, &choices))),
        });
        Ok(self.moves.last())
    }

    /// The moves graded so far, from the game's last.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// What those moves add up to.
    pub fn summary(&self) -> Summary {
        Summary::new(&self.moves, self.final_safety, self.is_lost)
    }
}
