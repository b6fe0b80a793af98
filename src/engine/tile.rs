//! A tile: its kind and its value.

use super::piece::Kind;
use std::{fmt, num::NonZeroU64};

/// A plain tile, a flag, or one of a battle's pieces. A flag's value need not be a power of two.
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
/// The largest value that the word has room for.
pub(super) const LARGEST_HELD: u64 = u64::MAX >> KIND_BITS;

const _: () = assert!(size_of::<Option<Tile>>() == 8 && Kind::ALL.len() <= 1 << KIND_BITS);

impl Tile {
    /// Only a plain tile needs a value above 0.
    #[inline(always)]
    pub(crate) const fn of(kind: Kind, value: u64) -> Self {
        match NonZeroU64::new(value << KIND_BITS | kind as u64) {
            Some(bits) => Self(bits),
            None => Self(NonZeroU64::MIN),
        }
    }

    /// A flag, or else a plain tile.
    pub(crate) fn new(value: u64, flag: bool) -> Self {
        Self::of(if flag { Kind::Flag } else { Kind::Plain }, value)
    }

    /// A tile from outside, if a board can hold it.
    pub(crate) fn checked(kind: Kind, value: u64, largest: u64) -> Option<Self> {
        let allowed = (2..=largest).contains(&value) && (kind == Kind::Flag || value.is_power_of_two());
        allowed.then(|| Self::of(kind, value))
    }

    /// The number on the tile, or 1 for a piece that has none, such as a mine.
    #[inline(always)]
    pub fn value(self) -> u64 {
        self.0.get() >> KIND_BITS
    }

    #[inline(always)]
    pub(crate) fn kind(self) -> Kind {
        Kind::ALL.get((self.0.get() & KIND_MASK) as usize).copied().unwrap_or(Kind::Plain)
    }

    /// Quicker than asking for its kind, which takes a look in a table.
    #[inline(always)]
    pub(crate) fn is(self, kind: Kind) -> bool {
        self.0.get() & KIND_MASK == kind as u64
    }

    #[inline(always)]
    pub(crate) fn is_plain(self) -> bool {
        self.is(Kind::Plain)
    }

    /// Whether the tile is one of the player's own flags.
    #[inline]
    pub fn is_flag(self) -> bool {
        self.is(Kind::Flag)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let piece = self.kind().rules();
        f.write_str(piece.mark)?;
        if piece.has_number { write!(f, "{}", self.value()) } else { Ok(()) }
    }
}
