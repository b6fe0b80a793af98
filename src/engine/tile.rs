//! A tile: its kind and its value.

use super::board::MOST_CELLS;
use std::{fmt, num::NonZeroU64};

/// What sort of piece a tile is. `meeting.rs` says what each does to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A power of two.
    Plain,
    /// The army flag, of any value.
    Flag,
}

/// A plain tile or a flag. A flag's value need not be a power of two.
// The value and the kind share one word that is never 0, so an `Option<Tile>` takes 8 bytes. A long
// game keeps thousands of boards for undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU64);

/// The low bits of the word, which number the kind. Sixteen kinds fit.
const KIND_BITS: u32 = 4;
const KIND_MASK: u64 = (1 << KIND_BITS) - 1;

/// The largest tile that a game may start with. Every merge and score then stays below 2^53,
/// where JavaScript's numbers are exact.
pub(crate) const LARGEST_GIVEN: u64 = 1 << 40;
/// More than all the tiles of such a start can merge into.
pub(crate) const LARGEST_MADE: u64 = 1 << 52;

const _: () = assert!(size_of::<Option<Tile>>() == 8);
// The rescue advice makes up flags just above the largest tile, and the coach may be shown a whole
// board of such tiles.
const _: () = assert!(LARGEST_MADE * MOST_CELLS as u64 <= u64::MAX >> KIND_BITS);

impl Tile {
    /// Only a plain tile needs a value above 0.
    #[inline(always)]
    pub(crate) const fn of(kind: Kind, value: u64) -> Self {
        let Some(bits) = NonZeroU64::new(value << KIND_BITS | kind as u64) else {
            return Self(NonZeroU64::MIN);
        };
        debug_assert!(Self(bits).kind() as u64 == kind as u64, "`Tile::kind` lacks an arm for this kind");
        Self(bits)
    }

    /// A flag, or else a plain tile.
    pub(crate) const fn new(value: u64, flag: bool) -> Self {
        Self::of(if flag { Kind::Flag } else { Kind::Plain }, value)
    }

    /// A tile from outside, if a board can hold it.
    pub(crate) fn checked(value: u64, flag: bool, largest: u64) -> Option<Self> {
        let allowed = (2..=largest).contains(&value) && (flag || value.is_power_of_two());
        allowed.then(|| Self::new(value, flag))
    }

    /// The number on the tile.
    #[inline(always)]
    pub fn value(self) -> u64 {
        self.0.get() >> KIND_BITS
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Kind {
        match self.0.get() & KIND_MASK {
            0 => Kind::Plain,
            _ => Kind::Flag,
        }
    }

    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        matches!(self.kind(), Kind::Plain)
    }

    /// Whether the tile is a flag.
    #[inline]
    pub fn is_flag(self) -> bool {
        matches!(self.kind(), Kind::Flag)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = match self.kind() {
            Kind::Plain => "",
            Kind::Flag => "F",
        };
        write!(f, "{mark}{}", self.value())
    }
}
