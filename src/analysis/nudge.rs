//! A puzzle's first step of help: the idea of its shortest win, with no move named.

use crate::coach::{Coach, NoCoach, Solution};
use crate::{Direction, FightKind, Position};
use serde::Serialize;
use std::cmp::Reverse;

/// The shortest win that hints follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ShortestWin {
    /// Its moves, of which the last takes the enemy's flag.
    pub moves: Vec<Direction>,
}

impl ShortestWin {
    /// `None` unless this is a puzzle that is still to be won, and the solver can win it.
    pub fn new(coach: &mut Coach, position: &Position) -> Result<Option<Self>, NoCoach> {
        let (mut position, mut moves) = (position.clone(), Vec::new());
        while let Some(Solution::Won { direction, .. }) = coach.solve(&position)? {
            position.slide(direction, None);
            moves.push(direction);
        }
        Ok((!moves.is_empty()).then_some(Self { moves }))
    }
}

/// A fact about that win. What its last move merges or fights on the side is left out. Where several facts
/// hold, the first listed is given, with the largest value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NudgeKind {
    /// It is one move.
    Finish,
    /// It trades a `value`.
    Trade,
    /// It captures an enemy `value`, which no tile outranks yet.
    Outgrow,
    /// It spends a bomb on a mine.
    Blast,
    /// It spends a bomb on an enemy `value`.
    Bomb,
    /// It clears a mine with a 2.
    Sapper,
    /// Its next move merges and fights nothing, though another would.
    Wait,
    /// It passes up a fight with an enemy `value`, and leaves all of those standing.
    Spare,
    /// It brings the flag home, which may have yet to leave.
    ComeHome,
    /// The flag is away, and it takes the enemy's without coming home first.
    StayOut,
    /// It captures an enemy `value`.
    Capture,
    /// It makes a `value`.
    Merge,
    /// It merges and fights nothing, and a `value` takes the enemy's flag.
    LineUp,
}

/// The idea of a puzzle's position. It names no cell or direction, so it is true of the board mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Nudge {
    /// Which idea.
    pub kind: NudgeKind,
    /// The number that its kind speaks of, or 0.
    pub value: u64,
}

impl Nudge {
    /// `None` where there is no [`ShortestWin`].
    pub fn new(coach: &mut Coach, start: &Position) -> Result<Option<Self>, NoCoach> {
        use NudgeKind::*;
        let Some(ShortestWin { moves }) = ShortestWin::new(coach, start)? else { return Ok(None) };
        let (mut position, best) = (start.clone(), start.board.largest_plain());
        let (mut facts, mut offered, mut fallen) = (Vec::new(), 0, 0);
        for (made, &direction) in moves.iter().enumerate() {
            let deeds = Direction::ALL.map(|way| deeds(&position, way, best));
            let (done, was_away) = (&deeds[direction as usize], position.away > 0);
            position.slide(direction, None);
            fallen |= enemies(done);
            if position.won {
                facts.extend(done.iter().filter(|deed| deed.kind == LineUp));
                break;
            }
            offered |= deeds.iter().fold(0, |all, other| all | enemies(other));
            facts.extend(done);
            let waits = made == 0 && done.is_empty() && deeds.iter().any(|other| !other.is_empty());
            facts.extend(waits.then_some(Self { kind: Wait, value: 0 }));
            facts.extend((was_away && position.away == 0).then_some(Self { kind: ComeHome, value: 0 }));
        }
        facts.extend((moves.len() == 1).then_some(Self { kind: Finish, value: 0 }));
        facts.extend((offered & !fallen).checked_ilog2().map(|rank| Self { kind: Spare, value: 1 << rank }));
        // `ComeHome` comes first, so this is given only where it is true.
        facts.extend((start.away > 0).then_some(Self { kind: StayOut, value: 0 }));
        Ok(facts.into_iter().min_by_key(|fact| (fact.kind, Reverse(fact.value))))
    }
}

/// The merges and fights of a move, in a puzzle whose largest tile is now `best`.
#[inline(never)]
fn deeds(position: &Position, direction: Direction, best: u64) -> Vec<Nudge> {
    let mut deeds = Vec::new();
    for slide in position.journeys(direction) {
        deeds.extend(slide.merged.map(|made| Nudge { kind: NudgeKind::Merge, value: made.value() }));
        let Some(fight) = slide.fight else { continue };
        let value = fight.beaten.map_or(0, |enemy| enemy.value());
        let (kind, value) = match fight.kind {
            FightKind::Capture if value >= best => (NudgeKind::Outgrow, value),
            FightKind::Capture => (NudgeKind::Capture, value),
            FightKind::Trade => (NudgeKind::Trade, value),
            FightKind::Mine => (NudgeKind::Sapper, 0),
            FightKind::Bomb if value == 0 => (NudgeKind::Blast, 0),
            FightKind::Bomb => (NudgeKind::Bomb, value),
            // Their flag. The coach gives no advice on any other piece.
            _ => (NudgeKind::LineUp, fight.winner.map_or(0, |tile| tile.value())),
        };
        deeds.push(Nudge { kind, value });
    }
    deeds
}

/// The numbers of the enemies that fall, as bits.
fn enemies(deeds: &[Nudge]) -> u64 {
    let fights = deeds.iter().filter(|deed| !matches!(deed.kind, NudgeKind::Merge | NudgeKind::LineUp));
    fights.fold(0, |bits, fight| bits | fight.value)
}
