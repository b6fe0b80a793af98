//! Learns a battle's weights by temporal differences, in games played with no search.

use crate::random::Random;
use flag2048::coach::battle::Prospect;
use flag2048::coach::battle::arena::{Arena, Field};
use flag2048::coach::battle::estimate::{Supply, UNITS};
use flag2048::coach::battle::features::{self, FEATURES};
use flag2048::{Direction, Game};

/// Each with how many of it are played in a round.
const GAMES: [(&str, u32); 33] = [
    ("ground=on&goal=32", 6),
    ("ground=on&goal=64", 18),
    ("ground=on&goal=128", 50),
    ("ground=on&goal=256", 40),
    ("ground=on&goal=512", 50),
    ("ground=on&goal=1024", 40),
    ("ground=on&goal=128&size=2x8", 2),
    ("ground=on&goal=256&size=4x5", 2),
    ("ground=on&goal=128&size=5", 3),
    ("ground=on&goal=512&size=5", 3),
    ("ground=on&goal=1024&size=5", 2),
    ("ground=on&goal=64&size=6", 2),
    ("ground=on&goal=256&size=6", 2),
    ("ground=on&goal=128&size=8", 2),
    ("ground=on&goal=512&size=8", 1),
    ("ground=on&prisoners=off&goal=64", 4),
    ("ground=on&prisoners=off&goal=128", 4),
    ("ground=on&prisoners=off&goal=128&size=5", 1),
    ("goal=32", 4),
    ("goal=64", 8),
    ("goal=128", 16),
    ("goal=256", 16),
    ("goal=512", 12),
    ("goal=1024", 4),
    ("goal=128&size=2x8", 1),
    ("goal=256&size=4x5", 1),
    ("goal=128&size=5", 2),
    ("goal=512&size=5", 1),
    ("goal=64&size=6", 2),
    ("goal=256&size=6", 1),
    ("goal=128&size=8", 2),
    ("goal=512&size=8", 1),
    ("board=2,0,0,0/0,0,0,0/0,0,EF64,0/0,0,0,0", 1),
];
/// Boards that are set up at random, so that what no deal has is learnt too: enemies as big as the goal, say.
const GIVEN: u32 = 60;
const ROUNDS: u32 = 1200;
const LONGEST_GAME: usize = 1000;
/// The step sizes for the log-odds and for the moves. They fall to a twentieth.
const RATES: [f32; 2] = [0.02, 0.003];
/// What is left of a loss, or of a delay, that comes one move later.
const DISCOUNT: f32 = 0.98;
/// One move in so many is random, so that the boards which a search must avoid are learnt too.
const CARELESS: u32 = 40;

/// A board that has just slid, as the learner sees it.
struct Seen {
    features: Vec<usize>,
    supply: Supply,
}

struct Learner {
    weights: Vec<[f32; 2]>,
    pace: f32,
    random: Random,
}

/// The bytes of `weights/battle.bin`.
pub fn train() -> Vec<u8> {
    let mut learner = Learner { weights: vec![[0.0; 2]; FEATURES], pace: 1.0, random: Random::new() };
    let mut wins = [0; GAMES.len()];
    for round in 1..=ROUNDS {
        learner.pace = 0.05_f32.powf(round as f32 / ROUNDS as f32);
        for ((options, count), wins) in GAMES.into_iter().zip(&mut wins) {
            let deal = |number| Game::new(&format!("mode=battle&{options}&seed=tune-{round}-{number}"));
            let games = (0..count).map(|number| deal(number).expect("the options are valid"));
            *wins += games.map(|game| u32::from(learner.play(game))).sum::<u32>();
        }
        for _ in 0..GIVEN {
            let game = given(&mut learner.random);
            learner.play(game);
        }
        if round % 100 == 0 {
            let percents: Vec<u32> = GAMES.iter().zip(wins).map(|((_, count), wins)| wins / count).collect();
            eprintln!("round {round}: won {percents:?}%");
            wins.fill(0);
        }
    }
    let bytes = |weight: &[f32; 2]| [0, 1].map(|sum| (weight[sum] / UNITS[sum]).round() as i8 as u8);
    learner.weights.iter().flat_map(bytes).collect()
}

