//! What a good move does.

use super::choice::may_return_at_once;
use super::{Choice, shape};
use crate::{FightKind, Position};
use serde::Serialize;

/// A fact about a move. Where several hold, the first listed is given.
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
    /// It ends the flag's absence.
    BringsFlagHome,
    /// No other move is legal.
    OnlyMove,
    /// It lines up a `value` that can take the enemy's flag, unless a new piece lands between.
    Threatens,
    /// It captures an enemy `value`, and no larger one.
    Captures,
    /// It trades a `value` for an enemy of that rank.
    Trades,
    /// It blows up an enemy `value`.
    Bombs,
    /// It leaves a way home for the flag, which stays away for now.
    LeavesWayHome,
    /// Every other move is likelier to lose within the horizon.
    Safest,
    /// It puts the largest tile, `value`, in a corner.
    TakesCorner,
    /// It keeps the flag home, and some other move would not.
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
}

impl Merit {
    /// `choices` holds every legal move, this one too.
    pub(super) fn find(before: &Position, choice: &Choice, choices: &[Choice]) -> Self {
        use MeritKind::*;
        let slid = &choice.slid;
        let others = || choices.iter().filter(|other| other.direction != choice.direction);
        let (merged, pair) = (shape::largest_merged(before, choice.direction), shape::largest_pair(slid));
        let (largest, cornered) =
            (slid.board.largest_plain(), !before.rules.guard && shape::largest_is_anchored(slid));
        let beaten = |kind| shape::largest_beaten(before, choice.direction, kind);
        let counted = |kind, value| (kind, value, value > 0);
        let facts = [
            (TakesFlag, 0, shape::takes_flag(slid)),
            counted(WinsIn, choice.wins_in().unwrap_or(0)),
            (Wins, before.rules.target(), shape::wins(before, slid)),
            (BringsFlagHome, 0, before.away > 0 && slid.away == 0),
            (OnlyMove, 0, choices.len() == 1),
            counted(Threatens, shape::threat(slid)),
            counted(Captures, beaten(FightKind::Capture)),
            counted(Trades, beaten(FightKind::Trade)),
            counted(Bombs, beaten(FightKind::Bomb)),
            // In a battle, the flag may be saved only by a win.
            (
                LeavesWayHome,
                0,
                slid.away > 0
                    && !choice.loses_flag
                    && (!before.rules.has_enemies() || may_return_at_once(slid)),
            ),
            (Safest, 0, others().all(|other| other.risk >= choice.risk + 0.01)),
            (TakesCorner, largest, cornered && !shape::largest_is_anchored(before)),
            (KeepsFlagHome, 0, slid.away == 0 && others().any(|other| other.slid.away > 0)),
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
        Self { kind, value }
    }
}
