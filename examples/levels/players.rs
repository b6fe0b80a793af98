//! Scripted players for the levels where tiles land. They are shown a `Position`, which holds no seed.

#[path = "../players/outlook.rs"]
mod outlook;

use flag2048::campaign::{Level, Outcome};
use flag2048::{Direction, Game, Position, Rescue};
use outlook::{WIN, outlook};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};

/// An attempt that lasts this long is given up.
const LONGEST: usize = 200;
/// The most that a whim adds to a move's worth, so that attempts differ.
const WHIM: i64 = 12;

/// Empty cells, few enemies and mines, nothing traded away, prisoners, the flag at home, and a big enough tile
/// near the enemy's.
fn merit(position: &Position) -> i64 {
    let (board, goal, pieces) = (position.board(), position.rules().target(), position.board().pieces());
    let Some(flag) = pieces.iter().find(|piece| piece.kind == "enemy-flag") else { return 0 };
    let (columns, mut merit) = (board.size().columns(), 0);
    for (place, tile) in board.cells().iter().enumerate() {
        let cell = (place / columns, place % columns);
        let steps = (cell.0.abs_diff(flag.at.0) + cell.1.abs_diff(flag.at.1)) as i64;
        merit += match (tile, pieces.iter().find(|piece| piece.at == cell).map(|piece| piece.kind)) {
            (None, _) => 10,
            (_, Some("enemy" | "mine")) => -10,
            (Some(tile), None) if !tile.is_flag() && tile.value() >= goal => 200 - 10 * steps,
            (Some(tile), None) if !tile.is_flag() => (100 * tile.value() / goal) as i64,
            _ => 0,
        };
    }
    merit += (100 * position.prisoners().iter().sum::<u64>() / goal) as i64;
    merit - position.guard().map_or(0, |left| if left == 0 { WIN } else { 15 })
}

/// It obeys the rescue arrow, and otherwise looks `depth` slides ahead. With none, it swipes at random.
fn choose(position: &Position, depth: i64, random: &mut Random) -> Option<Direction> {
    let rated = Direction::ALL.into_iter().filter_map(|direction| {
        let next = position.after_slide(direction)?;
        let worth = if depth > 0 { outlook(&next, depth - 1, merit) } else { 0 };
        Some((worth + random.random_range(0..WHIM), direction))
    });
    let arrow = Rescue::find(position).and_then(|rescue| rescue.direction);
    arrow.or_else(|| rated.max_by_key(|rating| rating.0).map(|rating| rating.1))
}

/// One player's attempts at a level, without end. They are the same every time.
pub fn attempts(level: &Level, depth: i64) -> impl Iterator<Item = Game> {
    (0..).map(move |number| {
        let mut attempt = level.game().expect("the level starts");
        let mut random = Random::seed_from_u64(number);
        while level.task.outcome(&attempt) == Outcome::Playing && attempt.moves().len() < LONGEST {
            let direction = choose(attempt.position(), depth, &mut random).expect("the game goes on");
            attempt.play(direction);
        }
        attempt
    })
}
