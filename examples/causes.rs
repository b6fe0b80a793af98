//! Measures how many of the mistakes that reviews list come with a cause.
//!
//!     cargo run --profile coach --example causes -- [games for each player and mode] [seed prefix]

use flag2048::analysis::{CauseKind, Grade, Review};
use flag2048::coach::{Coach, Effort};
use flag2048::{Direction, Game, Position, Rescue};
use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};

const RULES: [&str; 3] = ["mode=flag&escort=on", "mode=classic", "mode=siege"];
/// Keeps the strongest player's long games from outweighing the rest.
const MOST_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug)]
enum Player {
    /// Swipes at random, but follows the rescue arrow.
    Random,
    /// Left or up whenever it can, and follows the arrow.
    Corner,
    /// Keeps the flag home, and leaves most room after two moves.
    Lookahead,
    /// Plays the coach's move, but one time in ten swipes at random.
    Careless,
}

impl Player {
    fn choose(self, position: &Position, coach: &mut Coach, roll: usize) -> Option<Direction> {
        let legal: Vec<_> = slides(position).collect();
        let any = legal.get(roll / 10 % legal.len().max(1))?.0;
        if let Some(arrow) = Rescue::find(position).and_then(|rescue| rescue.direction) {
            return Some(arrow);
        }
        match self {
            Self::Random => Some(any),
            Self::Corner => Some(legal[0].0),
            Self::Lookahead => {
                let promise =
                    |slid| slides(slid).map(|(_, next)| room(&next)).max().unwrap_or(0) + room(slid);
                let best = legal.iter().rev().max_by_key(|(_, slid)| (slid.guard().is_none(), promise(slid)));
                best.map(|&(direction, _)| direction)
            }
            Self::Careless if roll.is_multiple_of(10) => Some(any),
            Self::Careless => coach.evaluate(position, Effort::Quick).map(|evaluation| evaluation.best),
        }
    }
}

fn slides(position: &Position) -> impl Iterator<Item = (Direction, Position)> {
    let directions = [Direction::Left, Direction::Up, Direction::Right, Direction::Down];
    directions.into_iter().filter_map(|direction| Some((direction, position.after_slide(direction)?)))
}

fn room(position: &Position) -> usize {
    position.board().cells().iter().filter(|cell| cell.is_none()).count()
}

/// The grade and the cause of each faulted move.
#[derive(Default)]
struct Faults(Vec<(Grade, Option<CauseKind>)>);

impl Faults {
    /// How many are at least this grave, and the share of those with a cause.
    fn explained(&self, least: Grade) -> String {
        let grave = || self.0.iter().filter(|(grade, _)| *grade >= least);
        let (all, explained) = (grave().count(), grave().filter(|(_, cause)| cause.is_some()).count());
        format!("{:.1}% of {all}", 100.0 * explained as f64 / all.max(1) as f64)
    }

    fn columns(&self) -> String {
        format!("{} | {}", self.explained(Grade::Mistake), self.explained(Grade::Inaccuracy))
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: usize = arguments.next().map_or(Ok(10), |text| text.parse())?;
    let prefix = arguments.next().unwrap_or("causes".into());
    let (mut coach, mut dice) = (Coach::default(), Xoshiro128PlusPlus::seed_from_u64(2048));
    let mut all = Faults::default();
    println!("| Rules | Player | Moves a game | Accuracy | Mistakes with a cause | With inaccuracies |");
    for rules in RULES {
        for player in [Player::Random, Player::Corner, Player::Lookahead, Player::Careless] {
            let (mut faults, mut moves, mut accuracy) = (Faults::default(), 0, 0.0);
            for seed in 0..games {
                let mut game = Game::new(&format!("{rules}&seed={prefix}-{seed}"))?;
                while game.moves().len() < MOST_MOVES
                    && let Some(direction) =
                        player.choose(game.position(), &mut coach, dice.next_u32() as usize)
                {
                    game.play(direction);
                }
                let mut review = Review::new(game);
                while let Some(reviewed) = review.step(&mut coach) {
                    let played = reviewed.fault.iter().map(|fault| &fault.played);
                    faults.0.extend(played.map(|it| (it.grade, it.cause.as_ref().map(|cause| cause.kind))));
                }
                moves += review.moves().len();
                accuracy += review.summary().accuracy / games as f32;
            }
            println!(
                "| {rules} | {player:?} | {} | {accuracy:.0} | {} |",
                moves / games.max(1),
                faults.columns()
            );
            all.0.append(&mut faults.0);
        }
    }
    println!("| All | | | | {} |", all.columns());
    let mut counts = std::collections::BTreeMap::new();
    for (_, cause) in all.0 {
        *counts.entry(cause.map_or("None".into(), |kind| format!("{kind:?}"))).or_insert(0) += 1;
    }
    println!("{counts:?}");
    Ok(())
}
