//! What happens when one tile slides into another. The slide and the rescue advice both ask here.

use super::piece::{FightKind, Kind};
use super::rules::Merge;
use super::tile::Tile;
use std::cmp::Ordering;

/// What comes of two tiles that meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    /// Both stay, side by side.
    Touch,
    /// They become this tile, on the cell nearer the wall.
    Merge(Tile),
    /// One of them falls, or both do.
    Fight(Fight),
}

/// How a fight went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fight {
    /// What sort it was.
    pub kind: FightKind,
    /// What is left, on the cell nearer the wall.
    pub winner: Option<Tile>,
    /// The enemy that fell, which scores its number.
    pub beaten: Option<Tile>,
}

/// The outcome when `second` slides into `first`, which is nearer the wall.
#[inline(always)]
pub(crate) fn meet(first: Tile, second: Tile, rule: Merge) -> Outcome {
    // Nearly every meeting of a long game is this one.
    if first.is_plain() && second.is_plain() {
        return merge_equals(first, second, Kind::Plain);
    }
    match (first.kind(), second.kind()) {
        (Kind::Flag, Kind::Plain | Kind::Flag) | (Kind::Plain, Kind::Flag) => match rule {
            Merge::Equal => merge_equals(first, second, Kind::Flag),
            Merge::Never => Outcome::Touch,
        },
        (Kind::Plain, Kind::Enemy) => duel(first, second),
        (Kind::Enemy, Kind::Plain) => duel(second, first),
        (Kind::Bomb, Kind::Enemy) => fight(FightKind::Bomb, None, Some(second)),
        (Kind::Enemy, Kind::Bomb) => fight(FightKind::Bomb, None, Some(first)),
        (Kind::Mine, Kind::Bomb) => fight(FightKind::Bomb, None, None),
        (kind, Kind::Plain) => match &kind.rules().obstacle {
            Some(obstacle) if (obstacle.falls_to)(second.value(), first.value()) => {
                fight(obstacle.fight, Some(second), None)
            }
            _ => Outcome::Touch,
        },
        _ => Outcome::Touch,
    }
}

fn fight(kind: FightKind, winner: Option<Tile>, beaten: Option<Tile>) -> Outcome {
    Outcome::Fight(Fight { kind, winner, beaten })
}

fn duel(tile: Tile, enemy: Tile) -> Outcome {
    match tile.value().cmp(&enemy.value()) {
        Ordering::Greater => fight(FightKind::Capture, Some(tile), Some(enemy)),
        Ordering::Equal => fight(FightKind::Trade, None, Some(enemy)),
        Ordering::Less => Outcome::Touch,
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
