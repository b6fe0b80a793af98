//! Sliding a board: where each tile stops, and which tiles meet. `meeting.rs` says what comes of that.
//!
//! For speed, `rescue.rs` works out for itself which tile a slide brings to the headquarters, and the
//! coach's models have slides of their own.

use super::board::{Board, Cell, Size};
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

/// The rows or columns along which a move slides, as places in reading order.
#[derive(Clone, Copy)]
pub(crate) struct Lanes {
    /// Where the first starts, at the wall that the tiles move toward.
    pub wall: isize,
    /// From one cell to the next, away from the wall.
    pub step: isize,
    pub length: isize,
    /// From one lane to the next.
    pub between: isize,
    pub count: isize,
}

impl Lanes {
    /// In the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn all(size: Size) -> [Self; 4] {
        let (rows, columns) = (size.rows() as isize, size.columns() as isize);
        let up = Self { wall: 0, step: columns, length: rows, between: 1, count: columns };
        let left = Self { wall: 0, step: 1, length: columns, between: columns, count: rows };
        [
            up,
            Self { wall: (rows - 1) * columns, step: -columns, ..up },
            left,
            Self { wall: columns - 1, step: -1, ..left },
        ]
    }
}

/// What a slide did to the board.
#[derive(Default)]
pub(crate) struct Slid {
    pub changed: bool,
    pub gained: u64,
    pub made_target: bool,
    pub beaten: usize,
    pub took_flag: bool,
    /// Where each enemy was captured, and its number, in reading order.
    pub captured: Vec<(usize, u64)>,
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
    let lanes @ Lanes { step, length, .. } = Lanes::all(size)[direction as usize];
    let mut slid = Slid::default();
    for lane in 0..lanes.count {
        let wall = lanes.wall + lane * lanes.between;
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
            if let Some(Fight { kind: FightKind::Capture, beaten: Some(enemy), .. }) = fight {
                slid.captured.insert(slid.captured.partition_point(|it| it.0 < to), (to, enemy.value()));
            }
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
