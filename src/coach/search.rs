//! Expectimax: the danger of each move, with best play against every spawn.
//!
//! A move's danger is the least among the moves that follow it, averaged over the spawns between.
//! The search deepens a step at a time, for as long as the choice is close and the stakes are high.

use super::model::{Model, NewTile, danger, lesser, places};
use super::table::Table;

const DEEPEST: u8 = 24;
/// The depth that a 4 or a flag uses up, against 1 for a 2. Unlikely lines thus end early.
const RARE_SPAWN_DEPTH: u8 = 3;
/// For each step of depth still to go, how much worse than the best a move may look, in log-odds,
/// and still be followed.
const MARGIN: f32 = 0.1;
/// How much worse than it looked a move must turn out before worse-looking ones are tried.
const SURPRISE: f32 = 0.7;

/// How much a search may do. It counts nodes (boards with a move to make), not time, so that every
/// machine gives the same answer. The default looks one spawn ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    /// The count after which no deeper pass starts, when two moves are level at a danger of 0.1.
    /// More danger raises it, and a clear favourite lowers it.
    pub target_nodes: u32,
    /// Less danger lowers that target only this far. A clear favourite still lowers it toward 0, so
    /// this is no count that a search must reach, and may be above `max_nodes`.
    pub least_target: u32,
    /// The count at which a pass is given up.
    pub max_nodes: u32,
    /// A move stays in the running while its danger exceeds the best one's by less than this share.
    pub prune_margin: f32,
}

impl Budget {
    pub(super) fn halved(self, times: u32) -> Self {
        Self { target_nodes: self.target_nodes >> times, least_target: self.least_target >> times, ..self }
    }

    /// The nodes that a choice between the two least dangers deserves.
    fn deserved(self, least: f32, second: f32) -> f32 {
        let closeness = 1.0 - (second / least - 1.0) / self.prune_margin;
        let stakes = (least * 10.0).sqrt();
        let level = (self.target_nodes as f32 * stakes * stakes.sqrt()).max(self.least_target as f32);
        level * closeness * closeness * closeness
    }
}

/// Each direction's danger, from 0 (safe) to 1 (lost), or `None` where nothing would move.
pub fn dangers<M: Model>(model: &M, table: &mut Table, state: &M::State, budget: Budget) -> [Option<f32>; 4] {
    table.forget();
    // The first pass is short and has no limit, so that there is always an answer.
    let mut search = Search { model, table, nodes: 0, max_nodes: u32::MAX, follow_flag: false };
    let mut running = model.slides(state);
    let mut dangers = [None; 4];
    // About how many times the nodes so far the next pass will take.
    let growth = (model.vacancies(state).count_ones() * 2 / 3).max(3);
    for depth in 1..=DEEPEST {
        let deeper = running.map(|slid| slid.map(|slid| search.before_spawn(&slid, depth)));
        if search.nodes > search.max_nodes {
            break;
        }
        let ((before, _), (least, second)) = (two_least(dangers), two_least(deeper));
        for ((danger, deeper), slid) in dangers.iter_mut().zip(deeper).zip(&mut running) {
            // A move that has dropped out stays as far behind the best as it was.
            *danger = deeper.or(danger.map(|danger| (danger / before * least).min(1.0)));
            slid.take_if(|_| deeper > Some(least * (1.0 + budget.prune_margin)));
        }
        let deserves_more = (search.nodes as f32) < budget.deserved(least, second);
        if !deserves_more || search.nodes > budget.max_nodes / growth {
            break;
        }
        (search.max_nodes, search.follow_flag) = (budget.max_nodes, true);
    }
    dangers
}

/// The least and the second least, which are infinite where there are too few.
fn two_least(dangers: [Option<f32>; 4]) -> (f32, f32) {
    dangers.into_iter().flatten().fold((f32::INFINITY, f32::INFINITY), |(least, second), danger| {
        if danger < least { (danger, least) } else { (least, lesser(second, danger)) }
    })
}

struct Search<'a, M> {
    model: &'a M,
    table: &'a mut Table,
    nodes: u32,
    max_nodes: u32,
    /// Whether moves with the flag away are free of depth, so that a line goes on until the flag
    /// is home or captured. An evaluation can't tell which it will be.
    follow_flag: bool,
}

impl<M: Model> Search<'_, M> {
    fn before_spawn(&mut self, slid: &M::State, depth: u8) -> f32 {
        if self.model.captured(slid) {
            return 1.0;
        }
        let key = self.model.key(slid);
        if let Some(danger) = self.table.get(key, depth) {
            return danger;
        }
        let spawn_places = self.model.spawn_places(slid);
        let free = self.follow_flag && self.model.away(slid) > 0;
        let mut danger = 0.0;
        for (tile, chance) in self.model.odds(slid).into_iter().filter(|&(_, chance)| chance > 0.0) {
            let used = if tile == NewTile::Two { 1 } else { RARE_SPAWN_DEPTH };
            let depth = if free { depth } else { depth.saturating_sub(used) };
            for place in places(spawn_places) {
                danger += chance * self.before_move(&self.model.spawn(slid, place, tile), depth);
            }
        }
        danger = lesser(danger / spawn_places.count_ones() as f32, 1.0);
        self.table.put(key, depth, danger);
        danger
    }

    #[inline(always)]
    fn before_move(&mut self, state: &M::State, depth: u8) -> f32 {
        self.nodes += 1;
        let slides = self.model.slides(state);
        // A move that is illegal, or that loses the flag, stays infinite.
        let mut log_odds = [f32::INFINITY; 4];
        for (log_odds, slid) in log_odds.iter_mut().zip(&slides) {
            if let Some(slid) = slid.as_ref().filter(|slid| !self.model.captured(slid)) {
                *log_odds = self.model.loss_log_odds(slid);
            }
        }
        let lowest = log_odds.into_iter().fold(f32::INFINITY, lesser);
        if lowest == f32::INFINITY {
            return 1.0;
        }
        if depth == 0 || self.nodes > self.max_nodes {
            return danger(lowest - self.model.skill());
        }
        let worst_followed = lowest + MARGIN * f32::from(depth - 1);
        let moves =
            || slides.iter().zip(log_odds).filter_map(|(slid, log_odds)| Some((slid.as_ref()?, log_odds)));
        let mut least = 1.0;
        for (slid, _) in moves().filter(|&(_, log_odds)| log_odds <= worst_followed) {
            least = lesser(least, self.before_spawn(slid, depth));
        }
        // If those turn out far worse than they looked, the others get their chance after all.
        for (slid, log_odds) in moves().filter(|&(_, log_odds)| log_odds > worst_followed) {
            if least > danger(log_odds - self.model.skill() + SURPRISE) {
                least = lesser(least, self.before_spawn(slid, depth));
            }
        }
        least
    }
}
