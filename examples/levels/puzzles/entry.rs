//! One line of a file in `www/puzzles`.

use super::order::LARGEST;
use super::sketch::Sketch;
use super::trick::{SLACK, Trick};
use crate::maze::Maze;
use std::fmt;

/// The rating of a puzzle that the noisy player always wins in par, and what each halving of that chance adds.
const LOWEST_RATING: f64 = 400.0;
const RATING_STEP: f64 = 100.0;

#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub par: usize,
    pub start: Sketch,
    pub rating: u32,
    pub trick: Trick,
}

impl Entry {
    /// That of a board that has met an order. It has no ID yet.
    pub fn new(start: Sketch, trick: Trick) -> Self {
        let maze = Maze::whole(&start, LARGEST).expect("it is small enough");
        let par = maze.par().expect("it can be won");
        Self { id: String::new(), par, start, rating: rating(&maze, par), trick }
    }

    /// As the campaign measures it.
    pub fn difficulty(&self) -> f64 {
        Maze::whole(&self.start, LARGEST).expect("it is small enough").difficulty(self.par + SLACK)
    }

    pub fn read(line: &str) -> Option<Self> {
        let [id, par, options, last] = Vec::from_iter(line.split(" | "))[..] else { return None };
        let (rating, trick) = last.split_once(' ')?;
        Some(Self {
            id: id.into(),
            par: par.strip_prefix("par ")?.parse().ok()?,
            start: Sketch::read(options.strip_prefix("board=")?.strip_suffix("&spawn=off")?)?,
            rating: rating.parse().ok()?,
            trick: Trick::ALL.into_iter().find(|known| known.name() == trick)?,
        })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, par, start, rating, trick } = self;
        write!(f, "{id} | par {par} | board={start}&spawn=off | {rating} {}", trick.name())
    }
}

pub fn rating(whole: &Maze<Sketch>, par: usize) -> u32 {
    (LOWEST_RATING + RATING_STEP * whole.difficulty(par)).round() as u32
}
