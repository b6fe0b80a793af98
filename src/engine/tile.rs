//! A tile: a value, and whether it is a flag.

use std::{fmt, num::NonZeroU64};

/// A plain tile or a flag. A flag's value need not be a power of two.
// The value and the mark share one word that is never 0, so an `Option<Tile>` takes 8 bytes. A long
// game keeps thousands of boards for undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU64);

const FLAG_MARK: u64 = 1;

/// The largest tile that a game may start with. Every merge and score then stays below 2^53,
/// where JavaScript's numbers are exact.
pub(crate) const LARGEST_GIVEN: u64 = 1 << 40;
/// More than all the tiles of such a start can merge into.
pub(crate) const LARGEST_MADE: u64 = 1 << 52;

impl Tile {
    pub(crate) const fn new(value: u64, flag: bool) -> Self {
        match NonZeroU64::new(value << 1 | flag as u64) {
            Some(bits) => Self(bits),
            None => Self(NonZeroU64::MIN),
        }
    }

    /// A tile from outside, if a board can hold it.
    pub(crate) fn checked(value: u64, flag: bool, largest: u64) -> Option<Self> {
        let allowed = (2..=largest).contains(&value) && (flag || value.is_power_of_two());
        allowed.then(|| Self::new(value, flag))
    }

    /// The number on the tile.
    #[inline]
    pub fn value(self) -> u64 {
        self.0.get() >> 1
    }

    /// Whether the tile is a flag.
    #[inline]
    pub fn is_flag(self) -> bool {
        self.0.get() & FLAG_MARK != 0
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = if self.is_flag() { "F" } else { "" };
        write!(f, "{mark}{}", self.value())
    }
}
