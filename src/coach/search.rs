//! Expectimax: the danger of each move, with best play against every spawn.

use super::model::{Model, Spawn, places};

const TABLE_BITS: u32 = 17;
const DEEPEST: u8 = 12;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    danger: f32,
    search: u16,
    depth: u8,
}

/// The transposition table.
pub(super) struct Table {
    entries: Box<[Entry]>,
    search: u16,
}

impl Table {
    pub fn new() -> Self {
        Self { entries: vec![Entry::default(); 1 << TABLE_BITS].into(), search: 0 }
    }

    fn forget(&mut self) {
        self.search = self.search.wrapping_add(1);
        if self.search == 0 {
            self.entries.fill(Entry::default());
            self.search = 1;
        }
    }
}

struct Search<'a, M> {
    model: &'a M,
    table: &'a mut Table,
    work: u32,
    limit: u32,
}

pub(super) fn dangers<M: Model>(model: &M, table: &mut Table, state: &M::State, budget: u32) -> [f32; 4] {
    table.forget();
    let slides = model.slides(state);
    let mut search = Search { model, table, work: 0, limit: budget * 2 };
    let mut dangers = slides.map(|slid| slid.map_or(f32::NAN, |slid| model.danger(&slid)));
    for depth in 1..=DEEPEST {
        let deeper = slides.map(|slid| slid.map_or(f32::NAN, |slid| search.before_spawn(&slid, depth)));
        if search.work > search.limit && depth > 1 {
            break;
        }
        dangers = deeper;
        if search.work > budget / 4 {
            break;
        }
    }
    dangers
}

impl<M: Model> Search<'_, M> {
    fn before_spawn(&mut self, slid: &M::State, depth: u8) -> f32 {
        if self.model.captured(slid) {
            return 1.0;
        }
        let key = self.model.key(slid);
        let slot = (key >> (64 - TABLE_BITS)) as usize;
        let entry = self.table.entries[slot];
        if entry.key == key && entry.search == self.table.search && entry.depth >= depth {
            return entry.danger;
        }
        let vacancies = self.model.vacancies(slid);
        let mut danger = 0.0;
        for (spawn, chance) in self.model.odds(slid) {
            let depth = depth.saturating_sub(if spawn == Spawn::Two { 1 } else { 2 });
            for place in places(if chance > 0.0 { vacancies } else { 0 }) {
                danger += chance * self.before_move(&self.model.spawn(slid, place, spawn), depth);
            }
        }
        danger /= vacancies.count_ones() as f32;
        self.table.entries[slot] = Entry { key, danger, search: self.table.search, depth };
        danger
    }

    fn before_move(&mut self, state: &M::State, depth: u8) -> f32 {
        self.work += 1;
        let mut least = 1.0;
        for slid in self.model.slides(state).iter().flatten() {
            let leaf = depth == 0 || self.work > self.limit;
            let danger = if leaf { self.model.danger(slid) } else { self.before_spawn(slid, depth) };
            if danger < least {
                least = danger;
            }
        }
        least
    }
}
