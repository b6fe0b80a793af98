//! Which positions the fast model can take, and how they are packed for it.

use super::network::Family;
use super::packed::{FLAG, Packed};
use crate::engine::position::Position;
use crate::engine::rules::{Merge, Reinforce};

/// Tiles below this rank (256) can be made within a search, so they always keep their own.
const FIRST_LARGE: u32 = 8;
/// More than a search can add to the sum of the tiles.
const SEARCH_GROWTH: u64 = 64;

/// A position as the fast model sees it.
#[derive(Clone, Copy, Debug)]
pub struct Packing {
    /// The network that knows such positions.
    pub family: Family,
    /// The tiles and the guard count.
    pub state: Packed,
    /// Whether rows and columns were swapped, as they are to lay a 4x3 board on its side.
    pub turned: bool,
}

impl Packing {
    /// `None` if the position needs the general model.
    pub fn new(position: &Position) -> Option<Self> {
        let (rules, tiles) = (position.rules, position.board.cells());
        let flagless = rules.reinforce == Reinforce::None && !rules.guard && !position.board.has_flag();
        let family = match (rules.size.rows(), rules.size.columns()) {
            (4, 4) if flagless => Family::Classic,
            (4, 4) if rules.reinforce == Reinforce::None && rules.guard => Family::Guarded,
            (4, 4) if rules.reinforce == Reinforce::None => Family::Unguarded,
            (4, 4) if !rules.guard => Family::Besieged,
            (3, 4) | (4, 3) if flagless => Family::Narrow,
            _ => return None,
        };
        let turned = rules.size.columns() == 3;
        let (mut powers, mut flags) = ([0; 16], 0);
        for (place, tile) in tiles.iter().enumerate() {
            let Some(tile) = tile else { continue };
            let place = if turned { Self::turn(place) } else { place };
            if tile.is_flag() && !may_merge(position, tile.value()) {
                flags |= FLAG << (4 * place);
            } else if tile.is_flag() {
                return None;
            } else {
                powers[place] = tile.value().trailing_zeros() as u8;
            }
        }
        let state = Packed { tiles: renumber(powers, family)? | flags, away: position.away };
        Some(Self { family, state, turned })
    }

    /// Where a place of a 4x3 board is once the board lies on its side.
    pub(super) fn turn(place: usize) -> usize {
        place % 3 * 4 + place / 3
    }
}

/// Whether a flag of this value could find a partner within a search.
fn may_merge(position: &Position, value: u64) -> bool {
    let (mut equals, mut smaller) = (0, SEARCH_GROWTH);
    for tile in position.board.cells().iter().flatten() {
        equals += u32::from(tile.value() == value);
        smaller += if tile.value() < value && tile.is_plain() { tile.value() } else { 0 };
    }
    position.rules.merge == Merge::Equal && (equals > 1 || value.is_power_of_two() && smaller >= value)
}

/// Packs tiles, given as powers of two, or returns `None` if they can't be made to fit.
///
/// Large tiles matter by their order more than by their size: 65536 beside 512 plays like 16384
/// beside 512. So where a tile is beyond the network, the highest ranks that no tile has are left out.
pub fn renumber(powers: [u8; 16], family: Family) -> Option<u64> {
    let present = powers.iter().fold(1_u64, |bits, &power| bits | 1 << power);
    let mut kept = u64::MAX >> present.leading_zeros();
    while kept.count_ones() > u32::from(family.top_rank()) + 1 {
        let missing = kept & !present & u64::MAX << FIRST_LARGE;
        kept ^= 1 << missing.checked_ilog2()?;
    }
    let rank = |power: u8| u64::from((kept & ((1 << power) - 1)).count_ones());
    Some(powers.iter().rfold(0, |tiles, &power| tiles << 4 | rank(power)))
}
