//! The rules that the next deal has.

use super::Saves;
use crate::engine::rules::{FIRST_GOAL, GOALS};
use crate::store::{Best, Entry, Origin};
use crate::{Mode, Rules, Size, Status};

/// The rules of another game like this one. A battle is on ground, unless the player chose one that is not.
fn next_deal(Entry { rules, marks, .. }: &Entry) -> Rules {
    if rules.ground || marks.chose_no_ground { *rules } else { rules.on_ground(true) }
}

impl Saves {
    /// The rules of the latest dealt game. A given board, an import and a level set no rule for later deals.
    pub fn dealt_rules(&self) -> Rules {
        let in_play = Some(self.entry()).filter(|entry| entry.origin.counts()).map(|entry| entry.rules);
        in_play.or(self.seats.dealt).unwrap_or(Rules::of(Mode::Flag, Size::USUAL))
    }

    /// The rules of the deal that follows a game.
    pub(super) fn rules_after(&mut self, entry: &Entry) -> Rules {
        if entry.origin.counts() { next_deal(entry) } else { self.rules_for(entry.rules.mode()) }
    }

    /// A mode's rules on the board that was last dealt. A battle's goal is the next above the flags that have
    /// been taken there without help.
    pub(super) fn rules_for(&mut self, mode: Mode) -> Rules {
        let rules = self.dealt_rules().with_mode(mode);
        if !rules.has_enemies() {
            return rules;
        }
        let is_taken = |&goal: &u8| {
            (0..4).any(|bits| {
                let deal = Rules { goal, ground: bits & 1 > 0, prisoners: bits & 2 > 0, ..rules };
                self.store.raise(Best::new(deal, false)).fastest_win.is_some()
            })
        };
        Rules { goal: GOALS.rev().find(is_taken).map_or(FIRST_GOAL, |goal| goal + 1), ..rules }.dealable()
    }

    /// The rules to offer after a random battle: a higher goal for a win, and a lower one for a loss against a flag
    /// that the player has never taken.
    pub fn other_goal(&self) -> Option<Rules> {
        let Entry { rules, status, origin, ref marks, .. } = *self.entry();
        let goal = match status {
            Status::Won => rules.goal + 1,
            Status::Stuck | Status::Captured if self.career.flag < rules.target() => {
                rules.goal.checked_sub(1)?
            }
            _ => return None,
        };
        let is_offered = origin == Origin::Dealt && marks.challenges.is_empty() && GOALS.contains(&goal);
        is_offered.then_some(Rules { goal, ..next_deal(self.entry()) })
    }
}
