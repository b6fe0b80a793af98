//! A set of rules, and the numbers that follow from it.

use super::board::{Board, Size};
use super::tile::Kind;
use std::ops::RangeInclusive;

/// The way a game starts, and what it is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Make the target while you keep the flag in its corner.
    Flag,
    /// More flags keep landing: last as long as you can.
    Siege,
    /// Plain 2048.
    Classic,
    /// Guard your flag, beat the enemies that land, and take theirs.
    Battle,
}

/// How often a spawn is a new flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reinforce {
    /// Never.
    None,
    /// 5% of the time.
    Steady,
    /// 2%, 5% or 8% of the time, as the largest plain tile grows.
    Rising,
}

/// What a flag merges with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Merge {
    /// Any tile of the same value. The result is a flag.
    Equal,
    /// Nothing.
    Never,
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
    pub(crate) ground: Ground,
}

impl Rules {
    /// A mode's own rules.
    pub(crate) fn of(mode: Mode, size: Size) -> Self {
        let is_battle = mode == Mode::Battle;
        Self {
            mode,
            size,
            fours: 10,
            guard: mode == Mode::Flag || is_battle,
            reinforce: if mode == Mode::Siege { Reinforce::Steady } else { Reinforce::None },
            merge: if is_battle { Merge::Never } else { Merge::Equal },
            escort: is_battle,
            goal: if is_battle { USUAL_GOAL } else { 0 },
            ground: Ground::Dealt,
        }
    }

    /// Another mode's own rules, on the same board if that suits it, and with the same chance of a 4.
    pub(crate) fn with_mode(self, mode: Mode) -> Self {
        Self { fours: self.fours, ..Self::of(mode, self.size) }.dealable()
    }

    /// The same rules with or without the escort. An unguarded flag never has one, and a battle has no choice.
    pub(crate) fn with_escort(self, escort: bool) -> Self {
        if self.is_battle() { self } else { Self { escort: escort && self.guard, ..self } }
    }

    /// Flag, siege, classic or battle.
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
        if self.is_battle() {
            return 1 << self.goal;
        }
        let free_cells = self.size.cells() - usize::from(self.mode != Mode::Classic);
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
pub(crate) enum Ground {
    Dealt,
    /// A given board, on which tiles and enemies land.
    Given,
    /// A given board, on which nothing lands.
    Puzzle,
}

impl Ground {
    /// That of a given board, on which pieces land or don't.
    pub fn given(spawn: bool) -> Self {
        if spawn { Self::Given } else { Self::Puzzle }
    }
}

impl Rules {
    #[inline(always)]
    pub(crate) fn is_battle(self) -> bool {
        self.mode == Mode::Battle
    }

    /// Whether anything lands after a move. Only in a puzzle does nothing.
    #[inline(always)]
    pub fn spawn(self) -> bool {
        self.ground != Ground::Puzzle
    }

    /// The rules of a battle on a board, if that has one enemy flag and at most one of the player's.
    pub(crate) fn on_ground(self, board: &Board, spawn: bool) -> Option<Self> {
        let mut enemy_flags = board.cells().iter().flatten().filter(|tile| tile.kind() == Kind::EnemyFlag);
        let goal = enemy_flags.next()?.value().ilog2() as u8;
        let (guard, ground) = (board.has_flag(), Ground::given(spawn));
        let rules = Self { size: board.size(), goal, guard, escort: guard && spawn, ground, ..self };
        (enemy_flags.next().is_none() && board.flags().nth(1).is_none()).then_some(rules)
    }

    /// The nearest rules that a game can be dealt by. Only a battle on a given board has others.
    pub(crate) fn dealable(self) -> Self {
        if !self.is_battle() {
            return self;
        }
        let size = if self.size.cells() < FEWEST_CELLS { Size::USUAL } else { self.size };
        let goal = self.goal.clamp(*GOALS.start(), *GOALS.end());
        Self { fours: self.fours, goal, ..Self::of(Mode::Battle, size) }
    }
}
