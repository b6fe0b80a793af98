//! A network in training: weights that can change, and their rounding to the bytes of a file.

use flag2048::coach::model::danger;
use flag2048::coach::network::{Family, WEIGHT_UNIT};
use flag2048::coach::packed::{Packed, zeros};
use flag2048::coach::tuples::WEIGHT_COUNT;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};

/// A weight can be rounded to a multiple of one of these steps. Each comes with about the bits
/// that it then takes in the file. A weight of 0 takes next to none.
const STEPS: [(f32, f32); 4] = [(8.0, 6.5), (4.0, 7.0), (2.0, 8.5), (1.0, 10.0)];
/// The importance from which a weight starts to slow down.
const PRACTISED: f32 = 100.0;

#[derive(Clone, Copy, Default)]
struct Progress {
    /// How much the boards that used the weight have mattered.
    importance: f32,
    /// The share of a correction that it takes. It is 0 once the weight is rounded for good.
    pace: f32,
}

/// A network whose weights can still change.
pub struct Learner {
    family: Family,
    extra_pace: f32,
    /// In units of [`WEIGHT_UNIT`].
    weights: Box<[f32; WEIGHT_COUNT]>,
    progress: Box<[Progress; WEIGHT_COUNT]>,
    /// How far one surprise moves a weight, in log-odds.
    pub rate: f32,
}

impl Learner {
    pub fn new(family: Family, extra_pace: f32) -> Self {
        let mut progress = zeros();
        progress.fill(Progress { importance: 0.0, pace: 1.0 });
        Self { family, extra_pace, weights: zeros(), progress, rate: 0.0 }
    }

    pub fn loss_log_odds(&self, slid: Packed) -> f32 {
        let mut sum = 0.0;
        self.family.for_each_weight(slid.tiles, |index| sum += self.weights[index]);
        if let Some((index, times)) = self.family.extra_weight(slid) {
            sum += f32::from(times) * self.weights[index];
        }
        sum * WEIGHT_UNIT
    }

    /// Pulls the guess at a board toward `target`, and returns what the guess was.
    pub fn learn(&mut self, slid: Packed, target: f32) -> f32 {
        let guess = danger(self.loss_log_odds(slid));
        let change = self.rate * (target - guess) / WEIGHT_UNIT;
        // Errors cost most where the game is in the balance, but safe boards still count a little.
        let importance = (guess * (1.0 - guess)).sqrt();
        let mut adjust = |index: usize, change: f32, importance: f32| {
            let (weight, progress) = (&mut self.weights[index], &mut self.progress[index]);
            *weight = (*weight + change * progress.pace).clamp(-127.0, 127.0);
            progress.importance += importance;
        };
        self.family.for_each_weight(slid.tiles, |index| adjust(index, change, importance));
        if let Some((index, times)) = self.family.extra_weight(slid) {
            let times = f32::from(times);
            adjust(index, self.extra_pace * change / times, importance * times * times);
        }
        guess
    }

    /// Slows the weights that have had most practice, so that rare ones can learn fast without
    /// common ones jittering.
    pub fn adapt_paces(&mut self) {
        for progress in self.progress.iter_mut() {
            progress.pace = (1.0 + progress.importance / PRACTISED).sqrt().sqrt().recip();
        }
    }

    /// Plans a rounding whose file has about `bytes` bytes.
    pub fn plan_rounding(&self, bytes: usize) -> Rounding {
        let importances: Vec<f32> = self.progress.iter().map(|progress| progress.importance).collect();
        let (mut low, mut high) = (0.01_f32, 1e8_f32);
        for _ in 0..12 {
            let bit_cost = (low * high).sqrt();
            let rounded = self.weights.iter().zip(&importances).map(|(&w, &i)| round(w, i, bit_cost));
            if file(rounded).len() > bytes { low = bit_cost } else { high = bit_cost }
        }
        let mut order: Vec<usize> = (0..WEIGHT_COUNT).collect();
        order.sort_by(|&a, &b| importances[a].total_cmp(&importances[b]));
        Rounding { order, importances, bit_cost: high }
    }

    /// Rounds the least important weights for good, until `open` are left. Those go on learning,
    /// and so make up for the rounding.
    pub fn settle(&mut self, rounding: &Rounding, open: usize) {
        for &index in &rounding.order[..WEIGHT_COUNT - open] {
            if std::mem::take(&mut self.progress[index].pace) > 0.0 {
                let weight = &mut self.weights[index];
                *weight = round(*weight, rounding.importances[index], rounding.bit_cost);
            }
        }
    }

    /// The weights as the coach stores them.
    pub fn file(&self) -> Vec<u8> {
        file(self.weights.iter().copied())
    }
}

/// In what order, and how finely, weights are to be rounded.
pub struct Rounding {
    /// The least important first.
    order: Vec<usize>,
    importances: Vec<f32>,
    /// The error, squared and weighted by importance, that is worth one bit of the file.
    bit_cost: f32,
}

/// The whole number that best trades error against size.
fn round(weight: f32, importance: f32, bit_cost: f32) -> f32 {
    let multiples = STEPS.map(|(step, bits)| (((weight / step).round() * step).clamp(-128.0, 127.0), bits));
    let cost = |(value, bits): (f32, f32)| importance * (value - weight).powi(2) + bit_cost * bits;
    multiples.into_iter().fold((0.0, 0.0), |best, next| if cost(next) < cost(best) { next } else { best }).0
}

fn file(weights: impl Iterator<Item = f32>) -> Vec<u8> {
    let bytes: Vec<u8> = weights.map(|weight| (weight as i8).cast_unsigned()).collect();
    // Weights repeat only as runs of zeros. Looking for other matches makes the file 7% larger.
    let flags = create_comp_flags_from_zip_params(9, 15, CompressionStrategy::RLE as i32);
    let mut file = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), &bytes, TDEFLFlush::Finish, |part| {
        file.extend_from_slice(part);
        true
    });
    file
}
