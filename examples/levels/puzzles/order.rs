//! What one puzzle is asked to be, and how near a board comes to that.

use super::sketch::{ENEMY_FLAG, Sketch};
use super::taste::{self, Lures};
use super::trick::Trick;
use crate::maze::Maze;

/// The most positions that a player can reach. It is far below the solver's limit, and keeps the tests quick.
pub const LARGEST: usize = 1_000;
/// The most positions that may lie nearer than the win, for each move of it.
const WIDTH: usize = 22;
/// The noisy player wins a newcomer's drill in par about one time in four, or more often.
const HARDEST_LESSON: f64 = 2.1;
/// What one stage of the checks is worth. No count of faults makes up for one.
const STAGE: i32 = 1_000;

#[derive(Clone, Copy)]
pub struct Order {
    pub trick: Trick,
    pub par: usize,
    /// For a newcomer's first drills, the only kinds of piece besides tiles and the enemy's flag. These may be
    /// a march.
    pub lesson: Option<&'static [u8]>,
}

impl Order {
    /// The most pieces on the board, with both flags.
    pub fn most_pieces(&self) -> usize {
        if self.lesson.is_some() { 5 } else { (5 + self.par / 2).min(11) }
    }

    /// At least 0 for a board that meets the order. The dearer checks come last, and are not made for a board
    /// that has fallen short already.
    pub fn score(&self, start: &Sketch) -> i32 {
        let short = |stage: i32, faults: usize| -stage * STAGE - faults as i32;
        if start.count(ENEMY_FLAG) != 1
            || !start.has_enough()
            || start.moves().count() < 3
            || taste::is_padded(start)
        {
            return short(6, 0);
        }
        let goes_on = |depth, rooms, wins: bool| depth < self.par && rooms <= WIDTH * self.par && !wins;
        let near = Maze::explore(start, |_, after| after.deeds.traded == 0 || after.has_enough(), goes_on);
        let (Some(par), lines) = (near.par(), near.lines()) else { return short(5, 0) };
        let wins = Vec::from_iter(lines.iter().take(3).map(|line| start.along(line)));
        let worst = |fault: &dyn Fn(usize) -> usize| (0..wins.len()).map(fault).max().unwrap_or(0);

        let flaws = worst(&|win| {
            let steps = &wins[win];
            3 * usize::from(!self.trick.is_shown(steps))
                + taste::fiddle(steps, &lines[win])
                + taste::clutter(steps)
        });
        let faults = 2 * (self.par - par) + usize::from(lines.len() > 2) + flaws;
        if faults > 0 {
            return short(4, faults);
        }
        // A piece that only bars other wins of the same length is no better than an idle one.
        let spare = near.spare_pieces(|lines, without| without[0].len() == lines[0].len());
        let faults =
            spare.len() + taste::habits(start, par) + 2 * usize::from(!self.trick.is_needed(start, par));
        if faults > 0 {
            return short(3, faults);
        }
        let Some(whole) = Maze::whole(start, LARGEST) else { return short(2, 0) };
        let lures = |win: usize| Lures::along(&whole, &wins[win], &lines[win]);
        let faults = match self.lesson {
            Some(_) => usize::from(whole.difficulty(par) > HARDEST_LESSON),
            None => {
                3 * worst(&|win| lures(win).dullness(par))
                    + taste::flukiness(&whole, par)
                    + taste::fog(&whole, par)
            }
        };
        if faults > 0 { short(1, faults) } else { taste::merit(&wins[0], lines.len(), &lures(0)) }
    }
}
