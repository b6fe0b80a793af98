//! The transposition table. Different spawns and moves often lead to one board, which is then
//! searched once.

const SLOT_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Slot<T> {
    key: u64,
    value: T,
    /// The search that wrote it.
    search: u16,
    depth: u8,
}

/// What one search has found so far: dangers, or a battle's prospects.
pub struct Table<T = f32> {
    entries: Box<[Slot<T>]>,
    search: u16,
}

impl<T: Copy + Default> Default for Table<T> {
    fn default() -> Self {
        Self { entries: vec![Slot::default(); 1 << SLOT_BITS].into(), search: 0 }
    }
}

impl<T: Copy + Default> Table<T> {
    /// Starts a search. Nothing carries over, so an answer never depends on earlier questions.
    pub(super) fn forget(&mut self) {
        self.search = self.search.wrapping_add(1);
        if self.search == 0 {
            self.entries.fill(Slot::default());
            self.search = 1;
        }
    }

    /// A board's value, if it has been searched at least this deep.
    #[inline(always)]
    pub(super) fn get(&self, key: u64, depth: u8) -> Option<T> {
        let entry = &self.entries[slot(key)];
        (entry.key == key && entry.search == self.search && entry.depth >= depth).then_some(entry.value)
    }

    /// Keeps a result, unless its slot holds one that took a deeper search.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, depth: u8, value: T) {
        let entry = &mut self.entries[slot(key)];
        if entry.search != self.search || entry.depth <= depth {
            *entry = Slot { key, value, search: self.search, depth };
        }
    }
}

fn slot(key: u64) -> usize {
    (key >> (u64::BITS - SLOT_BITS)) as usize
}
