//! Expectimax for a battle in which pieces land. It deepens a landing at a time, as the main search does.

use super::Prospect;
use super::arena::{Arena, Field, Landings};
use super::estimate::{estimate, lost};
use crate::coach::model::{lesser, places};
use crate::coach::table::Table;

/// No line is longer, so the schedule of landings is needed only this far.
pub(super) const FARTHEST: usize = 12;
/// A piece that lands less often than this uses up more depth, so that unlikely lines end early.
const RARE: f32 = 0.12;
const RARE_DEPTH: u8 = 2;
/// How many moves worse than the best so far a move may look, and still be followed.
const MARGIN: f32 = 0.3;
/// How many times the usual nodes a certain loss would deserve, over and above them.
const ALARM: f32 = 40.0;

/// How much a search may do, in boards with a move to make.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The count after which no deeper pass starts on a calm board.
    pub target_nodes: u32,
    /// The count at which a pass is given up.
    pub max_nodes: u32,
}

/// Each direction's prospect, or `None` where nothing would move.
pub(super) fn prospects(
    arena: &Arena,
    table: &mut Table<Prospect>,
    schedule: &[Landings],
    field: &Field,
    budget: Budget,
) -> [Option<Prospect>; 4] {
    table.forget();
    // The first pass is short and has no limit, so that there is always an answer.
    let mut search = Search { arena, table, schedule, nodes: 0, max_nodes: u32::MAX };
    let (slides, mut prospects) = (arena.slides(field), [None; 4]);
    for depth in 1..=FARTHEST as u8 {
        let (mut deeper, mut least) = ([None; 4], 1.0);
        for (deeper, slid) in deeper.iter_mut().zip(&slides) {
            let Some(slid) = slid else { continue };
            let prospect = deeper.insert(after_one_move(search.before_landing(slid, 0, depth)));
            least = lesser(least, prospect.danger);
        }
        if search.nodes > search.max_nodes {
            break;
        }
        (prospects, search.max_nodes) = (deeper, budget.max_nodes);
        let deserved = budget.target_nodes as f32 * (1.0 + ALARM * least);
        if search.nodes as f32 > deserved || search.nodes > budget.max_nodes / 4 {
            break;
        }
    }
    prospects
}

fn after_one_move(prospect: Prospect) -> Prospect {
    Prospect { moves: prospect.moves + 1.0, ..prospect }
}

struct Search<'a> {
    arena: &'a Arena,
    table: &'a mut Table<Prospect>,
    schedule: &'a [Landings],
    nodes: u32,
    max_nodes: u32,
}

impl Search<'_> {
    /// `turn` counts the landings since the root.
    fn before_landing(&mut self, slid: &Field, turn: usize, depth: u8) -> Prospect {
        if slid.won {
            return Prospect::default();
        }
        if slid.is_captured() {
            return lost(self.arena, slid);
        }
        let Some(landings) = self.schedule.get(turn).filter(|_| depth > 0 && self.nodes <= self.max_nodes)
        else {
            return estimate(self.arena, slid);
        };
        let key = self.arena.key(slid, turn);
        if let Some(prospect) = self.table.get(key, depth) {
            return prospect;
        }
        let (free, mut mean) = (self.arena.landing_places(slid), Prospect::default());
        let prisoner = slid.prisoner_for(landings);
        for &(code, chance) in prisoner.as_ref().map_or(&landings[..], |it| it) {
            let depth = depth.saturating_sub(if chance < RARE { RARE_DEPTH } else { 1 });
            let share = chance / free.count_ones() as f32;
            for place in places(free) {
                let prospect = self.before_move(&slid.with(place, code), turn + 1, depth);
                mean.danger += share * prospect.danger;
                mean.moves += share * prospect.moves;
            }
        }
        mean.danger = lesser(mean.danger, 1.0);
        self.table.put(key, depth, mean);
        mean
    }

    fn before_move(&mut self, field: &Field, turn: usize, depth: u8) -> Prospect {
        self.nodes += 1;
        let slides = self.arena.slides(field);
        let (mut looks, mut best) = ([f32::INFINITY; 4], None::<Prospect>);
        let keep = |best: Option<Prospect>, other: Prospect| {
            best.filter(|best| best.cost() <= other.cost()).or(Some(other))
        };
        for (look, slid) in looks.iter_mut().zip(&slides) {
            let Some(slid) = slid else { continue };
            if slid.won {
                return after_one_move(Prospect::default());
            }
            let prospect = self.before_landing(slid, turn, 0);
            (*look, best) = (prospect.cost(), keep(best, prospect));
        }
        if depth > 0 {
            best = None;
            // The best-looking move goes first. If it turns out badly, the others get their chance.
            loop {
                let next = (1..4).fold(0, |next, way| if looks[way] < looks[next] { way } else { next });
                let bar = best.map_or(f32::INFINITY, |best| best.cost() + MARGIN);
                let Some(slid) = slides[next].as_ref().filter(|_| looks[next] < bar) else { break };
                looks[next] = f32::INFINITY;
                best = keep(best, self.before_landing(slid, turn, depth));
            }
        }
        best.map_or_else(|| lost(self.arena, field), after_one_move)
    }
}
