//! Sliding a board: where each tile stops, and which tiles meet. `meeting.rs` says what comes of that.
//!
//! For speed, `rescue.rs` works out for itself which tile a slide brings to the headquarters, and the
//! coach's models have slides of their own.

use super::board::{Board, Cell};
use super::direction::Direction;
use super::meeting::{Fight, Outcome, meet};
use super::piece::FightKind;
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
    /// Its fight, if it fought the piece that was there first.
    pub fight: Option<Fight>,
}

/// What a slide did to the board.
#[derive(Default)]
pub(crate) struct Slid {
    pub changed: bool,
    pub gained: u64,
    pub made_target: bool,
    pub beaten: usize,
    pub took_flag: bool,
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
        // How many cells from the wall are taken, or out of reach behind a piece that stands still.
        let mut filled = 0;
        // The last piece that came to rest, unless it has merged or fought already in this move.
        let mut open: Option<Tile> = None;
        for depth in 0..length {
            let from = (wall + depth * step) as usize;
            let Some(tile) = board.places[from].take() else { continue };
            if !tile.is_plain() && tile.kind().stands_still() {
                (filled, open) = (depth, None);
            }
            let outcome = match open.take() {
                Some(first) => meet(first, tile, rule),
                None => Outcome::Touch,
            };
            let (mut merged, mut fight) = (None, None);
            let left = match outcome {
                Outcome::Touch => {
                    filled += 1;
                    open = Some(tile);
                    open
                }
                Outcome::Merge(made) => {
                    slid.gained += made.value();
                    slid.made_target |= made.value() == target;
                    merged = Some(made);
                    merged
                }
                Outcome::Fight(fought) => {
                    slid.gained += fought.beaten.map_or(0, Tile::value);
                    slid.beaten += usize::from(fought.beaten.is_some());
                    slid.took_flag |= fought.kind == FightKind::Flag;
                    fight = Some(fought);
                    fought.winner
                }
            };
            let to = (wall + (filled - 1) * step) as usize;
            board.places[to] = left;
            filled -= isize::from(left.is_none());
            slid.changed |= to != from;
            if let Some(trace) = &mut trace
                && to != from
            {
                trace.push(Slide { from: size.cell(from), to: size.cell(to), merged, fight });
            }
        }
    }
    slid
}
