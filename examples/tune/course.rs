//! How each network is trained.

use crate::Random;
use crate::learner::Learner;
use crate::player::Player;
use flag2048::Game;
use flag2048::coach::layout::Family;
use flag2048::coach::network::Network;
use flag2048::coach::packed::{PackedModel, Rows};

/// One network's training.
pub struct Course {
    /// Its file's name.
    pub name: &'static str,
    pub family: Family,
    /// The rules to practise, each with its share of the rounds.
    games: &'static [(&'static str, usize)],
    /// Whether to add drills of the first moves, when a forced move most often costs the flag.
    openings: bool,
    rounds: u32,
    /// About how many moves ahead a loss counts.
    pub horizon: f32,
    /// How hard weights are pulled to 0. More makes a smaller file and a weaker network.
    l1_penalty: f32,
    /// How often a lost game is taken back a little and resumed. That gives practice on the late,
    /// crowded boards, which a player with no search would seldom reach.
    pub retries: u32,
}

pub const COURSES: [Course; 4] = [
    Course {
        name: "classic",
        family: Family::Classic,
        games: &[("mode=classic", 1)],
        openings: false,
        rounds: 7500,
        horizon: 400.0,
        l1_penalty: 0.3,
        retries: 10,
    },
    Course {
        name: "narrow",
        family: Family::Narrow,
        games: &[("mode=classic&size=3x4", 1)],
        openings: false,
        rounds: 3000,
        horizon: 200.0,
        l1_penalty: 2.0,
        retries: 16,
    },
    Course {
        name: "guarded",
        family: Family::Guarded,
        games: &[("mode=flag", 1)],
        openings: true,
        rounds: 1500,
        horizon: 200.0,
        l1_penalty: 8.0,
        retries: 4,
    },
    Course {
        name: "besieged",
        family: Family::Besieged,
        games: &[("mode=siege", 2), ("mode=siege&reinforce=rising", 1), ("mode=siege&reinforce=none", 1)],
        openings: false,
        rounds: 750,
        horizon: 50.0,
        l1_penalty: 40.0,
        retries: 2,
    },
];

/// The moves in a round. The rate, the rules and the rounding change between rounds.
const ROUND: u32 = 20_000;
const FIRST_RATE: f32 = 0.05;
/// The share of the course after which tables start to be rounded for good.
const SETTLE_FROM: f32 = 0.7;

impl Course {
    /// Trains from blank weights, and returns their file.
    pub fn train(&self) -> Vec<u8> {
        let (mut learner, mut random) = (Learner::new(self.family), Random(1));
        // The models only slide and spawn here, so their network stays blank.
        let (rows, blank) = (Rows::default(), Network::new(self.family, &learner.layout, &[]));
        let mut models = Vec::new();
        for &(options, share) in self.games {
            let game = Game::new(options).expect("the course's options are valid");
            let model = PackedModel::new(&rows, &blank, game.position()).expect("the tables are whole");
            models.extend(std::iter::repeat_n(model, share));
        }
        let mut players: Vec<Player> = models.iter().map(|&model| Player::new(self, model)).collect();
        let mut opener = Player::new(self, models[0]);
        for round in 0..self.rounds {
            let progress = (round + 1) as f32 / self.rounds as f32;
            learner.rate = FIRST_RATE * (1.0 - progress).powi(2).max(0.01);
            for _ in 0..ROUND {
                players[round as usize % models.len()].step(&mut learner, &mut random);
            }
            for _ in 0..if self.openings { ROUND / 8 } else { 0 } {
                opener.step(&mut learner, &mut random);
                if opener.is_past_opening() {
                    opener.restart();
                }
            }
            learner.shrink(self.l1_penalty * 0.01);
            learner.settle((progress - SETTLE_FROM) / (1.0 - SETTLE_FROM));
        }
        learner.file()
    }
}
