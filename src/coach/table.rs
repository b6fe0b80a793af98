//! The transposition table. Different spawns and moves often lead to one board, which is then
//! searched once.

const SLOT_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    danger: f32,
    /// The search that wrote it.
    search: u16,
    depth: u8,
}

/// The dangers found so far in one search.
pub struct Table {
    entries: Box<[Slot]>,
    search: u16,
}

impl Default for Table {
    fn default() -> Self {
        Self { entries: vec![Slot::default(); 1 << SLOT_BITS].into(), search: 0 }
    }
}

impl Table {
    /// Starts a search. Nothing carries over, so an answer never depends on earlier questions.
    pub(super) fn forget(&mut self) {
        self.search = self.search.wrapping_add(1);
        if self.search == 0 {
            self.entries.fill(Slot::default());
            self.search = 1;
        }
    }

    /// A board's danger, if it has been searched at least this deep.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let entry = &self.entries[slot(key)];
        (entry.key == key && entry.search == self.search && entry.depth >= depth).then_some(entry.danger)
    }

    /// Keeps a result, unless its slot holds one that took a deeper search.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, depth: u8, danger: f32) {
        let entry = &mut self.entries[slot(key)];
        if entry.search != self.search || entry.depth <= depth {
            *entry = Slot { key, danger, search: self.search, depth };
        }
    }
}

fn slot(key: u64) -> usize {
    (key >> (u64::BITS - SLOT_BITS)) as usize
}
