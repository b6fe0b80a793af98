//! A tile: a value, and whether it is a flag.

use crate::rules::Merge;
use std::{fmt, num::NonZeroU64};

/// A plain tile or a flag. A flag's value need not be a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU64);

/// The value sits above the mark, so two tiles of one value differ in this bit at most.
const FLAG_MARK: u64 = 1;

/// The largest tile that a game may start with. Every merge and score then stays below 2^53,
/// where JavaScript's numbers are exact.
const LARGEST_GIVEN: u64 = 1 << 40;

impl Tile {
    pub(crate) const fn new(value: u64, flag: bool) -> Self {
        match NonZeroU64::new(value << 1 | flag as u64) {
            Some(bits) => Self(bits),
            None => Self(NonZeroU64::MIN),
        }
    }

    /// A tile that a given position may hold.
    pub(crate) fn given(value: u64, flag: bool) -> Option<Self> {
        let allowed = (2..=LARGEST_GIVEN).contains(&value) && (flag || value.is_power_of_two());
        allowed.then(|| Self::new(value, flag))
    }

    /// The number on the tile.
    #[inline(always)]
    pub fn value(self) -> u64 {
        self.0.get() >> 1
    }

    /// Whether the tile is a flag.
    #[inline(always)]
    pub fn is_flag(self) -> bool {
        self.0.get() & FLAG_MARK != 0
    }

    /// What two tiles become when they meet, if they merge.
    #[inline(always)]
    pub(crate) fn merged(self, other: Self, rule: Merge) -> Option<Self> {
        let flag = self.is_flag() || other.is_flag();
        if self.value() != other.value() || (flag && matches!(rule, Merge::Never)) {
            return None;
        }
        Some(Self::new(self.value() * 2, flag))
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_flag() { "F" } else { "" };
        write!(f, "{mark}{}", self.value())
    }
}
