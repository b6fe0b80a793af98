//! What a newcomer has practised, and the move that is held back from one.

use super::Saves;
use crate::store::{GUARDED_DEAL, Origin, SHELTERED_DEALS, Skills};
use crate::{Direction, Objective, Rescue, Step};

impl Saves {
    /// What the player has practised.
    pub fn skills(&self) -> &Skills {
        &self.skills
    }

    /// Counts that the player has done this once more.
    pub fn practise(&mut self, name: &str) {
        if !self.skills.is_learnt(name) {
            self.skills = self.store.raise(Skills::of(name, self.skills.times(name) + 1));
        }
    }

    /// Counts what the move that was just made has shown.
    pub(super) fn note_skills(&mut self, step: &Step, was_away: bool, is_first: bool) {
        let rules = self.entry().rules;
        let is_home = rules.guard() && self.game().position().guard().is_none();
        let shown = [
            ("merge", step.gained > 0),
            ("siege", !rules.can_be_won()),
            ("battle", rules.has_enemies()),
            ("rescue", is_home && was_away),
            ("edge", is_home && !was_away && matches!(step.direction, Direction::Right | Direction::Down)),
            (GUARDED_DEAL, is_first && self.is_guarded_deal()),
        ];
        shown.into_iter().filter(|&(_, is_shown)| is_shown).for_each(|(name, _)| self.practise(name));
    }

    fn is_guarded_deal(&self) -> bool {
        let rules = self.entry().rules;
        self.entry().origin == Origin::Dealt && rules.guard() && rules.objective() != Objective::Survival
    }

    /// Whether the player should be asked to repeat this move: it throws the flag away, in one of their first deals.
    pub fn holds_back(&self, direction: Direction) -> bool {
        let deals = self.skills.times(GUARDED_DEAL) + u64::from(self.entry().marks.untouched);
        let is_sheltered = self.is_guarded_deal() && deals <= SHELTERED_DEALS && self.held().is_none();
        is_sheltered && Rescue::is_thrown_away(self.game().position(), direction)
    }
}
