//! A tile: its kind and its value.

use std::{fmt, num::NonZeroU64};

/// What sort of piece a tile is. `meeting.rs` says what each does to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A power of two.
    Plain,
    /// The player's army flag, of any value.
    Flag,
    Enemy,
    EnemyFlag,
    Mine,
    Bomb,
}

impl Kind {
    /// In the order above. Each has its name in a view, and its mark in board text.
    pub const ALL: &[(Self, &str, &str)] = &[
        (Self::Plain, "plain", ""),
        (Self::Flag, "flag", "F"),
        (Self::Enemy, "enemy", "E"),
        (Self::EnemyFlag, "enemy-flag", "EF"),
        (Self::Mine, "mine", "M"),
        (Self::Bomb, "bomb", "B"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// A piece with no number has the value 1.
    pub fn has_number(self) -> bool {
        matches!(self, Self::Plain | Self::Flag | Self::Enemy | Self::EnemyFlag)
    }

    /// Whether it stays on its cell while the others slide.
    #[inline(always)]
    pub fn stands_still(self) -> bool {
        matches!(self, Self::EnemyFlag | Self::Mine)
    }

    /// Whether only a battle may have it.
    pub fn needs_battle(self) -> bool {
        !matches!(self, Self::Plain | Self::Flag)
    }
}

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

const _: () = assert!(size_of::<Option<Tile>>() == 8);

impl Tile {
    /// Only a plain tile needs a value above 0.
    #[inline(always)]
    pub(crate) const fn of(kind: Kind, value: u64) -> Self {
        let Some(bits) = NonZeroU64::new(value << KIND_BITS | kind as u64) else {
            return Self(NonZeroU64::MIN);
        };
        debug_assert!(Self(bits).kind() as u64 == kind as u64, "`Kind::ALL` lacks this kind");
        Self(bits)
    }

    /// A flag, or else a plain tile.
    pub(crate) const fn new(value: u64, flag: bool) -> Self {
        Self::of(if flag { Kind::Flag } else { Kind::Plain }, value)
    }

    /// A tile from outside, if a board can hold it.
    pub(crate) fn checked(kind: Kind, value: u64, largest: u64) -> Option<Self> {
        let allowed = (2..=largest).contains(&value) && (kind == Kind::Flag || value.is_power_of_two());
        allowed.then(|| Self::of(kind, value))
    }

    /// The number on the tile, or 1 for a mine or a bomb.
    #[inline(always)]
    pub fn value(self) -> u64 {
        self.0.get() >> KIND_BITS
    }

    #[inline(always)]
    pub(crate) const fn kind(self) -> Kind {
        let place = (self.0.get() & KIND_MASK) as usize;
        if place < Kind::ALL.len() { Kind::ALL[place].0 } else { Kind::Plain }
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
        f.write_str(Kind::ALL[self.kind() as usize].2)?;
        if self.kind().has_number() { write!(f, "{}", self.value()) } else { Ok(()) }
    }
}
