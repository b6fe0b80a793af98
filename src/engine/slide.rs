//! Sliding a board: where each tile stops, and which tiles meet. `meeting.rs` says what comes of that.
//!
//! For speed, `rescue.rs` works out for itself which tile a slide brings to the headquarters, and the
//! coach's models have slides of their own.

use super::board::{Board, Cell};
use super::direction::Direction;
use super::meeting::{Outcome, meet};
use super::rules::Merge;
use super::tile::Tile;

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
pub(crate) fn slide(
    board: &mut Board,
    direction: Direction,
    rule: Merge,
    target: u64,
    mut trace: Option<&mut Vec<Slide>>,
) -> Slid {
    let size = board.size();
    let (rows, columns) = (size.rows() as isize, size.columns() as isize);
    // A line starts at the wall that the tiles move toward, and steps away from it.
    let (first_wall, between_lines, lines, step, length) = match direction {
        Direction::Up => (0, 1, columns, columns, rows),
        Direction::Down => ((rows - 1) * columns, 1, columns, -columns, rows),
        Direction::Left => (0, columns, rows, 1, columns),
        Direction::Right => (columns - 1, columns, rows, -1, columns),
    };

    let mut slid = Slid::default();
    for line in 0..lines {
        let wall = first_wall + line * between_lines;
        let mut filled = 0;
        // The last tile that came to rest, unless it has merged already in this move.
        let mut open: Option<Tile> = None;
        for depth in 0..length {
            let from = (wall + depth * step) as usize;
            let Some(tile) = board.places[from].take() else { continue };
            let outcome = match open {
                Some(first) => meet(first, tile, rule),
                None => Outcome::Touch,
            };
            let merged = match outcome {
                Outcome::Touch => {
                    open = Some(tile);
                    filled += 1;
                    None
                }
                Outcome::Merge(made) => {
                    slid.gained += made.value();
                    slid.made_target |= made.value() == target;
                    open = None;
                    Some(made)
                }
            };
            let to = (wall + (filled - 1) * step) as usize;
            board.places[to] = merged.or(open);
            slid.changed |= to != from;
            if let Some(trace) = &mut trace
                && to != from
            {
                trace.push(Slide { from: size.cell(from), to: size.cell(to), merged });
            }
        }
    }
    slid
}
