//! Whether the dice deal at the odds that the engine states, and that the models are held to.

use crate::engine::dice::Spawn;
use crate::engine::piece::Kind;
use crate::engine::rescue::new_tiles;
use crate::{Cell, Merge, Position, Rules, Tile};

/// How many standard deviations a count may be off. The probes are fixed, so no chance is left in
/// this: a test shows that every set of the released rules stays within it.
const TOLERANCE: f32 = 4.0;
/// Every goal is another set of rules, and among so many some count strays further.
const BATTLE_TOLERANCE: f32 = 5.0;

/// How often one thing happened, beside how often it should have.
#[derive(Clone, Copy, Default)]
struct Count {
    surplus: f32,
    variance: f32,
}

impl Count {
    fn add(&mut self, happened: usize, tries: usize, chance: f32) {
        self.surplus += happened as f32 - tries as f32 * chance;
        self.variance += tries as f32 * chance * (1.0 - chance);
    }

    fn is_likely(&self, tolerance: f32) -> bool {
        self.surplus.abs() <= tolerance * self.variance.sqrt()
    }
}

/// What has landed so far, and where.
#[derive(Default)]
pub(super) struct Tally {
    tiles: [Count; 3],
    cells: [Count; 3],
    /// The values of the new flags that were free to merge.
    flags: Vec<u64>,
}

impl Tally {
    /// Counts spawns that were each dealt to `slid`.
    pub fn add(&mut self, slid: &Position, spawns: &[Spawn]) {
        let tile_traits = |tile: Tile| {
            [tile.is_flag(), tile.is_plain() && tile.value() == 4, tile == Tile::of(Kind::Enemy, 4)]
        };
        let all: u32 = new_tiles(slid).map(|(_, weight)| weight).sum();
        for (index, count) in self.tiles.iter_mut().enumerate() {
            let alike = new_tiles(slid).filter(|&(tile, _)| tile_traits(tile)[index]);
            let chance = alike.map(|(_, weight)| weight).sum::<u32>() as f32 / all as f32;
            let happened = spawns.iter().filter(|spawn| tile_traits(spawn.tile)[index]);
            count.add(happened.count(), spawns.len(), chance);
        }
        let (size, places) = (slid.rules.size, slid.spawn_places());
        let cell_traits = |(row, column): Cell| {
            let is_inside = (1..size.rows() - 1).contains(&row) && (1..size.columns() - 1).contains(&column);
            [row < size.rows() / 2, column < size.columns() / 2, is_inside]
        };
        for (index, count) in self.cells.iter_mut().enumerate() {
            let alike = places.filter(|&place| cell_traits(size.cell(place))[index]);
            let happened = spawns.iter().filter(|spawn| cell_traits(size.cell(spawn.place))[index]);
            count.add(happened.count(), spawns.len(), alike.count() as f32 / places.len() as f32);
        }
        if slid.rules.merge != Merge::Never {
            self.flags
                .extend(spawns.iter().map(|spawn| spawn.tile).filter(|tile| tile.is_flag()).map(Tile::value));
        }
    }

    pub fn is_as_stated(&self, rules: Rules) -> bool {
        let tolerance = if rules.has_enemies() { BATTLE_TOLERANCE } else { TOLERANCE };
        self.tiles.iter().chain(&self.cells).all(|count| count.is_likely(tolerance))
            && self.flags_seldom_match()
    }

    /// A flag that has yet to land is taken to merge with nothing, which must be nearly true.
    fn flags_seldom_match(&self) -> bool {
        let matches = |pair: &&[u64]| pair[1].is_power_of_two() || pair[1] == pair[0];
        4 * self.flags.windows(2).filter(matches).count() <= self.flags.len()
    }
}
