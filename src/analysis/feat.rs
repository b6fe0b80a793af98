//! What a move does for the attack in a battle.

use super::outlook::{Outlook, RANKS};
use super::{Choice, MeritKind, shape};
use crate::{Direction, FightKind, Position};

/// Smaller pairs come and go too fast to be a reason.
const LEAST_PAIR: u64 = 8;
/// How much likelier a tile must be after one move than after another, for that move to have set it up.
const LIKELIER: f32 = 0.3;

/// The weightiest feat of `choice` that `other` lacks, with its number. With no other, any feat of its own.
#[inline(never)]
pub(super) fn beside(before: &Position, choice: &Choice, other: Option<&Choice>) -> Option<(MeritKind, u64)> {
    let others = other.map(|other| feats(before, other, None));
    let own = feats(before, choice, other).into_iter().enumerate();
    own.filter(|&(index, (_, value))| value > others.map_or(0, |others| others[index].1))
        .map(|it| it.1)
        .next()
}

/// Each feat with its number, which is 0 where the move has no such feat.
#[inline(never)]
fn feats(
    before: &Position,
    Choice { direction, slid, .. }: &Choice,
    other: Option<&Choice>,
) -> [(MeritKind, u64); 12] {
    use MeritKind::*;
    let beaten = |kind| shape::largest_beaten(before, *direction, kind);
    let traded_by_other = other.map_or(0, |it| shape::largest_beaten(before, it.direction, FightKind::Trade));
    let next_capture = Direction::ALL.map(|way| shape::largest_beaten(slid, way, FightKind::Capture));
    let (best, was_best) = (slid.board.largest_plain(), before.board.largest_plain());
    let (merged, pair) = (shape::largest_merged(before, *direction), shape::largest_pair(slid));
    let is_armed = |position: &Position| !position.flag_takers().is_empty();
    let mines = |position: &Position| position.board.pieces().iter().filter(|it| it.kind == "mine").count();
    let when = |holds: bool, value: u64| value * u64::from(holds);
    [
        (Threatens, shape::threat(slid)),
        (Arms, when(is_armed(slid) && !is_armed(before), best)),
        (if before.rules.prisoners { TakesPrisoner } else { Captures }, beaten(FightKind::Capture)),
        (ClearsMine, when(mines(slid) < mines(before), 1)),
        (Bombs, beaten(FightKind::Bomb)),
        (Spares, when(beaten(FightKind::Trade) == 0, traded_by_other)),
        (Approaches, when(is_in_line(slid) && !is_in_line(before), best)),
        (Builds, when(best > was_best, best)),
        (Trades, beaten(FightKind::Trade)),
        (Merges, when(merged >= LEAST_PAIR, merged)),
        (Stalks, next_capture.into_iter().max().unwrap_or(0)),
        (LinesUp, when(pair >= LEAST_PAIR, pair)),
    ]
}

/// Whether a tile that is big enough is in the row or the column of the enemy's flag.
fn is_in_line(position: &Position) -> bool {
    let flag = position.enemy_flag();
    position.flag_takers().iter().any(|&(row, column)| flag.is_some_and(|it| it.0 == row || it.1 == column))
}

/// The largest tile that is much likelier to be made in the next few moves after `choice` than after `other`, or 0.
#[inline(never)]
pub(super) fn set_up(before: &Position, choice: &Choice, other: &Choice) -> u64 {
    let reach = Outlook::reach(before, shape::room(&choice.slid).max(shape::room(&other.slid)));
    let [own, others] = [choice, other].map(|it| Outlook::new(before, &it.slid, reach));
    let is_likelier = |&rank: &usize| own.makes(rank) >= others.makes(rank) + LIKELIER;
    (LEAST_PAIR.ilog2() as usize + 1..RANKS).rfind(is_likelier).map_or(0, |rank| 1 << rank)
}
