//! A set of rules, and the numbers that follow from it.

use super::board::{Board, Size};
use super::mode::Mode;
use super::named::named;
use super::piece::Kind;
use std::ops::RangeInclusive;

named! {
    /// How often a spawn is a new flag.
    #[non_exhaustive]
    pub enum Reinforce {
        /// Never.
        None = "none",
        /// 5% of the time.
        Steady = "steady",
        /// 2%, 5% or 8% of the time, as the largest plain tile grows.
        Rising = "rising",
    }
}

named! {
    /// What a flag merges with.
    #[non_exhaustive]
    pub enum Merge {
        /// Any tile of the same value. The result is a flag.
        Equal = "equal",
        /// Nothing.
        Never = "never",
    }
}

/// The moves in a row that end with no flag home before it is captured.
pub(crate) const CAPTURED_AT: u8 = 4;

/// Everything that decides how a game plays, apart from its start and its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) mode: Mode,
    pub(crate) size: Size,
    pub(crate) fours: u32,
    pub(crate) guard: bool,
    pub(crate) reinforce: Reinforce,
    pub(crate) merge: Merge,
    /// Only ever on together with `guard`.
    pub(crate) escort: bool,
    /// In a battle, the power of two on the enemy's flag. Otherwise 0.
    pub(crate) goal: u8,
    pub(crate) source: Source,
    /// Whether a battle is on ground: enemies land sooner and the next is shown, and a deal has both armies.
    pub(crate) ground: bool,
    /// Whether a captured enemy lands as the player's tile. Neither holds in a puzzle.
    pub(crate) prisoners: bool,
}

impl Rules {
    /// A mode's own rules.
    pub(crate) fn of(mode: Mode, size: Size) -> Self {
        let own = mode.rules();
        Self {
            mode,
            size,
            fours: 10,
            guard: own.guard,
            reinforce: own.reinforce,
            merge: own.merge,
            escort: own.keeps_escort,
            goal: if own.enemies.is_some() { USUAL_GOAL } else { 0 },
            source: Source::Dealt,
            ground: false,
            prisoners: false,
        }
    }

    /// Another mode's rules as the page deals them, on the same board if that suits it, and with the same chance of a 4.
    pub(crate) fn with_mode(self, mode: Mode) -> Self {
        Self { fours: self.fours, ..Self::of(mode, self.size) }.dealable().on_ground(true)
    }

    /// The same rules on ground and with prisoners, or with neither. Only a battle has them.
    pub(crate) fn on_ground(self, ground: bool) -> Self {
        let ground = ground && self.has_enemies();
        Self { ground, prisoners: ground, ..self }
    }

    /// The same rules with or without the escort. An unguarded flag never has one, and a mode may keep its own.
    pub(crate) fn with_escort(self, escort: bool) -> Self {
        if self.keeps_escort() { self } else { Self { escort: escort && self.guard, ..self } }
    }

    /// Whether the escort is no choice, and stays to the end.
    pub(crate) fn keeps_escort(self) -> bool {
        self.mode.rules().keeps_escort
    }

    /// Whether the player may have a flag.
    pub(crate) fn has_flag(self) -> bool {
        self.mode.rules().has_flag
    }

    /// Whether there is another army, whose flag bears the goal.
    #[inline(always)]
    pub(crate) fn has_enemies(self) -> bool {
        self.mode.rules().enemies.is_some()
    }

    /// Whether a board may hold this piece.
    pub(crate) fn allows(self, kind: Kind) -> bool {
        (kind != Kind::Flag || self.has_flag()) && (!kind.rules().needs_enemies || self.has_enemies())
    }

    /// Its mode.
    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The board's rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// The chance, in percent, that a plain spawn is a 4.
    pub fn fours(self) -> u32 {
        self.fours
    }

    /// Whether a flag must be kept on the headquarters.
    pub fn guard(self) -> bool {
        self.guard
    }

    /// How often new flags land.
    pub fn reinforce(self) -> Reinforce {
        self.reinforce
    }

    /// What a flag merges with.
    pub fn merge(self) -> Merge {
        self.merge
    }

    /// Whether new tiles keep off the flag's road home during the opening.
    pub fn escort(self) -> bool {
        self.escort
    }

    /// The tile that a merge must make to win: 2048, or less on a small board. In a battle, the
    /// number on the enemy's flag.
    pub fn target(self) -> u64 {
        if self.has_enemies() {
            return 1 << self.goal;
        }
        let free_cells = self.size.cells() - usize::from(self.has_flag());
        1 << (free_cells - 1).min(11)
    }

    /// The values that a dealt flag can have.
    pub(crate) fn flag_values(self) -> RangeInclusive<u32> {
        if self.size.cells() >= 25 { 2048..=4096 } else { 1024..=2048 }
    }

    /// The chance, in percent, that the spawn onto a board that has just slid is a flag.
    pub(crate) fn flag_chance(self, slid: &Board) -> u32 {
        match self.reinforce {
            Reinforce::None => 0,
            _ => self.reinforce.chance(slid.largest_plain()),
        }
    }
}

impl Reinforce {
    /// The chance of a new flag, in percent, given the largest plain tile.
    pub(crate) fn chance(self, largest_plain: u64) -> u32 {
        match (self, largest_plain) {
            (Self::None, _) => 0,
            (Self::Rising, ..256) => 2,
            (Self::Steady, _) | (Self::Rising, ..1024) => 5,
            (Self::Rising, _) => 8,
        }
    }
}

/// The goals of a dealt battle, as powers of two.
pub(crate) const GOALS: RangeInclusive<u8> = 5..=10;
const USUAL_GOAL: u8 = 7;
/// The goal of a player's first battle.
pub(crate) const FIRST_GOAL: u8 = 6;
const FEWEST_CELLS: usize = 16;

/// Where a battle's pieces come from. Every other game is `Dealt`, even from a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Source {
    Dealt,
    /// A given board, on which tiles and enemies land.
    Given,
    /// A given board, on which nothing lands.
    Puzzle,
}

impl Source {
    /// That of a given board, on which pieces land or don't.
    pub fn given(spawn: bool) -> Self {
        if spawn { Self::Given } else { Self::Puzzle }
    }
}

impl Rules {
    /// Whether anything lands after a move. Only in a puzzle does nothing.
    #[inline(always)]
    pub fn spawn(self) -> bool {
        self.source != Source::Puzzle
    }

    /// The rules of a battle on a board, if that has one enemy flag and at most one of the player's.
    pub(crate) fn on_board(self, board: &Board, spawn: bool) -> Option<Self> {
        let mut enemy_flags = board.cells().iter().flatten().filter(|tile| tile.kind() == Kind::EnemyFlag);
        let goal = enemy_flags.next()?.value().ilog2() as u8;
        let (guard, source) = (board.has_flag(), Source::given(spawn));
        let rules = if spawn { self } else { self.on_ground(false) };
        let rules = Self { size: board.size(), goal, guard, escort: guard && spawn, source, ..rules };
        (enemy_flags.next().is_none() && board.flags().nth(1).is_none()).then_some(rules)
    }

    /// The nearest rules that a game can be dealt by. Only a battle on a given board has others.
    pub(crate) fn dealable(self) -> Self {
        if !self.has_enemies() {
            return self;
        }
        let size = if self.size.cells() < FEWEST_CELLS { Size::USUAL } else { self.size };
        let goal = self.goal.clamp(*GOALS.start(), *GOALS.end());
        let Self { fours, ground, prisoners, .. } = self;
        Self { fours, goal, ground, prisoners, ..Self::of(self.mode, size) }
    }
}
