//! Chance. A seed and the moves fix a game for good, so nothing here may ever change its results:
//! `docs/formats.md` gives the recipe, and `tests/data/pinned.jsonl` holds it to that.

use super::board::Places;
use super::piece::Kind;
use super::rules::Rules;
use super::tile::Tile;
use crate::error::{ErrorKind, Result};
use rand::{Rng, SeedableRng, rngs::Xoshiro128PlusPlus};
use std::ops::RangeInclusive;

/// A new tile, and its place in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub place: usize,
    pub tile: Tile,
}

/// A seed's text, folded to a number with FNV-1a.
pub(crate) fn seed_key(seed: &str) -> u64 {
    let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    seed.bytes().fold(0xcbf2_9ce4_8422_2325, fold)
}

/// Ten random letters and digits, with no look-alikes.
pub(crate) fn random_name() -> Result<String> {
    let mut bytes = [0; 10];
    getrandom::fill(&mut bytes).map_err(|_| ErrorKind::NoRandomness.error())?;
    let letter = |byte| char::from(b"0123456789abcdefghjkmnpqrstvwxyz"[usize::from(byte) % 32]);
    Ok(bytes.into_iter().map(letter).collect())
}

/// The random numbers of one turn. Each turn has its own, so two players of one seed are dealt
/// the same values however they move.
pub(crate) struct Dice(Xoshiro128PlusPlus);

impl Dice {
    /// Turn 0 is the deal, and turn `n` the spawn after move `n`.
    pub fn new(key: u64, turn: usize) -> Self {
        let turn = turn as u64;
        let low = u128::from(split_mix(key, 2 * turn + 1));
        let high = u128::from(split_mix(key, 2 * turn + 2));
        Self(Xoshiro128PlusPlus::from_seed((high << 64 | low).to_le_bytes()))
    }

    /// A number below `bound`, each equally likely. rand's own samplers may change between
    /// versions, so this one is ours.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let number = self.0.next_u32();
            if number < fair {
                return number % bound;
            }
        }
    }

    pub fn flag(&mut self, rules: Rules) -> Tile {
        let values = rules.flag_values();
        let value = values.start() + self.below(values.end() - values.start() + 1);
        Tile::of(Kind::Flag, value.into())
    }

    /// A spawn on one of `places`, which is not empty: a flag `flag_chance` percent of the time.
    pub fn spawn(&mut self, places: Places, rules: Rules, flag_chance: u32) -> Spawn {
        let is_flag = self.below(100) < flag_chance;
        let is_four = self.below(100) < rules.fours;
        let tile =
            if is_flag { self.flag(rules) } else { Tile::of(Kind::Plain, if is_four { 4 } else { 2 }) };
        self.land(tile, places)
    }

    /// An enemy with one of these powers of two.
    pub fn enemy(&mut self, ranks: RangeInclusive<u32>) -> Tile {
        Tile::of(Kind::Enemy, 1 << (ranks.start() + self.below(ranks.end() - ranks.start() + 1)))
    }

    /// Puts a tile on one of `places`.
    pub fn land(&mut self, tile: Tile, mut places: Places) -> Spawn {
        let chosen = self.below(places.len());
        Spawn { place: places.nth(chosen as usize).expect("a slide always leaves an empty cell"), tile }
    }
}

/// Output number `index` of SplitMix64, counted from 1.
fn split_mix(state: u64, index: u64) -> u64 {
    let mut z = state.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
