//! Expectimax: the danger of each move, with best play against every spawn.
//!
//! A move's danger is the least among the moves that follow it, averaged over the spawns between.
//! The search deepens a step at a time, for as long as the choice is close and the stakes are high.

use super::model::{Model, NewTile, danger, lesser, places};
use super::table::Table;

const DEEPEST: u8 = 24;
/// The depth that a 4 or a flag uses up, against 1 for a 2. Unlikely lines thus end early.
const RARE_SPAWN_DEPTH: u8 = 3;
/// For each step of depth still to go, how much worse than the best a move may look and still be
/// followed.
const MARGIN: f32 = 0.1;
/// How much worse than it looked a move must turn out before worse-looking ones are tried.
const SURPRISE: f32 = 0.7;
/// An evaluation expects a player who does not look ahead, and the coach loses less often than
/// that. Without this allowance it would run real risks to avoid boards that it can handle.
const SKILL: f32 = 2.0;

/// How much a search may do. Work is counted in positions, not in time, so that every machine gives
/// the same answer. The default looks one spawn ahead.
#[derive(Clone, Copy, Debug, Default)]
pub struct Budget {
    /// The work after which no deeper pass starts, when two moves are level at a danger of 0.1.
    /// More danger raises it, and a clear favourite lowers it.
    pub target_nodes: u32,
    /// Less danger lowers it only this far.
    pub min_nodes: u32,
    /// The work at which a pass is given up.
    pub max_nodes: u32,
    /// A move stays in the running while its danger exceeds the best one's by less than this share.
    pub prune_margin: f32,
}

impl Budget {
    /// The work that a choice between the two least dangers deserves.
    fn deserved(self, least: f32, second: f32) -> f32 {
        let closeness = 1.0 - (second / least - 1.0) / self.prune_margin;
        let stakes = (least * 10.0).sqrt();
        let level = (self.target_nodes as f32 * stakes * stakes.sqrt()).max(self.min_nodes as f32);
        level * closeness * closeness * closeness
    }
}

/// Each direction's danger, from 0 (safe) to 1 (lost), or NaN where nothing would move.
pub fn dangers<M: Model>(model: &M, table: &mut Table, state: &M::State, budget: Budget) -> [f32; 4] {
    table.forget();
    let mut search = Search { model, table, nodes: 0, max_nodes: u32::MAX, follow_flag: false };
    let mut running = model.slides(state);
    let mut dangers = [f32::NAN; 4];
    // About how many times the work so far the next pass will take.
    let growth = (model.vacancies(state).count_ones() * 2 / 3).max(3);
    for depth in 1..=DEEPEST {
        let mut deeper = [f32::NAN; 4];
        for (danger, slid) in deeper.iter_mut().zip(&running) {
            if let Some(slid) = slid {
                *danger = search.before_spawn(slid, depth);
            }
        }
        if search.nodes > search.max_nodes {
            break;
        }
        let ((before, _), (least, second)) = (two_least(&dangers), two_least(&deeper));
        for ((danger, deeper), slid) in dangers.iter_mut().zip(deeper).zip(&mut running) {
            // A move that has dropped out stays as far behind the best as it was.
            *danger = if slid.is_some() { deeper } else { (*danger / before * least).clamp(0.0, 1.0) };
            slid.take_if(|_| deeper > least * (1.0 + budget.prune_margin));
        }
        let deserves_more = (search.nodes as f32) < budget.deserved(least, second);
        if !deserves_more || search.nodes > budget.max_nodes / growth {
            break;
        }
        // The first pass is kept short, so that there is always an answer.
        (search.max_nodes, search.follow_flag) = (budget.max_nodes, true);
    }
    dangers
}

/// The least and the second least, ignoring NaN.
fn two_least(dangers: &[f32]) -> (f32, f32) {
    let (mut least, mut second) = (f32::INFINITY, f32::INFINITY);
    for &danger in dangers {
        if danger < second {
            (least, second) = if danger < least { (danger, least) } else { (least, danger) };
        }
    }
    (least, second)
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
        let vacancies = self.model.vacancies(slid);
        let free = self.follow_flag && self.model.away(slid) > 0;
        let mut danger = 0.0;
        for &(spawn, chance) in self.model.odds(slid).iter().filter(|(_, chance)| *chance > 0.0) {
            let used = if spawn == NewTile::Two { 1 } else { RARE_SPAWN_DEPTH };
            let depth = if free { depth } else { depth.saturating_sub(used) };
            for place in places(vacancies) {
                danger += chance * self.before_move(&self.model.spawn(slid, place, spawn), depth);
            }
        }
        danger = lesser(danger / vacancies.count_ones() as f32, 1.0);
        self.table.put(key, depth, danger);
        danger
    }

    #[inline(always)]
    fn before_move(&mut self, state: &M::State, depth: u8) -> f32 {
        self.nodes += 1;
        let slides = self.model.slides(state);
        let [up, down, left, right] = &slides;
        let loss_log_odds = [
            self.loss_log_odds(up),
            self.loss_log_odds(down),
            self.loss_log_odds(left),
            self.loss_log_odds(right),
        ];
        let lowest =
            lesser(lesser(loss_log_odds[0], loss_log_odds[1]), lesser(loss_log_odds[2], loss_log_odds[3]));
        if lowest == f32::INFINITY {
            return 1.0;
        }
        if depth == 0 || self.nodes > self.max_nodes {
            return danger(lowest - SKILL);
        }
        let worst_followed = lowest + MARGIN * f32::from(depth - 1);
        let (mut least, mut followed) = (1.0, 0);
        for index in 0..4 {
            if let Some(slid) = &slides[index]
                && loss_log_odds[index] <= worst_followed
            {
                least = lesser(least, self.before_spawn(slid, depth));
                followed |= 1 << index;
            }
        }
        // If those turn out far worse than they looked, the others get their chance after all.
        if least > danger(lowest - SKILL + SURPRISE) {
            for index in places(followed ^ 0b1111).map(|index| index as usize % 4) {
                if let Some(slid) = &slides[index]
                    && least > danger(loss_log_odds[index] - SKILL + SURPRISE)
                {
                    least = lesser(least, self.before_spawn(slid, depth));
                }
            }
        }
        least
    }

    /// A move's log-odds, which is infinite if it is illegal or loses the flag.
    #[inline(always)]
    fn loss_log_odds(&self, slid: &Option<M::State>) -> f32 {
        match slid {
            Some(slid) if !self.model.captured(slid) => self.model.loss_log_odds(slid),
            _ => f32::INFINITY,
        }
    }
}
