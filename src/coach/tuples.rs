//! What a network looks at: groups of cells (tuples), whose tiles pick a weight from a table.
//!
//! ```text
//! outer row  inner row  corner     edge       axe        corner     middle
//!                       square     square                block      block
//! x x x x    . . . .    x x . .    . x x .    x x x x    x x x .    . . . .
//! . . . .    x x x x    x x . .    . x x .    x x . .    x x x .    x x x .
//! . . . .    . . . .    . . . .    . . . .    . . . .    . . . .    x x x .
//! ```
//!
//! Each is read wherever turning and mirroring can put it, from one table. Tuples of four cells
//! tell every rank apart. Those of six see all tiles from 128 up, and flags, as one kind of
//! obstacle, which makes their tables 64 times smaller.
//!
//! Boards of three rows have the same tuples, as far as they fit.

use super::packed::{CELLS, FLAG, Packed, empty_cells, flag_cells, flip, mirror, transpose};

const FOUR_CELLS: usize = 1 << 16;
const SIX_CELLS: usize = 1 << 18;

// Where each table starts among the weights.
const OUTER_ROW: usize = 0;
const INNER_ROW: usize = OUTER_ROW + FOUR_CELLS;
const CORNER_SQUARE: usize = INNER_ROW + FOUR_CELLS;
const EDGE_SQUARE: usize = CORNER_SQUARE + FOUR_CELLS;
const AXE: usize = EDGE_SQUARE + FOUR_CELLS;
const CORNER_BLOCK: usize = AXE + SIX_CELLS;
const MIDDLE_BLOCK: usize = CORNER_BLOCK + SIX_CELLS;
/// For [`sum_weight`], [`guard_weight`] or [`flags_weight`]. No network has two of them.
const WHOLE_BOARD: usize = MIDDLE_BLOCK + SIX_CELLS;

/// How many weights a network has.
pub const WEIGHT_COUNT: usize = WHOLE_BOARD + (1 << 16);

/// Calls `visit` with the index of each of a 4x4 board's 36 weights.
#[inline(always)]
pub(super) fn four_by_four(tiles: u64, mut visit: impl FnMut(usize)) {
    let turned = transpose(tiles);
    let (rows, rows_back) = (split(tiles), split(mirror(tiles)));
    let (columns, columns_back) = (split(turned), split(mirror(turned)));
    // A tuple that is its own mirror image can be read from either end. The lesser reading counts.
    for (lines, back) in [(rows, rows_back), (columns, columns_back)] {
        for (outer, inner) in [(0, 1), (3, 2)] {
            let square = |lines: [u32; 4]| pair(lines[outer] >> 4, lines[inner] >> 4, 8);
            visit(OUTER_ROW + lines[outer].min(back[outer]) as usize);
            visit(INNER_ROW + lines[inner].min(back[inner]) as usize);
            visit(EDGE_SQUARE + square(lines).min(square(back)) as usize);
        }
    }
    let top = |lines: [u32; 4]| pair(lines[0], lines[1], 8);
    let bottom = |lines: [u32; 4]| pair(lines[3], lines[2], 8);
    visit(CORNER_SQUARE + top(rows).min(top(columns)) as usize);
    visit(CORNER_SQUARE + top(rows_back).min(bottom(columns)) as usize);
    visit(CORNER_SQUARE + bottom(rows).min(top(columns_back)) as usize);
    visit(CORNER_SQUARE + bottom(rows_back).min(bottom(columns_back)) as usize);

    six_cell_weights(tiles, &mut visit);
    six_cell_weights(mirror(tiles), &mut visit);
    six_cell_weights(turned, &mut visit);
    six_cell_weights(mirror(turned), &mut visit);
}

/// The tuples of six cells that lie along rows and touch the left edge.
#[inline(always)]
fn six_cell_weights(tiles: u64, visit: &mut impl FnMut(usize)) {
    let rows = split(three_bits_a_cell(tiles));
    for (outer, inner) in [(rows[0], rows[1]), (rows[3], rows[2])] {
        visit(AXE + (outer & 0o7777 | (inner & 0o77) << 12) as usize);
        visit(CORNER_BLOCK + pair(outer, inner, 9) as usize);
    }
    visit(MIDDLE_BLOCK + pair(rows[1], rows[2], 9).min(pair(rows[2], rows[1], 9)) as usize);
}

