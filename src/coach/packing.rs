//! Which positions the fast model can take, and how they are packed for it.

use super::network::Family;
use super::packed::{FLAG, Packed};
use crate::engine::board::Size;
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
        Self::numbered(position, renumber)
    }

    /// The same with each tile's own rank. `None` too if one could grow beyond the network.
    pub(super) fn literal(position: &Position) -> Option<Self> {
        Self::numbered(position, |powers, family| {
            let add = |tiles: u64, &power| (power < family.top_rank()).then(|| tiles << 4 | u64::from(power));
            powers.iter().try_rfold(0, add)
        })
    }

    fn numbered(position: &Position, number: fn([u8; 16], Family) -> Option<u64>) -> Option<Self> {
        let (rules, tiles) = (position.rules, position.board.cells());
        let flagless = rules.reinforce == Reinforce::None && !rules.guard && !position.board.has_flag();
        let family = match (rules.size.rows(), rules.size.columns()) {
            (4, 4) if flagless => Family::Classic,
            (4, 4) if rules.reinforce == Reinforce::None && rules.guard => Family::Guarded,
            (4, 4) if rules.reinforce == Reinforce::None => Family::Unguarded,
            (4, 4) if !rules.guard => Family::Besieged,
            (3, 4) | (4, 3) if flagless => Family::Narrow,
            (3, 3) if flagless => Family::Small,
            _ => return None,
        };
        let (mut powers, mut flags) = ([0; 16], 0);
        for (place, tile) in tiles.iter().enumerate() {
            let Some(tile) = tile else { continue };
            let place = Self::place(rules.size, place);
            if tile.is_flag() && !may_merge(position, tile.value()) {
                flags |= FLAG << (4 * place);
            } else if tile.is_flag() {
                return None;
            } else {
                powers[place] = tile.value().trailing_zeros() as u8;
            }
        }
        let state = Packed::new(number(powers, family)? | flags, position.away);
        Some(Self { family, state, turned: is_turned(rules.size) })
    }

    /// Which of the sixteen cells holds a place of a board of this size.
    pub(super) fn place(size: Size, place: usize) -> usize {
        let (row, column) = (place / size.columns(), place % size.columns());
        if is_turned(size) { column * 4 + row } else { row * 4 + column }
    }
}

fn is_turned(size: Size) -> bool {
    size.rows() > size.columns()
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
/// Large tiles matter by their order more than by their size: 65536 beside 512 plays like 2048
/// beside 512. So on a classic 4x4 board each run of large ranks that no tile has shrinks to one, and what
/// the network learns at one stage of a game serves at the others. On any board, the highest such ranks
/// are left out while a tile is beyond the network.
pub fn renumber(powers: [u8; 16], family: Family) -> Option<u64> {
    let present = powers.iter().fold(1_u64, |bits, &power| bits | 1 << power);
    let mut kept = u64::MAX >> present.leading_zeros();
    if family == Family::Classic {
        kept &= present | present >> 1 | !(u64::MAX << FIRST_LARGE);
    }
    while kept.count_ones() > u32::from(family.top_rank()) + 1 {
        let missing = kept & !present & u64::MAX << FIRST_LARGE;
        kept ^= 1 << missing.checked_ilog2()?;
    }
    let rank = |power: u8| u64::from((kept & ((1 << power) - 1)).count_ones());
    Some(powers.iter().rfold(0, |tiles, &power| tiles << 4 | rank(power)))
}
