//! What happens when one tile slides into another. The slide and the rescue advice both ask here.

use super::rules::Merge;
use super::tile::{Kind, Tile};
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

/// The sorts of fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FightKind {
    /// A tile took a smaller enemy.
    Capture,
    /// A tile and an equal enemy both fell.
    Trade,
    /// A 2 cleared a mine.
    Mine,
    /// A bomb took an enemy or a mine with it.
    Bomb,
    /// A tile took the enemy's flag.
    Flag,
}

impl FightKind {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Trade => "trade",
            Self::Mine => "mine",
            Self::Bomb => "bomb",
            Self::Flag => "flag",
        }
    }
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
        (Kind::Mine, Kind::Plain) if second.value() == 2 => fight(FightKind::Mine, Some(second), None),
        (Kind::EnemyFlag, Kind::Plain) if second.value() >= first.value() => {
            fight(FightKind::Flag, Some(second), None)
        }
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