/// The indices of a 3x4 board's weights. Its middle block stands on end, against a side.
#[inline(never)]
pub(super) fn three_by_four(tiles: u64) -> [usize; 23] {
    let (rows, back) = (split(tiles), split(mirror(tiles)));
    let (columns, columns_back) = (split(transpose(tiles)), split(transpose(flip(tiles) >> 16)));
    let (left, right) = (split(three_bits_a_cell(tiles)), split(three_bits_a_cell(mirror(tiles))));
    let row = |index: usize| rows[index].min(back[index]) as usize;
    // A column shares the rows' table, with a flag for its fourth cell.
    let column = |index: usize| (columns[index].min(columns_back[index]) | (FLAG as u32) << 12) as usize;
    let square = |lines: [u32; 4], outer: usize| pair(lines[outer], lines[1], 8) as usize;
    let edge = |outer| square(rows.map(|row| row >> 4), outer).min(square(back.map(|row| row >> 4), outer));
    let axe = |lines: [u32; 4], outer: usize| (lines[outer] | (lines[1] & 0o77) << 12) as usize;
    let block = |lines: [u32; 4], outer: usize| pair(lines[outer], lines[1], 9) as usize;
    let on_end = |[top, middle, bottom, _]: [u32; 4]| {
        pair(pair(top, middle, 6), bottom & 0o77, 12).min(pair(pair(bottom, middle, 6), top & 0o77, 12))
            as usize
    };
    [
        OUTER_ROW + row(0),
        INNER_ROW + row(1),
        OUTER_ROW + row(2),
        OUTER_ROW + column(0),
        INNER_ROW + column(1),
        INNER_ROW + column(2),
        OUTER_ROW + column(3),
        EDGE_SQUARE + edge(0),
        EDGE_SQUARE + edge(2),
        CORNER_SQUARE + square(rows, 0),
        CORNER_SQUARE + square(rows, 2),
        CORNER_SQUARE + square(back, 0),
        CORNER_SQUARE + square(back, 2),
        AXE + axe(left, 0),
        AXE + axe(left, 2),
        AXE + axe(right, 0),
        AXE + axe(right, 2),
        CORNER_BLOCK + block(left, 0),
        CORNER_BLOCK + block(left, 2),
        CORNER_BLOCK + block(right, 0),
        CORNER_BLOCK + block(right, 2),
        MIDDLE_BLOCK + on_end(left),
        MIDDLE_BLOCK + on_end(right),
    ]
}

/// The indices of a 3x3 board's weights. Each side takes its turn at the top.
#[inline(never)]
pub(super) fn three_by_three(mut tiles: u64) -> [usize; 16] {
    let mut indices = [0; 16];
    for side in indices.as_chunks_mut().0 {
        let mirrored = mirror(tiles) >> 4;
        let (rows, back, columns) = (split(tiles), split(mirrored), split(transpose(tiles)));
        let square = |lines: [u32; 4]| pair(lines[0], lines[1], 8);
        let block = |tiles: u64| {
            let rows = split(three_bits_a_cell(tiles));
            pair(rows[0], rows[1], 9)
        };
        *side = [
            OUTER_ROW + rows[0].min(back[0]) as usize,
            INNER_ROW + rows[1].min(back[1]) as usize,
            CORNER_SQUARE + square(rows).min(square(columns)) as usize,
            CORNER_BLOCK + block(tiles).min(block(mirrored)) as usize,
        ];
        tiles = transpose(mirrored);
    }
    indices
}

/// The index of one more weight, for a game with no flag, by the sum of the tiles in some unit. Danger
/// comes in waves as the sum grows, and this leaves the tuples to tell one move from another.
#[inline(always)]
pub(super) fn sum_weight(sum: u32) -> usize {
    WHOLE_BOARD + sum.min(4095) as usize
}

/// The index of one more weight, for a guarded flag. The tuples are the same in every corner, so
/// this tells the network about the way home: the guard count, where the flag is, and which cells
/// of the top row and the left column are empty.
#[inline(always)]
pub(super) fn guard_weight(slid: Packed) -> usize {
    let flag = flag_cells(slid.tiles).trailing_zeros() / 4 % 16;
    let empty = empty_cells(slid.tiles);
    let edges = [0, 1, 2, 3, 4, 8, 12].iter().fold(0, |bits, cell| bits << 1 | empty >> (4 * cell) & 1);
    WHOLE_BOARD + (usize::from(slid.away % 4) << 11 | (flag as usize) << 7 | edges as usize)
}

/// The index of one more weight, for a siege: the pattern of all the flags, however it is turned.
#[inline(always)]
pub(super) fn flags_weight(tiles: u64) -> usize {
    let either_side = |flags: u64| flags.min(mirror(flags));
    let either_way_up = |flags: u64| either_side(flags).min(either_side(flip(flags)));
    let flags = flag_cells(tiles);
    let least = either_way_up(flags).min(either_way_up(transpose(flags)));
    // Each row's four bits move into the gaps of the first row's.
    WHOLE_BOARD + usize::from((least | least >> 15 | least >> 30 | least >> 45) as u16)
}

#[inline(always)]
fn split(rows: u64) -> [u32; 4] {
    let row = |index: u32| u32::from((rows >> (16 * index)) as u16);
    [row(0), row(1), row(2), row(3)]
}

/// The low `bits` bits of each, side by side.
#[inline(always)]
fn pair(low: u32, high: u32, bits: u32) -> u32 {
    let mask = (1 << bits) - 1;
    low & mask | (high & mask) << bits
}

/// Caps each rank at 7, and closes up each row into its low 12 bits.
#[inline(always)]
fn three_bits_a_cell(tiles: u64) -> u64 {
    let capped = tiles | ((tiles >> 3 & CELLS) * 7);
    let pairs = capped & 0x0707_0707_0707_0707 | (capped & 0x7070_7070_7070_7070) >> 1;
    pairs & 0x003f_003f_003f_003f | (pairs & 0x3f00_3f00_3f00_3f00) >> 2
}
