//! Looking back over a game, one move at a time, so that a caller can show progress or give up.

use super::grade::{Grade, SETBACK, safety};
use super::luck::safety_of;
use super::{BadLuck, Hint, Judgement, Summary, by_name, shape};
use crate::coach::{Coach, Effort, Evaluation, NoCoach};
use crate::format::record;
use crate::{Direction, Error, Game, Position, Status, Step};
use serde::Serialize;

/// One move of a game, graded.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    /// The move.
    #[serde(serialize_with = "by_name")]
    pub direction: Direction,
    /// How it compares with the best.
    pub grade: Grade,
    /// The safety of the position that it was made in, from 0 (lost) to 1.
    pub safety: f32,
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
    pub(super) worst: Grade,
    /// The safety that the move left, before its tile.
    pub left: f32,
}

impl ReviewedMove {
    /// The safety that the move gave away.
    pub fn cost(&self) -> f32 {
        (self.safety - self.left).max(0.0)
    }

    /// By the quick search alone. `None` if the move needs a closer look.
    fn at_a_glance(position: &Position, quick: &Evaluation, direction: Direction) -> Option<Self> {
        let (least, danger) = (quick.danger(quick.best)?, quick.danger(direction)?);
        let grade_of = |way| match quick.prospect(way).zip(quick.prospect(quick.best)) {
            Some((prospect, best)) => Some(Grade::in_battle(prospect, best)),
            None => Some(Grade::of(position, quick.danger(way)?, least)),
        };
        let is_best = direction == quick.best || position.flag_taker(direction).is_some();
        let grade = if is_best { Grade::Best } else { grade_of(direction)? };
        let left = safety(danger);
        let is_calm = position.away == 0 && position.is_safe(direction) && left >= SETBACK;
        let misses_win = grade != Grade::Best && shape::wins(position, &position.after_slide(quick.best)?);
        (grade.is_right() && is_calm && !misses_win).then_some(Self {
            direction,
            grade,
            safety: safety(least),
            forced: shape::choices(position) == 1,
            doomed: false,
            fault: None,
            bad_luck: None,
            worst: Direction::ALL.into_iter().filter_map(grade_of).max()?,
            left,
        })
    }

    fn by_hint(hint: &Hint, direction: Direction) -> Option<Self> {
        let judgement = hint.judge(direction)?;
        Some(Self {
            direction,
            grade: judgement.played.grade,
            safety: hint.best().safety,
            forced: hint.moves.len() == 1,
            doomed: hint.doom.is_some(),
            bad_luck: None,
            worst: hint.moves.iter().map(|advice| advice.grade).max()?,
            left: judgement.played.safety,
            fault: (!judgement.right).then(|| Box::new(judgement)),
        })
    }
}

/// A game under review. The coach is shown its positions, and never its seed.
pub struct Review {
    game: Game,
    /// Where the game stood when it was handed in. Undone moves are no part of it.
    length: usize,
    /// The quick search of the game's position, kept from weighing the tile that led to it.
    quick: Option<Evaluation>,
    moves: Vec<ReviewedMove>,
}

impl Review {
    /// Starts on the moves that lead to the game's position.
    pub fn new(mut game: Game) -> Self {
        let length = game.position().moves();
        game.seek(0);
        Self { game, length, quick: None, moves: Vec::new() }
    }

    /// The same, from [`Game::export`].
    pub fn from_record(text: &str) -> Result<Self, Error> {
        record::read(text).map(Self::new)
    }

    /// Grades the next move. `None` once all are graded.
    ///
    /// A quick search passes most moves. Only a whole [`Hint`] may fault one, so the move that a
    /// hint gives is never faulted.
    pub fn step(&mut self, coach: &mut Coach) -> Result<Option<&ReviewedMove>, NoCoach> {
        let position = self.game.position().clone();
        // Even a game with no moves has a summary, which is advice too.
        coach.check(&position)?;
        let step = (position.moves < self.length).then(|| self.game.redo()).flatten();
        let Some(Step { direction, .. }) = step else { return Ok(None) };
        let Some(mut reviewed) = self.grade(coach, &position, direction)? else { return Ok(None) };
        self.quick = coach.evaluate(self.game.position(), Effort::Quick)?;
        if reviewed.left - self.safety_now() >= SETBACK / 2.0
            && let Some(slid) = position.after_slide(direction)
        {
            reviewed.bad_luck = BadLuck::find(coach, &slid, self.game.position())?;
        }
        self.moves.push(reviewed);
        Ok(self.moves.last())
    }

    fn grade(
        &mut self,
        coach: &mut Coach,
        position: &Position,
        direction: Direction,
    ) -> Result<Option<ReviewedMove>, NoCoach> {
        let quick = match self.quick.take() {
            None => coach.evaluate(position, Effort::Quick)?,
            kept => kept,
        };
        Ok(match quick.and_then(|quick| ReviewedMove::at_a_glance(position, &quick, direction)) {
            None => Hint::new(coach, position)?.and_then(|hint| ReviewedMove::by_hint(&hint, direction)),
            passed => passed,
        })
    }

    /// The moves graded so far.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// What those moves add up to.
    pub fn summary(&self) -> Summary {
        let is_lost = !matches!(self.game.position().status(), Status::Playing | Status::Won);
        Summary::new(&self.moves, self.safety_now(), is_lost)
    }

    fn safety_now(&self) -> f32 {
        safety_of(self.game.position(), self.quick)
    }
}
