//! Self-play with no search, and temporal-difference learning from it.
//!
//! The player always takes the move that the network thinks least bad. The guess at each board is
//! pulled toward the guesses at the boards that followed, or toward 1 if the game was lost. So the
//! network learns the chance of losing within about `horizon` moves.

use crate::Random;
use crate::course::Course;
use crate::learner::Learner;
use flag2048::coach::layout::Family;
use flag2048::coach::model::{Model, NewTile, danger};
use flag2048::coach::packed::{FLAG, Packed, PackedModel};
use flag2048::coach::packing::ranks;

/// Moves between updates, and between the boards kept for retries.
const STRIDE: usize = 32;

/// One endless run of games under one set of rules.
pub struct Player<'a> {
    course: &'a Course,
    model: PackedModel<'a>,
    /// The board now, waiting for its spawn.
    slid: Packed,
    /// The boards since the last update, as the network saw them.
    recent: Vec<Packed>,
    /// Boards to go back to after a loss.
    history: Vec<Packed>,
    retries: u32,
}

impl<'a> Player<'a> {
    pub fn new(course: &'a Course, model: PackedModel<'a>) -> Self {
        let slid = Self::start(course);
        Self { course, model, slid, recent: Vec::new(), history: Vec::new(), retries: 0 }
    }

    fn start(course: &Course) -> Packed {
        let flagged = matches!(course.family, Family::Guarded | Family::Besieged);
        Packed { tiles: if flagged { FLAG } else { 1 }, away: 0 }
    }

    pub fn step(&mut self, learner: &mut Learner, random: &mut Random) {
        let state = self.spawn(random);
        let Some(seen) = self.as_searched(state) else {
            // The tiles have outgrown the network.
            return self.restart();
        };
        let choices = self.model.slides(&seen).into_iter().zip(self.model.slides(&state));
        let choices =
            choices.filter_map(|(seen, real)| seen.zip(real)).filter(|(seen, _)| !self.model.captured(seen));
        let best = choices
            .map(|(seen, real)| (learner.loss_log_odds(seen), seen, real))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((loss_log_odds, seen, real)) = best else {
            self.update(learner, 1.0);
            return self.retry(random);
        };
        if self.recent.len() == STRIDE {
            self.update(learner, danger(loss_log_odds));
            self.history.push(real);
        }
        self.recent.push(seen);
        self.slid = real;
    }

    /// Whether the game has outlived its first stride of moves.
    pub fn is_past_opening(&self) -> bool {
        !self.history.is_empty()
    }

    fn spawn(&self, random: &mut Random) -> Packed {
        let mut vacancies = self.model.vacancies(&self.slid);
        for _ in 0..random.below(vacancies.count_ones()) {
            vacancies &= vacancies - 1;
        }
        let mut roll = random.fraction();
        let drawn = self.model.odds(&self.slid).into_iter().find(|(_, chance)| {
            roll -= chance;
            roll < 0.0
        });
        self.model.spawn(
            &self.slid,
            vacancies.trailing_zeros(),
            drawn.map_or(NewTile::Two, |(spawn, _)| spawn),
        )
    }

    /// The board with its large tiles renumbered, as the coach does before a search.
    fn as_searched(&self, state: Packed) -> Option<Packed> {
        let cells: [u64; 16] = std::array::from_fn(|cell| state.tiles >> (4 * cell) & 15);
        let flags = cells.iter().rfold(0, |flags, &tile| flags << 4 | if tile == FLAG { FLAG } else { 0 });
        let plain = ranks(cells.map(|tile| (tile % FLAG) as u8), self.course.family)?;
        Some(Packed { tiles: plain | flags, ..state })
    }

    /// Learns from the recent boards, last first, given the danger of what came after them.
    fn update(&mut self, learner: &mut Learner, mut target: f32) {
        while let Some(slid) = self.recent.pop() {
            target *= 1.0 - 1.0 / self.course.horizon;
            // The board before learns half from this one's guess, and half from what came later.
            target = 0.5 * (target + learner.learn(slid, target));
        }
    }

    fn retry(&mut self, random: &mut Random) {
        self.retries += 1;
        self.history.truncate(self.history.len().saturating_sub(1 + random.below(8) as usize));
        match self.history.last() {
            Some(&earlier) if self.retries <= self.course.retries => self.slid = earlier,
            _ => self.restart(),
        }
    }

    pub fn restart(&mut self) {
        self.recent.clear();
        self.history.clear();
        (self.slid, self.retries) = (Self::start(self.course), 0);
    }
}
