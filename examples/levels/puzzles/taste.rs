//! What makes a puzzle worth playing, in figures. Each fault is 0 for a puzzle that is free of it.

use super::sketch::{BOMB, EMPTY, ENEMY, ENEMY_FLAG, MINE, Sketch, TILE, kind};
use super::trick::SLACK;
use crate::maze::{Maze, Spot};
use flag2048::Direction;

/// The most moves in a row that may do nothing.
const LONGEST_LULL: usize = 2;
/// The most pieces that may slide about to the end, besides the winner and your flag.
const BYSTANDERS: usize = 2;
/// The most mines and bombs, enemies of one number, and merges.
const EXPLOSIVES: usize = 4;
const TWINS: usize = 2;
const MERGES: usize = 4;
/// The most moves after the last lure, or half of a long win.
const LONGEST_MARCH: usize = 5;
/// The positions that a player can reach, for each move of the par.
const POSITIONS_A_MOVE: usize = 35;
/// How often random swipes may win in par, and within so many moves more, for pars of 2, 3, 4 and over.
/// A few moves can't hide a win as well as many.
const LUCK: [(f64, f64); 4] = [(0.12, 0.25), (0.04, 0.15), (0.02, 0.12), (0.01, 0.08)];
const FUMBLES: usize = 6;
/// The appeal of a win, and minus that of a plain loss.
const DECISIVE: i32 = 100;

/// What is added to the limits on shuffling and marching. Hardly any win of 13 moves or more keeps within them.
fn grace(par: usize) -> usize {
    usize::from(par >= 13)
}

/// Whether each move before the last merges nothing and fights nothing. The first to bring the flag home is excused.
fn lulls(steps: &[Sketch]) -> Vec<bool> {
    let moves = || steps[..steps.len() - 1].windows(2);
    let homecoming = moves().position(|pair| pair[0].guard().is_some() && pair[1].guard().is_none());
    moves().enumerate().map(|(made, pair)| pair[1].deeds.count == 0 && Some(made) != homecoming).collect()
}

fn bystanders(end: &Sketch) -> usize {
    end.count(TILE) + end.count(ENEMY) + end.count(BOMB) - 1
}

/// How much of a win is shuffling: moves that do nothing, if they are many or in a long run; moves there and back,
/// if they are several or do nothing; and merges without end.
pub fn fiddle(steps: &[Sketch], line: &[Direction]) -> usize {
    let (lulls, par) = (lulls(steps), line.len());
    let in_all = lulls
        .iter()
        .filter(|&&lull| lull)
        .count()
        .saturating_sub((par / 2).min(par.div_ceil(3)) + grace(par));
    let in_a_row = lulls.windows(LONGEST_LULL + 1).filter(|run| !run.contains(&false)).count();
    let is_upright = |made: usize| matches!(line[made], Direction::Up | Direction::Down);
    let turns_back = |&made: &usize| line[made - 1] != line[made] && is_upright(made - 1) == is_upright(made);
    let turns = || (1..lulls.len()).filter(turns_back);
    let wiggles = turns().filter(|&made| lulls[made - 1] && lulls[made]).count();
    let merges = steps.iter().map(|step| usize::from(step.deeds.merges)).sum::<usize>();
    in_all
        + in_a_row
        + wiggles
        + turns().count().saturating_sub(1 + par / 11 + grace(par))
        + merges.saturating_sub(MERGES + grace(par))
}

/// The pieces too many: at the start, of mines and bombs or of one enemy, and at the end, of those that did nothing.
pub fn clutter(steps: &[Sketch]) -> usize {
    let start = &steps[0];
    let twins = |enemy| start.pieces().filter(|&piece| piece == enemy).count();
    let most_twins = start.pieces().filter(|&piece| kind(piece) == ENEMY).map(twins).max().unwrap_or(0);
    (start.count(MINE) + start.count(BOMB)).saturating_sub(EXPLOSIVES)
        + most_twins.saturating_sub(TWINS)
        + bystanders(&steps[steps.len() - 1]).saturating_sub(BYSTANDERS)
}

/// Whether the board has two empty rows or columns along an edge, or a whole one of mines.
pub fn is_padded(start: &Sketch) -> bool {
    let (rows, columns) = start.size();
    let edges: [&dyn Fn(usize) -> usize; 4] =
        [&|at| at / columns, &|at| rows - 1 - at / columns, &|at| at % columns, &|at| {
            columns - 1 - at % columns
        }];
    let is_all = |piece, depth, from_edge: &dyn Fn(usize) -> usize| {
        start.cells().iter().enumerate().all(|(at, &cell)| cell == piece || from_edge(at) >= depth)
    };
    edges.into_iter().any(|edge| is_all(EMPTY, 2, edge) || is_all(MINE, 1, edge))
}

