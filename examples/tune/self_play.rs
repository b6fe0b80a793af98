//! Self-play with no search, and temporal-difference learning from it.
//!
//! The player always takes the move that the network likes best. The guess at each board is pulled
//! toward the guesses at the boards that followed, or toward 1 if the game was lost. So the network
//! learns the chance of losing within about `horizon` moves.
//!
//! Such a player would seldom reach the late, crowded boards where the coach needs its network most.
//! So games are cut into stages by the sum of their tiles, and practice starts from boards that
//! earlier practice brought to a stage.

use crate::course::Course;
use crate::learner::Learner;
use crate::random::Random;
use flag2048::coach::model::{Model, NewTile, danger, places};
use flag2048::coach::network::Family;
use flag2048::coach::packed::{FLAG, Packed, cells};
use flag2048::coach::packed_model::PackedModel;
use flag2048::coach::packing::renumber;

/// How many stages one episode of practice lasts, unless it is lost.
const EPISODE_STAGES: usize = 2;
/// How many boards are kept for each stage.
const BOARDS_KEPT: usize = 500;
/// One episode in this many starts with careless moves, since the coach also judges people's boards.
const CARELESS_EVERY: u32 = 12;
/// It starts in one of this many first stages.
const CARELESS_STAGES: usize = 16;
const MOST_CARELESS_MOVES: u32 = 40;

/// Endless practice under one set of rules.
pub struct SelfPlay<'a> {
    course: &'a Course,
    model: PackedModel<'a>,
    /// For each stage reached so far, boards that have just slid into it.
    starts: Vec<Vec<Packed>>,
    /// The running total of the stages' shares of the practice.
    shares: Vec<f32>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(course: &'a Course, model: PackedModel<'a>) -> Self {
        let tiles = if matches!(course.family, Family::Guarded | Family::Besieged) { FLAG } else { 1 };
        let shares = (0..course.stages).scan(0.0, |total, stage| {
            *total += (course.share)(stage);
            Some(*total)
        });
        Self { course, model, starts: vec![vec![Packed::new(tiles, 0)]], shares: shares.collect() }
    }

    /// Plays one episode and learns from it. Returns its length. `penalty` is the course's, as it now stands.
    pub fn practise(&mut self, learner: &mut Learner, penalty: f32, random: &mut Random) -> usize {
        let careless = random.below(CARELESS_EVERY) == 0;
        let reached = self.starts.len().min(self.shares.len());
        let mut stage = if careless {
            random.below(reached.min(CARELESS_STAGES) as u32) as usize
        } else {
            let drawn = random.fraction() * self.shares[reached - 1];
            self.shares.partition_point(|&total| total < drawn)
        };
        let mut slid = *random.pick(&self.starts[stage]);
        if careless {
            slid = self.play_carelessly(slid, random);
        }
        let (last_stage, mut sum, mut path) = (stage + EPISODE_STAGES, self.sum(slid), Vec::new());
        let end_danger = loop {
            let (state, value) = self.spawn(slid, random);
            let Some(choice) = self.choose(state, learner) else { break 1.0 };
            (slid, sum) = (choice.slid, sum + value);
            if sum / self.course.stage_sum > stage {
                stage += 1;
                if !careless {
                    self.keep(stage, slid, random);
                }
                if stage == last_stage {
                    break danger(choice.loss_log_odds);
                }
            }
            path.push(choice.seen);
        };
        let mut target = end_danger;
        for &seen in path.iter().rev() {
            target *= 1.0 - 1.0 / self.course.horizon;
            if penalty > 0.0 && self.is_out_of_corner(seen) {
                target += penalty * (1.0 - target);
            }
            // The board before learns half from this one's guess, and half from what came later.
            target = 0.5 * (target + learner.learn(seen, target));
        }
        path.len()
    }

    /// Whether the largest tile is 256 or more, and in no corner.
    fn is_out_of_corner(&self, slid: Packed) -> bool {
        let (cells, board) = (cells(slid.tiles), self.model.vacancies(&Packed::new(0, 0)));
        let last = board.ilog2() as usize / 4;
        let largest = cells.into_iter().fold(8, u8::max);
        cells.contains(&largest)
            && [0, last % 4, last - last % 4, last].iter().all(|&corner| cells[corner] < largest)
    }

    /// The move that the network likes best, or `None` if the game is lost.
    fn choose(&self, state: Packed, learner: &Learner) -> Option<Choice> {
        let seen = self.as_searched(state)?;
        let mut best: Option<(usize, Packed, f32)> = None;
        for (direction, slid) in self.model.slides(&seen).into_iter().enumerate() {
            let Some(slid) = slid.filter(|slid| !self.model.captured(slid)) else { continue };
            let log_odds = learner.loss_log_odds(slid);
            if best.is_none_or(|(_, _, least)| log_odds < least) {
                best = Some((direction, slid, log_odds));
            }
        }
        let (direction, seen, loss_log_odds) = best?;
        Some(Choice { slid: self.model.slides(&state)[direction]?, seen, loss_log_odds })
    }

    /// The board with its large tiles renumbered, as the coach does before a search.
    fn as_searched(&self, state: Packed) -> Option<Packed> {
        let is_flag = |cell: u8| self.course.family != Family::Classic && u64::from(cell) == FLAG;
        let cells = cells(state.tiles);
        let flags = cells.iter().rfold(0, |flags, &cell| flags << 4 | if is_flag(cell) { FLAG } else { 0 });
        let plain = renumber(cells.map(|cell| if is_flag(cell) { 0 } else { cell }), self.course.family)?;
        Some(Packed::new(plain | flags, state.away))
    }

    /// Makes a few moves at random, short of losing.
    fn play_carelessly(&self, mut slid: Packed, random: &mut Random) -> Packed {
        for _ in 0..=random.below(MOST_CARELESS_MOVES) {
            let slides = self.model.slides(&self.spawn(slid, random).0);
            slid = random.pick(&slides).filter(|next| !self.model.captured(next)).unwrap_or(slid);
        }
        slid
    }

    /// The board with a new tile, and what that adds to the sum.
    fn spawn(&self, slid: Packed, random: &mut Random) -> (Packed, usize) {
        let free = self.model.spawn_places(&slid);
        let place = places(free).nth(random.below(free.count_ones()) as usize).expect("a slide leaves room");
        let [_, (_, four), (_, flag)] = self.model.odds(&slid);
        let (tile, value) = match random.fraction() {
            roll if roll < flag => (NewTile::Flag, 0),
            roll if roll < flag + four => (NewTile::Four, 4),
            _ => (NewTile::Two, 2),
        };
        (self.model.spawn(&slid, place, tile), value)
    }

    /// The sum of the plain tiles. In a classic game, a flag's code stands for 32768.
    fn sum(&self, slid: Packed) -> usize {
        let is_plain =
            |cell: u8| cell > 0 && (self.course.family == Family::Classic || u64::from(cell) != FLAG);
        cells(slid.tiles).into_iter().filter(|&cell| is_plain(cell)).map(|rank| 1 << rank).sum()
    }

    fn keep(&mut self, stage: usize, slid: Packed, random: &mut Random) {
        match self.starts.get_mut(stage) {
            None => self.starts.push(vec![slid]),
            Some(boards) if boards.len() < BOARDS_KEPT => boards.push(slid),
            Some(boards) => boards[random.below(BOARDS_KEPT as u32) as usize] = slid,
        }
    }
}

struct Choice {
    slid: Packed,
    /// The same board as the network saw it.
    seen: Packed,
    loss_log_odds: f32,
}
