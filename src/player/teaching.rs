//! A newcomer: what they have practised, the move that is held back from them, and what they are led to next.

use super::Saves;
use crate::campaign::Level;
use crate::engine::named::named;
use crate::error::Result;
use crate::store::Skills;
use crate::{Direction, Mode, Position, Rescue, Step};

/// Whoever has made this tile with a flag to guard knows how to guard it.
const VETERANS_TILE: u64 = 256;

named! {
    /// The next good thing for a player who has never fought.
    pub enum Lead {
        /// The tiny levels that teach Battle.
        Lessons = "lessons",
        /// A first battle.
        Battle = "battle",
    }
}

/// How the guarding of the flag is going in this visit.
#[derive(Default)]
pub(super) struct Watch {
    /// The moves that were held back in the latest position to have any.
    held: Vec<(Position, Direction)>,
    /// How often in a row the flag has been brought home with no slip.
    rescues: u64,
    /// Whether a move was held back, or a way home passed over, since it last came home.
    has_slipped: bool,
}

impl Saves {
    /// What the player has practised.
    pub fn skills(&self) -> &Skills {
        &self.skills
    }

    /// Counts that the player has done this once more.
    pub fn practise(&mut self, name: &str) {
        self.raise_skill(name, self.skills.times(name) + 1);
    }

    fn raise_skill(&mut self, name: &str, times: u64) {
        if !self.skills.is_learnt(name) && times > self.skills.times(name) {
            self.skills = self.store.raise(Skills::of(name, times));
        }
    }

    /// Counts what the move that was just made has shown. Swiping at random brings the flag home too, so only
    /// rescues in a row count.
    pub(super) fn note_skills(&mut self, step: &Step, before: &Position) {
        let (rules, was_away) = (self.entry().rules, before.guard().is_some());
        let is_home = rules.guard() && self.game().position().guard().is_none();
        let shown = [
            ("merge", step.gained > 0),
            ("siege", !rules.can_be_won()),
            ("battle", rules.has_enemies() && !self.entry().is_exercise()),
            ("edge", is_home && !was_away && matches!(step.direction, Direction::Right | Direction::Down)),
        ];
        shown.into_iter().filter(|&(_, is_shown)| is_shown).for_each(|(name, _)| self.practise(name));

        let watch = &mut self.watch;
        watch.has_slipped |= was_away && !is_home && before.ways_home().next().is_some();
        if was_away && is_home {
            watch.rescues = if std::mem::take(&mut watch.has_slipped) { 0 } else { watch.rescues + 1 };
            self.raise_skill("rescue", self.watch.rescues);
        }
    }

    /// Holds back a move that risks the flag, once, until the player has shown that they can guard it. Returns the
    /// better move. It is no assistance, since it knows no more than the advice for a flag that is out.
    pub fn hold_back(&mut self, direction: Direction) -> Option<Direction> {
        let knows_the_game = self.skills.is_learnt("rescue") || self.best().top_tile >= VETERANS_TILE;
        let is_sheltered = self.entry().rules.guard() && self.entry().rules.spawn() && self.can_advise();
        if knows_the_game || !is_sheltered {
            return None;
        }
        let attempt = (self.game().position().clone(), direction);
        self.watch.held.retain(|(position, _)| *position == attempt.0);
        let better =
            Rescue::instead_of(&attempt.0, direction).filter(|_| !self.watch.held.contains(&attempt))?;
        self.watch.held.push(attempt);
        self.watch.has_slipped = true;
        Some(better)
    }

    fn next_lesson(&mut self) -> Option<Level> {
        let mut lessons =
            Level::all().ok()?.into_iter().filter(|level| level.teaches.contains(&Mode::Battle));
        lessons.find(|level| self.progress(level).stars.stars == 0)
    }

    /// What to offer next, until the player has fought a battle.
    pub fn lead(&mut self) -> Option<Lead> {
        let has_fought = self.skills.is_learnt("battle") || self.career.flag > 0;
        (!has_fought).then(|| if self.next_lesson().is_some() { Lead::Lessons } else { Lead::Battle })
    }

    /// Puts that in play.
    pub fn follow_lead(&mut self) -> Result<()> {
        match self.next_lesson() {
            Some(level) => self.start_level(&level.id, Some(Mode::Battle)),
            None => self.choose_mode(Mode::Battle),
        }
    }
}
