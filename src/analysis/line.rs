//! The legal moves of a position, each with what can be proved of it.

use super::{Risks, spawns};
use crate::coach::battle::Prospect;
use crate::coach::grid_cost;
use crate::{Direction, Position, Rescue, Status};

/// The positions that the exact count of risks may visit, on the scale of the coach's fast model.
const RISK_NODES: u32 = 100_000;

/// One legal move.
pub struct Line {
    /// The move.
    pub direction: Direction,
    /// The position after the slide, before the new tile.
    pub slid: Position,
    /// The chance of losing within `horizon` moves.
    pub risk: f32,
    /// The same for every line of a position.
    pub horizon: u8,
    /// Whether no line of play can then bring the flag home in time.
    pub loses_flag: bool,
    /// In a battle's hint, what the coach expects of it.
    pub prospect: Option<Prospect>,
}

impl Line {
    /// One for each legal move.
    pub fn all(position: &Position) -> Vec<Self> {
        let risks = Risks::new(position, RISK_NODES / grid_cost(position));
        let leaves_hope =
            |way| position.after_slide(way).is_some_and(|slid| slid.away == 0 || may_return_at_once(&slid));
        let flag_is_lost = !Direction::ALL.into_iter().any(leaves_hope)
            && Rescue::find(position).is_some_and(|rescue| rescue.direction.is_none());
        let line = |direction| {
            let (slid, risk) = (position.after_slide(direction)?, risks.chance(direction)?);
            let loses_flag = flag_is_lost
                || slid.status() == Status::Captured
                || (!may_return_at_once(&slid) && Rescue::is_thrown_away(position, direction));
            Some(Self { direction, slid, risk, horizon: risks.horizon, loses_flag, prospect: None })
        };
        Direction::ALL.into_iter().filter_map(line).collect()
    }

    /// Whether the game is then certain to be lost.
    pub fn is_lost(&self) -> bool {
        self.loses_flag || self.risk == 1.0
    }

    /// In a puzzle, the length of the shortest win that starts with this move, if one is proved.
    pub fn wins_in(&self) -> Option<u64> {
        self.prospect?.wins_in()
    }

    /// Whether it leaves a puzzle that is proved to have no win.
    pub fn is_hopeless(&self) -> bool {
        self.prospect.is_some_and(Prospect::is_hopeless)
    }
}

/// Settles most moves without the rescue's full search, which is slow on a large board.
pub(super) fn may_return_at_once(slid: &Position) -> bool {
    spawns(slid).any(|(next, _)| next.ways_home().next().is_some())
}
