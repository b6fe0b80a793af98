//! How each network is trained.

use crate::learner::Learner;
use crate::random::Random;
use crate::self_play::SelfPlay;
use flag2048::Game;
use flag2048::coach::network::{Family, Network};
use flag2048::coach::packed::Rows;
use flag2048::coach::packed_model::PackedModel;
use flag2048::coach::tuples::WEIGHT_COUNT;

/// One network's training.
pub struct Course {
    /// Its file's name.
    pub name: &'static str,
    pub family: Family,
    /// The rules to practise, in turn, each with its number of episodes.
    games: &'static [(&'static str, usize)],
    /// What one stage of a game adds to the sum of the tiles.
    pub stage_sum: usize,
    /// How many stages of a game are practised.
    pub stages: usize,
    /// A stage's share of the practice.
    pub share: fn(usize) -> f32,
    /// About how many moves ahead a loss counts.
    pub horizon: f32,
    /// Each is a million moves.
    rounds: u32,
    /// The learning rate, which then falls steadily.
    first_rate: f32,
    /// The family's extra weight learns this much faster than a tuple's, having no others to share with.
    extra_pace: f32,
    /// At first, each move with the largest tile out of the corners counts as this much of a loss. Left
    /// alone, a network settles on keeping it along an edge, and never finds the better way. The penalty
    /// fades to nothing, so the finished network estimates real losses only.
    first_penalty: f32,
    /// About how large its file may be.
    bytes: usize,
}

/// A stage's number, in binary, lists the large tiles that a tidy board then holds. Each makes the
/// board more crowded. Their merging spills over from the stage before, hence the next number.
fn large_tiles(stage: usize) -> i32 {
    stage.count_ones().max((stage + 1).count_ones()) as i32
}

pub const COURSES: [Course; 5] = [
    Course {
        name: "classic",
        family: Family::Classic,
        games: &[("mode=classic", 1)],
        stage_sum: 256,
        stages: 250,
        share: |stage| (2.0_f32.powi(large_tiles(stage)) + 3.0) * if stage < 128 { 1.0 } else { 0.02 },
        horizon: 500.0,
        rounds: 700,
        first_rate: 0.1,
        extra_pace: 20.0,
        first_penalty: 0.01,
        bytes: 216_000,
    },
    Course {
        name: "narrow",
        family: Family::Narrow,
        games: &[("mode=classic&size=3x4", 1)],
        stage_sum: 64,
        stages: 112,
        share: |stage| 2.2_f32.powi(large_tiles(stage)) * if stage < 66 { 1.0 } else { 0.05 },
        horizon: 400.0,
        rounds: 400,
        first_rate: 0.07,
        extra_pace: 20.0,
        first_penalty: 0.0,
        bytes: 51_500,
    },
    Course {
        name: "small",
        family: Family::Small,
        games: &[("mode=classic&size=3", 1)],
        stage_sum: 32,
        stages: 48,
        share: |stage| 1.5_f32.powi(large_tiles(stage)) * if stage < 33 { 1.0 } else { 0.2 },
        horizon: 200.0,
        rounds: 80,
        first_rate: 0.12,
        extra_pace: 20.0,
        first_penalty: 0.0,
        bytes: 15_000,
    },
    Course {
        name: "guarded",
        family: Family::Guarded,
        games: &[("mode=flag&escort=on", 1), ("mode=flag", 1)],
        stage_sum: 256,
        stages: 28,
        share: |stage| if stage < 8 { 6.0 } else { 1.0 },
        horizon: 200.0,
        rounds: 80,
        first_rate: 0.07,
        extra_pace: 2.0,
        first_penalty: 0.0,
        bytes: 45_000,
    },
    Course {
        name: "besieged",
        family: Family::Besieged,
        games: &[("mode=siege", 7), ("mode=siege&reinforce=rising", 1)],
        stage_sum: 256,
        stages: 3,
        share: |stage| 0.2_f32.powi(stage as i32),
        horizon: 50.0,
        rounds: 120,
        first_rate: 0.04,
        extra_pace: 2.0,
        first_penalty: 0.0,
        bytes: 65_000,
    },
];

const ROUND: usize = 1_000_000;
/// The share of the course over which the penalty fades.
const PENALTY_UNTIL: f32 = 0.5;
/// The share of the course after which weights start to be rounded for good.
const SETTLE_FROM: f32 = 0.7;

impl Course {
    /// Trains from blank weights, and returns their file.
    pub fn train(&self) -> Vec<u8> {
        let (mut learner, mut random) = (Learner::new(self.family, self.extra_pace), Random::new());
        // The models only slide and spawn here, so their network stays blank.
        let (rows, blank) = (Rows::default(), Network::blank(self.family));
        let start = |options: &str| {
            let game = Game::new(options).expect("the course's options are valid");
            SelfPlay::new(self, PackedModel::new(&rows, &blank, game.position()))
        };
        let games = self.games.iter().flat_map(|&(options, episodes)| std::iter::repeat_n(options, episodes));
        let mut players: Vec<SelfPlay> = games.map(start).collect();
        let mut rounding = None;
        for round in 1..=self.rounds {
            let progress = round as f32 / self.rounds as f32;
            learner.rate = self.first_rate * (1.0 - progress).max(0.05);
            let penalty = self.first_penalty * (1.0 - progress / PENALTY_UNTIL).max(0.0);
            let mut moves = 0;
            while moves < ROUND {
                for player in &mut players {
                    moves += player.practise(&mut learner, penalty, &mut random);
                }
            }
            if progress < SETTLE_FROM {
                learner.adapt_paces();
            } else {
                let rounding = rounding.get_or_insert_with(|| learner.plan_rounding(self.bytes));
                // Half the weights are hardly used, and go at once. The few that matter most get most time.
                let left = (1.0 - progress) / (1.0 - SETTLE_FROM);
                learner.settle(rounding, (WEIGHT_COUNT as f32 * 0.5 * left * left * left) as usize);
            }
        }
        learner.file()
    }
}
