//! A network in training: weights that can change, and the ways they do.

use flag2048::coach::layout::{Family, Layout, NO_CELL, Pattern};
use flag2048::coach::model::danger;
use flag2048::coach::network::WEIGHT_UNIT;
use flag2048::coach::packed::Packed;
use flag2048::coach::weights::{LARGEST_WEIGHT, encode};

/// A pair's weights come up far more often than a triple's, so they move less each time.
const PAIR_RATE: f32 = 0.25;

/// Each cell's tile, and 0 at every other index that a pattern could name.
fn cells(state: Packed) -> [u8; 256] {
    let mut tiles = [0; 256];
    for (cell, tile) in tiles[..16].iter_mut().enumerate() {
        *tile = (state.tiles >> (4 * cell) & 15) as u8;
    }
    tiles
}

/// The weight that a pattern adds for these tiles.
fn index(pattern: &Pattern, tiles: &[u8; 256]) -> usize {
    let tile = |which: usize| usize::from(tiles[usize::from(pattern.cells[which])]) << (4 * which);
    pattern.start + tile(0) + tile(1) + tile(2)
}

/// A network whose weights can still change.
pub struct Learner {
    pub layout: Layout,
    weights: Vec<f32>,
    /// How far one surprise moves a weight.
    pub rate: f32,
    /// The weights from here on are rounded and final.
    settled: usize,
}

impl Learner {
    pub fn new(family: Family) -> Self {
        let layout = Layout::new(family);
        let count = layout.twins.len();
        Self { layout, weights: vec![0.0; count], rate: 0.0, settled: count }
    }

    pub fn loss_log_odds(&self, slid: Packed) -> f32 {
        let (tiles, mut sum) = (cells(slid), self.weights[usize::from(slid.away)]);
        for pattern in &self.layout.patterns {
            sum += self.weights[index(pattern, &tiles)];
        }
        sum
    }

    /// Pulls the guess at a board toward `target`, and returns what the guess was.
    pub fn learn(&mut self, slid: Packed, target: f32) -> f32 {
        let (tiles, guess) = (cells(slid), danger(self.loss_log_odds(slid)));
        let change = self.rate * (target - guess);
        self.weights[usize::from(slid.away)] += change;
        for pattern in self.layout.patterns.iter().take_while(|pattern| pattern.start < self.settled) {
            let index = index(pattern, &tiles);
            let weight =
                self.weights[index] + change * if pattern.cells[2] == NO_CELL { PAIR_RATE } else { 1.0 };
            self.weights[index] = weight;
            self.weights[self.layout.twins[index] as usize] = weight;
        }
        guess
    }

    /// Moves every weight a little toward 0. Those that games seldom use stay there.
    pub fn shrink(&mut self, l1_penalty: f32) {
        let (pull, largest) = (l1_penalty * self.rate, f32::from(LARGEST_WEIGHT) * WEIGHT_UNIT);
        for weight in &mut self.weights[..self.settled] {
            *weight = (*weight - weight.clamp(-pull, pull)).clamp(-largest, largest);
        }
    }

    /// Rounds the last `share` of the tables for good. The others go on learning, and so make up
    /// for the rounding.
    pub fn settle(&mut self, share: f32) {
        let patterns = &self.layout.patterns;
        let open = (patterns.len() as f32 * (1.0 - share)) as usize;
        let Some(pattern) = patterns.get(open) else { return };
        for weight in &mut self.weights[pattern.start..self.settled] {
            *weight = (*weight / WEIGHT_UNIT).round() * WEIGHT_UNIT;
        }
        self.settled = pattern.start;
    }

    /// The weights as the coach stores them.
    pub fn file(&self) -> Vec<u8> {
        let units: Vec<i16> =
            self.weights.iter().map(|weight| (weight / WEIGHT_UNIT).round() as i16).collect();
        encode(&units, &self.layout)
    }
}
