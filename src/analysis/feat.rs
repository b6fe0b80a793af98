//! What a move does for the attack in a battle.

use super::{Choice, MeritKind, shape};
use crate::{Direction, FightKind, Position};
use std::cmp::Reverse;

/// Smaller pairs come and go too fast to be a reason.
const LEAST_PAIR: u64 = 8;

/// A feat, and its number, which is 0 where a move has no such feat.
type Feat = (MeritKind, u64);
/// The feats from here on only prepare the attack, or make room for it.
const LESSER: usize = 10;

/// The weightiest feat of `choice` that `other` lacks.
pub(super) fn beside(before: &Position, choice: &Choice, other: &Choice) -> Option<Feat> {
    let both = feats(before, choice, Some(other)).into_iter().zip(feats(before, other, None));
    both.take(LESSER).find(|(own, others)| own.1 > others.1).map(|(own, _)| own)
}

/// A move's weightiest feat. Of the lesser ones, any that `other` lacks comes first.
pub(super) fn own(before: &Position, choice: &Choice, other: &Choice) -> Option<Feat> {
    let both = feats(before, choice, None).into_iter().zip(feats(before, other, None)).enumerate();
    let held = both.filter(|(_, (own, _))| own.1 > 0);
    held.min_by_key(|&(index, (own, others))| index >= LESSER && own.1 <= others.1).map(|(_, (own, _))| own)
}

/// Orders moves by their weightiest feat, and is least for one that has none.
pub(super) fn weight(before: &Position, choice: &Choice) -> Option<(Reverse<usize>, u64)> {
    let held = feats(before, choice, None).into_iter().enumerate().find(|(_, (_, value))| *value > 0);
    held.map(|(index, (_, value))| (Reverse(index), value))
}

#[inline(never)]
fn feats(before: &Position, Choice { direction, slid, .. }: &Choice, other: Option<&Choice>) -> [Feat; 14] {
    use MeritKind::*;
    let beaten = |kind| shape::largest_beaten(before, *direction, kind);
    let traded_by_other = other.map_or(0, |it| shape::largest_beaten(before, it.direction, FightKind::Trade));
    let (best, was_best) = (slid.board.largest_plain(), before.board.largest_plain());
    let (merged, pair) = (shape::largest_merged(before, *direction), shape::largest_pair(slid));
    let next_capture = safe_capture(slid);
    let is_new_pair = lines_up(before, *direction, slid);
    let when = |holds: bool, value: u64| value * u64::from(holds);
    let (steps, steps_before) = (steps_to_flag(slid), steps_to_flag(before));
    [
        (Threatens, shape::threat(slid)),
        (Arms, when(steps.is_some() && steps_before.is_none(), best)),
        (if before.rules.prisoners { TakesPrisoner } else { Captures }, beaten(FightKind::Capture)),
        (LinesUp, when(is_new_pair && steps.is_none() && 2 * pair >= before.rules.target(), pair)),
        (ClearsMine, when(mines(slid) < mines(before), 1)),
        (Bombs, beaten(FightKind::Bomb)),
        (Spares, when(beaten(FightKind::Trade) == 0, traded_by_other)),
        (Approaches, when(is_in_line(slid) && !is_in_line(before), best)),
        (Advances, when(steps.is_some() && steps < steps_before, best)),
        (Builds, when(best > was_best, best)),
        (Merges, when(merged >= LEAST_PAIR, merged)),
        (Stalks, when(next_capture > safe_capture(before), next_capture)),
        (LinesUp, when(is_new_pair && pair >= LEAST_PAIR, pair)),
        (Trades, beaten(FightKind::Trade)),
    ]
}

/// Whether a move makes its board's largest pair, and does not just put off merging one.
pub(super) fn lines_up(before: &Position, direction: Direction, slid: &Position) -> bool {
    let pair = shape::largest_pair(slid);
    pair > shape::largest_pair(before) || shape::largest_merged(before, direction) >= pair
}

pub(super) fn mines(position: &Position) -> usize {
    position.board.pieces().iter().filter(|piece| piece.kind == "mine").count()
}

/// The largest enemy that the next move can capture with the flag at home after it, or 0.
#[inline(never)]
pub(super) fn safe_capture(position: &Position) -> u64 {
    let safe = Direction::ALL.into_iter().filter(|&way| position.is_safe(way));
    safe.map(|way| shape::largest_beaten(position, way, FightKind::Capture)).max().unwrap_or(0)
}

/// The rows and columns between the enemy's flag and the nearest tile that is big enough, if there is one.
fn steps_to_flag(position: &Position) -> Option<usize> {
    let flag = position.enemy_flag()?;
    position.flag_takers().iter().map(|cell| cell.0.abs_diff(flag.0) + cell.1.abs_diff(flag.1)).min()
}

/// Whether a tile that is big enough is in the row or the column of the enemy's flag.
fn is_in_line(position: &Position) -> bool {
    let flag = position.enemy_flag();
    position.flag_takers().iter().any(|&(row, column)| flag.is_some_and(|it| it.0 == row || it.1 == column))
}
