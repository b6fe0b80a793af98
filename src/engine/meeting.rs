//! What happens when one tile slides into another. The slide and the rescue advice both ask here.

use super::rules::Merge;
use super::tile::{Kind, Tile};

/// What comes of two tiles that meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Both stay, side by side.
    Touch,
    /// They become this tile, on the cell nearer the wall.
    Merge(Tile),
}

/// The outcome when `second` slides into `first`, which is nearer the wall.
#[inline(always)]
pub(crate) fn meet(first: Tile, second: Tile, rule: Merge) -> Outcome {
    match (first.kind(), second.kind()) {
        (Kind::Plain, Kind::Plain) => merge_equals(first, second, Kind::Plain),
        (Kind::Flag, Kind::Plain | Kind::Flag) | (Kind::Plain, Kind::Flag) => match rule {
            Merge::Equal => merge_equals(first, second, Kind::Flag),
            Merge::Never => Outcome::Touch,
        },
    }
}

#[inline(always)]
fn merge_equals(first: Tile, second: Tile, made: Kind) -> Outcome {
    if first.value() == second.value() {
        Outcome::Merge(Tile::of(made, first.value() * 2))
    } else {
        Outcome::Touch
    }
}
