//! What sets a battle's best move apart, where another does as much at first sight.

use super::outlook::Outlook;
use super::{Choice, Grade, MeritKind, feat, shape};
use crate::{Direction, FightKind, Position};
use serde::Serialize;

/// The least difference in the empty cells to come that is worth a mention.
const ROOMIER: f32 = 0.25;
/// Counting more moves ahead, for up to four choices, would keep a hint waiting.
const REACH: u8 = 2;

/// Where several hold, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EdgeKind {
    /// No other move leaves the flag home.
    Shelters,
    /// It merges `value` pairs, and its rivals fewer.
    Merges,
    /// It lines up the capture of an enemy `value`, and they neither make nor line up so large a one.
    Stalks,
    /// It lines up `value` merges for one move. With those that it makes, they have fewer.
    Prepares,
    /// It lines up the clearing of a mine, and they neither clear nor line up one.
    Saps,
    /// Of the two moves away from the headquarters, `value` can't then pull the flag out, and after theirs fewer.
    Covers,
    /// It leads to the most empty cells: on average `value`, after `moves`.
    Clears,
    /// None of those holds, and a rival is about as good.
    Even,
}

/// A checked fact that is true of the best move and of none of its rivals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Edge {
    /// Which fact.
    pub kind: EdgeKind,
    /// The number in it.
    pub value: f32,
    /// The best of its rivals' figures.
    pub against: f32,
    /// The moves that it covers, the first included.
    pub moves: u8,
}

impl Edge {
    /// `choices` holds every legal move, best first, and `merit` is what has been said of that one. Its rivals are
    /// the moves that do as much for the attack, and as well by the flag.
    #[inline(never)]
    pub(super) fn find(before: &Position, choices: &[Choice], merit: MeritKind) -> Option<Self> {
        use EdgeKind::*;
        let is_enough = {
            use MeritKind::*;
            [TakesFlag, OnlyMove, BringsFlagHome, Safest, KeepsFlagHome].contains(&merit)
        };
        let is_wanted = before.rules.has_enemies() && before.rules.spawn() && !is_enough;
        let (best, others) = choices.split_first().filter(|_| is_wanted)?;
        let mut rivals = Vec::from_iter(others.iter().filter(|other| other.slid.away <= best.slid.away));
        if rivals.is_empty() && best.slid.away == 0 {
            return (before.away == 0).then_some(Self::plain(Shelters));
        }
        let weight = feat::weight(before, best);
        rivals.retain(|other| feat::weight(before, other) >= weight);
        let reach = Outlook::reach(before, rivals.iter().map(|it| shape::room(&it.slid)).max()?).min(REACH);
        let found = |(kind, lead): (EdgeKind, f32)| {
            let (value, own) = figures(before, best, kind, reach);
            let against = rivals.iter().map(|it| figures(before, it, kind, reach).1).fold(0.0, f32::max);
            (value > 0.0 && own >= against + lead).then_some(Self { kind, value, against, moves: reach + 1 })
        };
        let leads =
            [(Merges, 1.0), (Stalks, 1.0), (Prepares, 1.0), (Saps, 1.0), (Covers, 1.0), (Clears, ROOMIER)];
        let mut edges = leads.into_iter().filter_map(found).peekable();
        let is_even = rivals.iter().any(|it| Grade::of(before, it, choices).is_right());
        // A merit that already tells the move from its rivals needs no more, unless a rival does more than that.
        let is_outdone = rivals.iter().any(|it| feat::weight(before, it) > weight);
        if edges.peek().is_some_and(|edge| edge.repeats(merit)) && !is_outdone {
            return None;
        }
        edges.find(|edge| !edge.repeats(merit)).or(is_even.then_some(Self::plain(Even)))
    }

    fn plain(kind: EdgeKind) -> Self {
        Self { kind, value: 0.0, against: 0.0, moves: 1 }
    }

    fn repeats(self, merit: MeritKind) -> bool {
        use MeritKind::*;
        match self.kind {
            EdgeKind::Merges => self.value == 1.0 && [Merges, Builds, Arms].contains(&merit),
            EdgeKind::Prepares => self.value == 1.0 && merit == LinesUp,
            kind => kind == EdgeKind::Stalks && merit == Stalks,
        }
    }
}

/// A move's number for this kind of edge, and the figure by which moves are compared for it.
#[inline(never)]
fn figures(
    before: &Position,
    Choice { direction, slid, .. }: &Choice,
    kind: EdgeKind,
    reach: u8,
) -> (f32, f32) {
    let merges = |position: &Position, way| {
        position.journeys(way).iter().filter(|slide| slide.merged.is_some()).count() as f32
    };
    let safe = || Direction::ALL.into_iter().filter(|&way| slid.is_safe(way));
    let alone = |value: f32| (value, value);
    match kind {
        EdgeKind::Merges => alone(merges(before, *direction)),
        EdgeKind::Stalks => {
            let next = feat::safe_capture(slid);
            (next as f32, next.max(shape::largest_beaten(before, *direction, FightKind::Capture)) as f32)
        }
        EdgeKind::Prepares => {
            let next = safe().map(|way| merges(slid, way)).fold(0.0, f32::max);
            (next, next + merges(before, *direction))
        }
        EdgeKind::Clears => alone(Outlook::new(before, slid, reach).room()),
        EdgeKind::Saps => {
            let mut next = safe().filter_map(|way| slid.after_slide(way));
            let is_lined_up = next.any(|next| feat::mines(&next) < feat::mines(slid));
            (is_lined_up.into(), (is_lined_up || feat::mines(slid) < feat::mines(before)).into())
        }
        EdgeKind::Covers => {
            let holds =
                |&way: &Direction| slid.board.flag_is_home() && (slid.is_safe(way) || !slid.allows(way));
            alone([Direction::Right, Direction::Down].into_iter().filter(holds).count() as f32)
        }
        EdgeKind::Shelters | EdgeKind::Even => alone(0.0),
    }
}
