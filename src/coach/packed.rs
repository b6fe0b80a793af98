//! A board of at most 4x4 in one `u64`, and the table that slides it.
//!
//! Each cell is four bits, the top-left lowest, and each row 16. A cell holds 0 if it is empty,
//! [`FLAG`] for a flag, and otherwise the tile's rank: 1 for a 2, 2 for a 4, and so on.

/// A flag, which here merges with nothing. Two tiles of rank 14 also make one of these.
pub const FLAG: u64 = 15;
/// The lowest bit of every cell.
pub(super) const CELLS: u64 = 0x1111_1111_1111_1111;

/// The tiles and the guard count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packed {
    /// Sixteen cells of four bits.
    pub tiles: u64,
    /// Moves in a row that ended with no flag home.
    pub away: u8,
    /// The values of the tiles added up, flags apart. No slide changes it.
    pub sum: u32,
}

impl Packed {
    /// These tiles, with their sum worked out.
    pub fn new(tiles: u64, away: u8) -> Self {
        let value = |rank: u8| if rank == 0 || u64::from(rank) == FLAG { 0 } else { 1 << rank };
        Self { tiles, away, sum: cells(tiles).into_iter().map(value).sum() }
    }
}

/// What each cell holds, in reading order.
pub fn cells(tiles: u64) -> [u8; 16] {
    std::array::from_fn(|cell| (tiles >> (4 * cell) & 15) as u8)
}

/// The lowest bit of each empty cell.
#[inline(always)]
pub(super) fn empty_cells(tiles: u64) -> u64 {
    let folded = tiles | tiles >> 2;
    !(folded | folded >> 1) & CELLS
}

/// The lowest bit of each cell that holds a flag.
#[inline(always)]
pub(super) fn flag_cells(tiles: u64) -> u64 {
    empty_cells(!tiles)
}

/// Swaps rows with columns: first within each 2x2 block, then the blocks themselves.
#[inline(always)]
pub(super) fn transpose(tiles: u64) -> u64 {
    swap_bits(swap_bits(tiles, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

/// Swaps left with right: first within each half of a row, then the halves themselves.
#[inline(always)]
pub(super) fn mirror(tiles: u64) -> u64 {
    swap_bits(swap_bits(tiles, 0x0f0f_0f0f_0f0f_0f0f, 4), 0x00ff_00ff_00ff_00ff, 8)
}

/// Swaps top with bottom.
#[inline(always)]
pub(super) fn flip(tiles: u64) -> u64 {
    swap_bits(tiles, 0x0000_ffff_0000_ffff, 16).rotate_left(32)
}

/// Swaps the bits of `mask` with those `distance` above them.
#[inline(always)]
fn swap_bits(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

/// An array of zeros, made on the heap: a table would not fit on a worker's stack.
pub fn zeros<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the list has N items"))
}

/// What every row becomes when it slides.
pub struct Rows {
    /// Left in the low half, right in the high half, so that one load answers both.
    slid: Box<[u32; 1 << 16]>,
}

impl Default for Rows {
    fn default() -> Self {
        let mut slid = zeros();
        for (row, both) in (0..).zip(slid.iter_mut()) {
            *both = (slide_left(row) | mirror(slide_left(mirror(row))) << 16) as u32;
        }
        Self { slid }
    }
}

impl Rows {
    /// The board slid left, and slid right.
    #[inline(always)]
    pub(super) fn slide(&self, tiles: u64) -> (u64, u64) {
        const LOW: u64 = 0x0000_ffff_0000_ffff;
        let row = |index: u32| u64::from(self.slid[usize::from((tiles >> (16 * index)) as u16)]);
        let (even, odd) = (row(0) | row(2) << 32, row(1) | row(3) << 32);
        (even & LOW | (odd & LOW) << 16, even >> 16 & LOW | odd & !LOW)
    }
}

fn slide_left(row: u64) -> u64 {
    // `open` is the last tile placed, unless it has merged already.
    let (mut slid, mut shift, mut open) = (0, 0, 0);
    for tile in [row & 15, row >> 4 & 15, row >> 8 & 15, row >> 12].into_iter().filter(|&tile| tile != 0) {
        if tile == open && tile != FLAG {
            slid += 1 << (shift - 4);
            open = 0;
        } else {
            slid |= tile << shift;
            shift += 4;
            open = tile;
        }
    }
    slid
}
