//! Judges two moves by what comes of them: both are played on many times, with the same new tiles.
//! It reads no danger and no grade.

use crate::players::Player;
use flag2048::coach::Coach;
use flag2048::{Direction, Game, Position, Status};

/// How long each game goes on.
const HORIZON: usize = 40;
/// Pairs of games are played in rounds, until the result is plain.
const ROUND: usize = 32;
const MOST_ROUNDS: usize = 12;
/// The least loss, in moves, that is worth a player's attention.
const CLEAR: f64 = 1.0;

/// The moves that one choice loses beside another.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub mean: f64,
    pub error: f64,
}

impl Loss {
    pub fn measure(
        player: Player,
        coach: &mut Coach,
        position: &Position,
        played: Direction,
        better: Direction,
    ) -> Self {
        let options = position.options().expect("the game goes on");
        let (mut sum, mut squares, mut loss) = (0.0, 0.0, Self::default());
        for pairs in 1..=ROUND * MOST_ROUNDS {
            let start = Game::new(&format!("{options}&seed=judge-{pairs}")).expect("the options are valid");
            let [played, better] = [played, better].map(|first| worth(player, coach, start.clone(), first));
            (sum, squares) = (sum + better - played, squares + (better - played).powi(2));
            let (mean, pairs_so_far) = (sum / pairs as f64, pairs as f64);
            loss =
                Self { mean, error: ((squares / pairs_so_far - mean * mean).max(0.0) / pairs_so_far).sqrt() };
            // A rare loss can hide in a few games, so it takes three rounds to clear a move.
            let is_cleared = pairs >= 3 * ROUND && mean + 2.0 * loss.error < CLEAR;
            if pairs.is_multiple_of(ROUND) && (mean - 3.0 * loss.error > CLEAR || is_cleared) {
                break;
            }
        }
        loss
    }

    /// Whether it is at least a move, and twice its standard error.
    pub fn is_clear(self) -> bool {
        self.mean >= CLEAR.max(2.0 * self.error)
    }
}

/// The moves that a game lasts. A battle that is won lasts them all, and earns those that it had to spare.
fn worth(player: Player, coach: &mut Coach, mut game: Game, first: Direction) -> f64 {
    let mut next = Some(first);
    while let Some(direction) = next.filter(|_| game.moves().len() < HORIZON) {
        game.play(direction);
        next = player.choose(game.position(), coach, 0);
    }
    let moves = game.moves().len();
    (if game.position().status() == Status::Won { 2 * HORIZON - moves } else { moves }) as f64
}
