//! Measures how many of the mistakes that reviews list come with a cause.
//!
//!     cargo run --profile coach --example causes -- [games for each player and mode] [seed prefix]

use flag2048::analysis::{Cause, Grade, Judgement, Line, Review};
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
            Self::Careless => coach
                .evaluate(position, Effort::Quick)
                .expect("the coach knows the rules")
                .map(|evaluation| evaluation.best),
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

/// A faulted move.
struct Fault {
    grade: Grade,
    cause: Option<Cause>,
    /// The control: whether a cause would also be found against the better move.
    cuts_both_ways: bool,
}

impl Fault {
    fn new(position: &Position, Judgement { played, best, .. }: Judgement) -> Option<Self> {
        let lines = Line::all(position);
        let line = |direction| lines.iter().find(|line| line.direction == direction);
        let cuts_both_ways = Cause::find(position, line(best.direction)?, line(played.direction)?).is_some();
        Some(Self { grade: played.grade, cause: played.cause, cuts_both_ways })
    }
}

fn columns(faults: &[Fault]) -> String {
    let share = |least: Grade, holds: fn(&Fault) -> bool| {
        let grave: Vec<_> = faults.iter().filter(|fault| fault.grade >= least).collect();
        let found = grave.iter().filter(|fault| holds(fault)).count();
        format!("{:.1}% of {}", 100.0 * found as f64 / grave.len().max(1) as f64, grave.len())
    };
    let explained = |fault: &Fault| fault.cause.is_some();
    let control = share(Grade::Mistake, |fault| fault.cuts_both_ways);
    format!("{} | {} | {control}", share(Grade::Mistake, explained), share(Grade::Inaccuracy, explained))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let games: usize = arguments.next().map_or(Ok(10), |text| text.parse())?;
    let prefix = arguments.next().unwrap_or("causes".into());
    let (mut coach, mut dice) = (Coach::default(), Xoshiro128PlusPlus::seed_from_u64(2048));
    let mut all = Vec::new();
    println!(
        "| Rules | Player | Moves a game | Accuracy | Mistakes with a cause | With inaccuracies | Control |"
    );
    for rules in RULES {
        for player in [Player::Random, Player::Corner, Player::Lookahead, Player::Careless] {
            let (mut faults, mut moves, mut accuracy) = (Vec::new(), 0, 0.0);
            for seed in 0..games {
                let mut game = Game::new(&format!("{rules}&seed={prefix}-{seed}"))?;
                while game.moves().len() < MOST_MOVES
                    && let Some(direction) =
                        player.choose(game.position(), &mut coach, dice.next_u32() as usize)
                {
                    game.play(direction);
                }
                let mut review = Review::new(game.clone());
                while let Some(reviewed) = review.step(&mut coach).expect("the coach knows the rules") {
                    let fault = reviewed.fault.clone();
                    game.seek(review.moves().len() - 1);
                    faults.extend(fault.and_then(|fault| Fault::new(game.position(), *fault)));
                }
                moves += review.moves().len();
                accuracy += review.summary().accuracy / games as f32;
            }
            println!(
                "| {rules} | {player:?} | {} | {accuracy:.0} | {} |",
                moves / games.max(1),
                columns(&faults)
            );
            all.append(&mut faults);
        }
    }
    println!("| All | | | | {} |", columns(&all));
    let mut counts = std::collections::BTreeMap::new();
    for Fault { cause, .. } in all {
        *counts.entry(cause.map_or("None".into(), |cause| format!("{:?}", cause.kind))).or_insert(0) += 1;
    }
    println!("{counts:?}");
    Ok(())
}
