//! Sliding and merging: the one place that says where tiles go.

use crate::board::{Board, Cell, MOST_CELLS};
use crate::direction::Direction;
use crate::rules::Merge;
use crate::tile::Tile;

/// One tile's journey in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slide {
    /// Where it was.
    pub from: Cell,
    /// Where it stopped.
    pub to: Cell,
    /// The tile it made, if it merged into the one that was there first.
    pub merged: Option<Tile>,
}

/// What a slide did to the board.
#[derive(Default)]
pub(crate) struct Slid {
    pub changed: bool,
    pub gained: u64,
    pub made_target: bool,
}

/// Slides every tile of `board`, and lists the journeys in `trace` if there is one.
///
/// Opening a long game runs this once a move, in a module optimised for size, where iterators are
/// not inlined. Hence the counted loops.
pub(crate) fn slide(
    board: &mut Board,
    direction: Direction,
    rule: Merge,
    target: u64,
    mut trace: Option<&mut Vec<Slide>>,
) -> Slid {
    let size = board.size();
    let (rows, columns) = (size.rows() as isize, size.columns() as isize);
    // A line starts at the wall that is moved toward, and steps away from it.
    let (mut wall, next_line, lines, step, length) = match direction {
        Direction::Up => (0, 1, columns, columns, rows),
        Direction::Down => ((rows - 1) * columns, 1, columns, -columns, rows),
        Direction::Left => (0, columns, rows, 1, columns),
        Direction::Right => (columns - 1, columns, rows, -1, columns),
    };
    let last_wall = wall + next_line * lines;
    let mut slid = Slid::default();
    while wall != last_wall {
        let mut free = wall;
        // The tile before `free`, unless it has merged already in this move.
        let mut open: Option<Tile> = None;
        let mut next = wall;
        while next != wall + step * length {
            let from = next as usize % MOST_CELLS;
            next += step;
            let Some(tile) = board.places[from] else { continue };
            let merged = match open {
                Some(first) => first.merged(tile, rule),
                None => None,
            };
            if let Some(made) = merged {
                slid.gained += made.value();
                slid.made_target |= made.value() == target;
                open = None;
            } else {
                open = Some(tile);
                free += step;
            }
            let to = (free - step) as usize % MOST_CELLS;
            if to != from {
                board.places[from] = None;
                board.places[to] = if open.is_some() { open } else { merged };
                slid.changed = true;
                if let Some(trace) = &mut trace {
                    trace.push(Slide { from: size.cell(from), to: size.cell(to), merged });
                }
            }
        }
        wall += next_line;
    }
    slid
}