/// How good a move looks to a player who sees so many further ones: first by what they gain, and then by how
/// near the flag they bring the largest tile.
fn appeal(after: &Sketch, further: usize) -> (i32, i32) {
    let (cells, columns, best) = (after.cells(), after.size().1, after.largest(TILE));
    let Some(flag) = cells.iter().position(|&piece| kind(piece) == ENEMY_FLAG) else { return (DECISIVE, 0) };
    if !after.has_enough() || after.guard() == Some(0) {
        return (-DECISIVE, 0);
    }
    let deeds = after.deeds;
    let gain = i32::from(deeds.count + deeds.merges) - 2 * deeds.traded.count_ones() as i32;
    if further > 0 {
        let (later, nearness) =
            after.moves().map(|(_, next)| appeal(&next, further - 1)).max().unwrap_or((-DECISIVE, 0));
        return (gain + later, nearness);
    }
    let steps = |at: usize| (at / columns).abs_diff(flag / columns) + (at % columns).abs_diff(flag % columns);
    let nearest = (0..cells.len()).filter(|&at| cells[at] == TILE + best).map(steps).min().unwrap_or(0);
    (gain, -(nearest as i32))
}

/// The moves of a win at which another looks better, and would cost more than the slack.
#[derive(Default)]
pub struct Lures {
    /// Those at which the other gains more at once.
    glance: usize,
    /// Those of them at which it leaves no win at all.
    fatal: usize,
    /// Those at which it looks better even with the move after it.
    deep: usize,
    /// The moves of the win up to the last lure of either sort.
    lasts: usize,
}

impl Lures {
    pub fn along(maze: &Maze<Sketch>, steps: &[Sketch], line: &[Direction]) -> Self {
        let mut lures = Self::default();
        // Anyone sees the last two moves, unless they are the whole puzzle.
        for made in 0..line.len().saturating_sub(2).max(1) {
            let left = |way| maze.par_after(&[&line[..made], &[way]].concat());
            let favourite = |further| {
                let ranked = steps[made].moves().map(|(way, other)| (appeal(&other, further), way));
                let (best, way) = ranked.max_by_key(|&(appeal, _)| appeal)?;
                let is_costly = left(way).is_none_or(|left| made + 1 + left > line.len() + SLACK);
                is_costly.then(|| (best, appeal(&steps[made + 1], further), way))
            };
            if let Some((.., way)) = favourite(0).filter(|(best, right, _)| best.0 > right.0) {
                (lures.glance, lures.lasts) = (lures.glance + 1, made + 1);
                lures.fatal += usize::from(left(way).is_none());
            }
            if favourite(1).is_some_and(|(best, right, _)| best > right) {
                (lures.deep, lures.lasts) = (lures.deep + 1, made + 1);
            }
        }
        lures
    }

    /// How much of a march a win of this length is.
    pub fn dullness(&self, par: usize) -> usize {
        let deep = if par < 4 { 0 } else { 1 + par / 8 };
        usize::from(self.glance == 0)
            + deep.saturating_sub(self.deep)
            + usize::from(par > self.lasts + LONGEST_MARCH.max(par / 2) + grace(par))
    }
}

/// How far a maze is over the size that a player can think through, in steps of about a fifth.
pub fn fog(maze: &Maze<Sketch>, par: usize) -> usize {
    steps_over(maze.size() as f64 / (POSITIONS_A_MOVE * par) as f64)
}

/// How far random swipes are over their allowance, in the same steps.
pub fn flukiness(maze: &Maze<Sketch>, par: usize) -> usize {
    let (in_par, soon) = LUCK[(par - 2).min(LUCK.len() - 1)];
    steps_over((maze.luck(par) / in_par).max(maze.luck(par + FUMBLES) / soon))
}

/// How many of the ways in which a thumb swipes by habit win within the slack: into a corner, or round and round.
pub fn habits(start: &Sketch, par: usize) -> usize {
    use Direction::{Down, Left, Right, Up};
    let wins = |habit: &[Direction]| {
        let swipes = habit.iter().cycle().take(habit.len() * (par + SLACK));
        let played = swipes.scan(*start, |now, &way| Some(now.after_slide(way).inspect(|next| *now = *next)));
        played.flatten().take(par + SLACK).any(|step| step.won())
    };
    let mut count = 0;
    for mut round in [[Up, Right, Down, Left], [Up, Left, Down, Right]] {
        for _ in 0..round.len() {
            round.rotate_left(1);
            // Nearly every shorter win is the start of a habit.
            count += usize::from(par > 3 && (wins(&round) || wins(&round[..2])));
        }
    }
    count
}

fn steps_over(ratio: f64) -> usize {
    (4.0 * ratio.log2()).ceil() as usize
}

/// Among puzzles with no fault: one win, real temptations, few pieces, and little left over.
pub fn merit(steps: &[Sketch], lines: usize, lures: &Lures) -> i32 {
    let idle_moves = lulls(steps).iter().filter(|&&lull| lull).count();
    let good = 8 * usize::from(lines == 1) + 3 * (lures.glance + lures.deep).min(3) + 4 * lures.fatal.min(1);
    let bad = 3 * steps[0].pieces().count() + 2 * bystanders(&steps[steps.len() - 1]) + 2 * idle_moves;
    100 + good as i32 - bad as i32
}
