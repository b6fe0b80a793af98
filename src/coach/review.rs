//! Looking back over a game: its health, its accuracy and its worst moves.

use super::model::lesser;
use super::{Coach, Effort};
use crate::engine::direction::Direction;
use crate::engine::position::Position;

const MOST_MISTAKES: usize = 5;
/// A move that costs less safety than this is not worth showing.
const NOTABLE_COST: f32 = 0.02;
/// Mistakes this few moves apart are one bad spell, and only its worst is shown.
const SPELL: usize = 8;

/// A move that cost much safety.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    /// The position it was made in, counted from 0.
    pub index: usize,
    /// The coach's move there.
    pub better: Direction,
    /// The safety that it gave away, from 0 to 1.
    pub cost: f32,
}

/// A game's positions, judged one at a time so that a caller can show progress or give up.
#[derive(Default)]
pub struct Review {
    health: Vec<f32>,
    notable: Vec<Mistake>,
    /// The rating that the moves gave away, and what the worst moves would have.
    lost: f64,
    at_stake: f64,
}

impl Review {
    /// Judges the next position of the game, and the move that was played in it. A position with
    /// no legal move has no health, and an illegal move is not rated.
    pub fn add(&mut self, coach: &mut Coach, position: Option<&Position>, played: Option<Direction>) {
        let index = self.health.len();
        let verdict = position.and_then(|position| coach.judge(position, Effort::Quick));
        self.health.push(verdict.map_or(0.0, |verdict| verdict.health()));
        let (Some(verdict), Some(played)) = (verdict, played) else { return };
        let rating = verdict.rating(played);
        if rating.is_nan() {
            return;
        }
        // An illegal move's NaN is never the lesser.
        let worst = Direction::ALL.into_iter().fold(1.0, |worst, other| lesser(verdict.rating(other), worst));
        self.lost += f64::from(1.0 - rating);
        self.at_stake += f64::from(1.0 - worst);
        let cost = verdict.safety(verdict.best) - verdict.safety(played);
        if cost >= NOTABLE_COST {
            self.notable.push(Mistake { index, better: verdict.best, cost });
        }
    }

    /// Each position's health, from 0 to 1.
    pub fn health(&self) -> &[f32] {
        &self.health
    }

    /// From 0, for the worst move every time, to 100 for the best. A move counts by how much its
    /// choice mattered, so a forced one counts for nothing.
    pub fn accuracy(&self) -> f64 {
        if self.lost == 0.0 { 100.0 } else { 100.0 * (1.0 - self.lost / self.at_stake) }
    }

    /// The few moves that cost most, worst first.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut chosen: Vec<Mistake> = Vec::new();
        while chosen.len() < MOST_MISTAKES {
            let apart = |next: &&Mistake| chosen.iter().all(|shown| shown.index.abs_diff(next.index) > SPELL);
            let worst = self.notable.iter().filter(apart).reduce(|a, b| if b.cost > a.cost { b } else { a });
            let Some(&worst) = worst else { break };
            chosen.push(worst);
        }
        chosen
    }
}
