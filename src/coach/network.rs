//! The fast model's evaluation: an n-tuple network over afterstates (boards that have just slid).
//!
//! `examples/tune` trains the networks by temporal differences. A file in `weights/` holds one signed
//! byte for each weight, in the order of `tuples.rs`, compressed with zlib.

use super::packed::{Packed, zeros};
use super::tuples::{self, WEIGHT_COUNT, flags_weight, guard_weight, sum_weight};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

/// The log-odds that one unit of a weight stands for.
pub const WEIGHT_UNIT: f32 = 1.0 / 64.0;

/// Taken off the log-odds while a guarded flag is home. Training, which has no search, loses such
/// boards far more often than the coach does, and would have it risk the flag to tidy them.
const HOME_ALLOWANCE: f32 = 2.0;

/// The positions that one network judges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// 4x4 with no flag.
    Classic,
    /// 3x4 with no flag.
    Narrow,
    /// 3x3 with no flag.
    Small,
    /// 4x4 with a flag to keep home, and no reinforcements.
    Guarded,
    /// The same with the guard off. It borrows the tuples of `Guarded`.
    Unguarded,
    /// 4x4 with reinforcements and no guard.
    Besieged,
}

impl Family {
    /// The highest rank that its network has learnt.
    pub fn top_rank(self) -> u8 {
        match self {
            Self::Classic => 14,
            Self::Small => 10,
            Self::Narrow | Self::Guarded | Self::Unguarded | Self::Besieged => 12,
        }
    }

    /// Calls `visit` with the index of each weight that these tiles pick from its tuples.
    #[inline(always)]
    pub fn for_each_weight(self, tiles: u64, visit: impl FnMut(usize)) {
        match self {
            Self::Narrow => tuples::three_by_four(tiles).into_iter().for_each(visit),
            Self::Small => tuples::three_by_three(tiles).into_iter().for_each(visit),
            _ => tuples::four_by_four(tiles, visit),
        }
    }

    /// The weight that it has beside the tuples', and how many times that counts. Flags or the sum
    /// alone can decide a game, which takes more than a byte's range.
    #[inline(always)]
    pub fn extra_weight(self, slid: Packed) -> Option<(usize, u8)> {
        match self {
            Self::Guarded => Some((guard_weight(slid), 8)),
            Self::Besieged => Some((flags_weight(slid.tiles), 2)),
            Self::Classic => Some((sum_weight(slid.sum / 16), 4)),
            Self::Narrow | Self::Small => Some((sum_weight(slid.sum / 4), 4)),
            Self::Unguarded => None,
        }
    }

    fn file(self) -> &'static [u8] {
        match self {
            Self::Classic => include_bytes!("weights/classic.bin"),
            Self::Narrow => include_bytes!("weights/narrow.bin"),
            Self::Small => include_bytes!("weights/small.bin"),
            Self::Guarded | Self::Unguarded => include_bytes!("weights/guarded.bin"),
            Self::Besieged => include_bytes!("weights/besieged.bin"),
        }
    }
}

/// One family's evaluation, ready to use.
pub struct Network {
    family: Family,
    weights: Box<[u8; WEIGHT_COUNT]>,
}

impl Network {
    /// A network whose weights are all 0.
    pub fn blank(family: Family) -> Self {
        Self { family, weights: zeros() }
    }

    /// The network that ships with the coach.
    pub fn trained(family: Family) -> Self {
        let mut network = Self::blank(family);
        let file = std::iter::once(family.file());
        let length = decompress_slice_iter_to_slice(&mut *network.weights, file, true, false);
        assert!(length == Ok(WEIGHT_COUNT), "a file of weights does not match the tuples");
        network
    }

    pub(super) fn family(&self) -> Family {
        self.family
    }

    #[inline(always)]
    pub(super) fn loss_log_odds(&self, slid: Packed) -> f32 {
        let weight = |index: usize| i32::from(self.weights[index].cast_signed());
        let mut sum = 0;
        self.family.for_each_weight(slid.tiles, |index| sum += weight(index));
        if let Some((index, times)) = self.family.extra_weight(slid) {
            sum += i32::from(times) * weight(index);
        }
        let is_home = self.family == Family::Guarded && slid.away == 0;
        sum as f32 * WEIGHT_UNIT - if is_home { HOME_ALLOWANCE } else { 0.0 }
    }
}