fn given(random: &mut Random) -> Game {
    let (side, goal) = (if random.below(8) == 0 { 5 } else { 4 }, 4 + random.below(4));
    let mut cells = vec!["0".to_owned(); side * side];
    for (mark, most) in [("", 10), ("E", 3), ("M", 2), ("B", 1)] {
        for _ in 0..random.below(most + 1) {
            let number =
                if matches!(mark, "" | "E") { (2 << random.below(goal)).to_string() } else { String::new() };
            let place = random.below(cells.len() as u32) as usize;
            cells[place] = format!("{mark}{number}");
        }
    }
    (cells[0], cells[side * side - 1]) = ("F1500".to_owned(), format!("EF{}", 1 << goal));
    let board = Vec::from_iter(cells.chunks(side).map(|row| row.join(","))).join("/");
    let prisoners = if random.below(4) == 0 { "on" } else { "off" };
    let options = format!("board={board}&prisoners={prisoners}&seed={}", random.below(u32::MAX));
    Game::new(&options).expect("the options are valid")
}

impl Learner {
    /// Plays a game and learns from each move. Returns whether it was won.
    fn play(&mut self, mut game: Game) -> bool {
        let arena = Arena::new(game.position()).expect("the model knows the pieces");
        let mut last: Option<Seen> = None;
        for _ in 0..LONGEST_GAME {
            let field = arena.field(game.position()).expect("the model knows the pieces");
            let slides = Direction::ALL.into_iter().zip(arena.slides(&field));
            let mut moves = Vec::new();
            for (direction, slid) in slides.filter_map(|(direction, slid)| Some((direction, slid?))) {
                if slid.won {
                    self.learn(last.as_ref(), 0.0, Some(1.0));
                    return true;
                } else if !slid.is_captured() {
                    let seen = see(&arena, &slid);
                    moves.push((self.prospect(&seen), direction, seen));
                }
            }
            moves.sort_by(|a, b| a.0.cost().total_cmp(&b.0.cost()));
            let Some(&(best, ..)) = moves.first() else {
                self.learn(last.as_ref(), 1.0, None);
                return false;
            };
            self.learn(last.as_ref(), DISCOUNT * best.danger, Some(1.0 + best.moves));
            let chosen =
                if self.random.below(CARELESS) == 0 { self.random.below(moves.len() as u32) } else { 0 };
            let (_, direction, seen) = moves.swap_remove(chosen as usize);
            game.play(direction);
            last = Some(seen);
        }
        false
    }

    fn prospect(&self, seen: &Seen) -> Prospect {
        let weights = seen.features.iter().map(|&feature| self.weights[feature]);
        seen.supply
            .prospect(weights.fold([0.0; 2], |sums, weight| [sums[0] + weight[0], sums[1] + weight[1]]))
    }

    /// Moves the opinion of a board toward what followed it. A loss says nothing of how long a win takes.
    fn learn(&mut self, seen: Option<&Seen>, danger: f32, moves: Option<f32>) {
        let Some(seen) = seen else { return };
        let (expected, Supply { wait, urgency }) = (self.prospect(seen), seen.supply);
        let late = moves.map_or(0.0, |moves| wait + DISCOUNT * (moves - wait) - expected.moves);
        // A large board has more features, and each takes a smaller share of the error.
        let pace = self.pace * (50.0 / seen.features.len() as f32).min(1.0);
        let errors = [danger - expected.danger, late * urgency];
        for &feature in &seen.features {
            for (sum, weight) in self.weights[feature].iter_mut().enumerate() {
                let most = f32::from(i8::MAX) * UNITS[sum];
                *weight = (*weight + pace * RATES[sum] * errors[sum]).clamp(-most, most);
            }
        }
    }
}

fn see(arena: &Arena, slid: &Field) -> Seen {
    let mut features = Vec::with_capacity(96);
    features::each(arena, slid, |feature| features.push(feature));
    Seen { features, supply: Supply::new(arena, slid) }
}
