//! What a good move does.

use super::choice::may_return_at_once;
use super::{Choice, feat, shape};
use crate::Position;
use serde::Serialize;

/// A fact about a move. Where several hold, the first listed is given, but in a battle one that the next best
/// move lacks comes before one that both have, and merges come before the flag's staying home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MeritKind {
    /// It takes the enemy's flag.
    TakesFlag,
    /// It starts a puzzle's win in `value` moves, and no shorter one.
    WinsIn,
    /// It makes the target, `value`.
    Wins,
    /// No other move is legal.
    OnlyMove,
    /// It lines up a `value` that can take the enemy's flag, unless a new piece lands between.
    Threatens,
    /// It makes the first tile, `value`, that is big enough for the enemy's flag.
    Arms,
    /// It captures an enemy `value`, and no larger one.
    Captures,
    /// The same, where that enemy changes sides.
    TakesPrisoner,
    /// It clears a mine.
    ClearsMine,
    /// It blows up an enemy `value`.
    Bombs,
    /// It makes no trade, where the next best move trades a `value`.
    Spares,
    /// It brings a `value` that is big enough into the row or the column of the enemy's flag.
    Approaches,
    /// It brings such a tile nearer to that flag.
    Advances,
    /// It makes a `value`, which is the player's best tile so far.
    Builds,
    /// It trades a `value` for an enemy of that rank.
    Trades,
    /// It lines up the capture of an enemy `value`, unless a new piece lands between.
    Stalks,
    /// It ends the flag's absence.
    BringsFlagHome,
    /// It leaves a way home for the flag, which stays away for now.
    LeavesWayHome,
    /// Every other move is likelier to lose within the horizon.
    Safest,
    /// It puts the largest tile, `value`, in a corner.
    TakesCorner,
    /// It keeps the flag home, and some other move would not. In a battle, no other would.
    KeepsFlagHome,
    /// It keeps the largest tile, `value`, in a corner, and some other move would not.
    KeepsCorner,
    /// It merges two `value`s, and no larger pair.
    Merges,
    /// It lines up two `value`s to merge next.
    LinesUp,
    /// It merges nothing, and leaves `value` empty cells.
    Waits,
}

/// A checked fact in a move's favour.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Merit {
    /// Which fact.
    pub kind: MeritKind,
    /// The number in it, or 0.
    pub value: u64,
    /// Whether it also ends the flag's absence, if that is not the fact.
    pub homecoming: bool,
    /// Whether it takes the flag out, in a battle in which pieces land.
    pub sortie: bool,
}

impl Merit {
    /// `choices` holds every legal move, this one too.
    pub(super) fn find(before: &Position, choice: &Choice, choices: &[Choice]) -> Self {
        use MeritKind::*;
        let slid = &choice.slid;
        let others = || choices.iter().filter(|other| other.direction != choice.direction);
        let (merged, pair) = (shape::largest_merged(before, choice.direction), shape::largest_pair(slid));
        let (is_battle, next) = (before.rules.has_enemies(), others().next());
        let is_news = !is_battle || feat::lines_up(before, choice.direction, slid);
        let pair = if is_news { pair } else { 0 };
        let (largest, cornered) =
            (slid.board.largest_plain(), !before.rules.guard && shape::largest_is_anchored(slid));
        let feat = |find: fn(&Position, &Choice, &Choice) -> Option<(MeritKind, u64)>| {
            let found = next.filter(|_| is_battle).and_then(|next| find(before, choice, next));
            found.map_or((Waits, 0, false), |(kind, value)| (kind, value, true))
        };
        let comes_home = before.away > 0 && slid.away == 0;
        let is_safest = others().all(|other| other.risk >= choice.risk + 0.01);
        let leaves = |other: &Choice| other.slid.away > 0;
        let is_shelter = if is_battle { others().all(leaves) } else { others().any(leaves) };
        let counted = |kind, value| (kind, value, value > 0);
        let facts = [
            (TakesFlag, 0, shape::takes_flag(slid)),
            counted(WinsIn, choice.wins_in().unwrap_or(0)),
            (Wins, before.rules.target(), shape::wins(before, slid)),
            (BringsFlagHome, 0, comes_home && next.is_none()),
            (OnlyMove, 0, next.is_none()),
            feat(feat::beside),
            (BringsFlagHome, 0, comes_home),
            (Safest, 0, is_battle && is_safest),
            feat(feat::own),
            // In a battle, the flag may be saved only by a win.
            (
                LeavesWayHome,
                0,
                slid.away > 0
                    && !choice.loses_flag
                    && (!is_battle || (before.away > 0 && may_return_at_once(slid))),
            ),
            (Safest, 0, is_safest),
            (Merges, merged, is_battle && merged > 0),
            (LinesUp, pair, is_battle && pair > 0),
            (TakesCorner, largest, cornered && !shape::largest_is_anchored(before)),
            (KeepsFlagHome, 0, slid.away == 0 && is_shelter),
            (
                KeepsCorner,
                largest,
                cornered
                    && largest == before.board.largest_plain()
                    && others().any(|other| !shape::largest_is_anchored(&other.slid)),
            ),
            counted(Merges, merged),
            counted(LinesUp, pair),
        ];
        let found = facts.into_iter().find(|&(.., holds)| holds);
        let (kind, value, _) = found.unwrap_or((Waits, shape::room(slid).into(), true));
        let homecoming = comes_home && ![TakesFlag, WinsIn, Wins, BringsFlagHome].contains(&kind);
        Self {
            kind,
            value,
            homecoming,
            sortie: is_battle && before.rules.spawn() && before.away < slid.away.min(1),
        }
    }
}
