//! A puzzle's tries and hints, and what the level in play earns.

use super::{Held, Saves};
use crate::Status;
use crate::campaign::Series;
use crate::daily::Medal;
use crate::engine::named::named;
use crate::format::envelope::checksum;
use crate::store::{Ending, Stars};

named! {
    /// What a hint would now cost in a puzzle.
    pub enum HintCost {
        /// The third star of this start.
        Star = "star",
        /// A daily's gold and silver.
        Medal = "medal",
        /// A drill, which is then missed.
        Drill = "drill",
    }
}

impl Saves {
    /// What the level or the linked puzzle in play has earned.
    pub fn stars(&self) -> &Stars {
        &self.stars
    }

    /// Reads that, with the stars of the attempt as it stands. A linked puzzle goes by its board.
    pub(super) fn enter_stars(&mut self) {
        let (is_helped, moves) = (self.entry().assisted, self.entry().moves);
        let earned = match self.level() {
            Some(level) if self.held() == Some(Held::Won) => {
                let (stars, fewest) = (level.task.stars(moves, is_helped), (!is_helped).then_some(moves));
                Stars { stars, fewest, ..Stars::new(&level.id) }
            }
            Some(level) => Stars::new(&level.id),
            None if self.is_puzzle() => {
                Stars::new(&format!("linked-{}", checksum(self.game().options().as_bytes())))
            }
            None => return,
        };
        self.stars = self.store.raise(earned);
    }

    fn is_puzzle(&self) -> bool {
        self.entry().is_exercise() && !self.entry().rules.spawn()
    }

    fn has_ended(&self) -> bool {
        self.entry().won || self.entry().status != Status::Playing
    }

    /// In a puzzle, which try this is. After a win or a loss it is the one that has ended.
    pub fn this_try(&self) -> Option<usize> {
        self.is_puzzle().then(|| (self.stars.tries.len() + usize::from(!self.has_ended())).max(1))
    }

    fn enter(&mut self, ending: Option<Ending>) {
        if !self.is_puzzle() {
            return;
        }
        self.enter_stars();
        let mut stars = self.stars.clone();
        stars.enter(ending, self.clock.now());
        if let Some(Series::Daily(date)) = self.level().map(|level| level.series) {
            stars.is_in_time |= self.entry().won && date.is_in_time(self.today());
        }
        self.stars = self.store.raise(stars);
    }

    /// A move belongs to a try, and a win or a loss ends that.
    pub(super) fn note_move(&mut self) {
        self.current.edit().marks.is_between_tries = false;
        if self.has_ended() {
            self.end_try();
        }
    }

    /// Ends the try that is under way, if a move has been made in it.
    pub(super) fn end_try(&mut self) {
        let (entry, par) = (self.entry(), self.level().and_then(|level| level.task.par()));
        if self.is_puzzle() && entry.moves > 0 && !entry.marks.is_between_tries {
            let win = if par == Some(entry.moves) { Ending::Par } else { Ending::Won };
            let ending = if entry.won { win } else { Ending::GivenUp };
            // The campaign's stars forgive a hint on an earlier try, and a daily and a drill don't.
            let is_rated = self.level().is_some_and(|level| level.series != Series::Campaign);
            self.current.edit().assisted |= ending != Ending::GivenUp && is_rated && self.stars.is_capped();
            self.enter(Some(ending));
            self.current.edit().marks.is_between_tries = true;
        }
    }

    pub(super) fn note_hint(&mut self) {
        self.enter(None);
    }

    /// What a hint would cost now. It stands beside the button, and is not asked about.
    pub fn hint_cost(&self) -> Option<HintCost> {
        let (level, stars) = (self.level().filter(|_| self.is_puzzle() && self.can_advise())?, &self.stars);
        match level.series {
            Series::Campaign => (!self.entry().assisted && stars.stars < 3).then_some(HintCost::Star),
            Series::Daily(_) => {
                (!stars.is_helped && stars.medal < Some(Medal::Silver)).then_some(HintCost::Medal)
            }
            Series::Drill => stars.is_solved().is_none().then_some(HintCost::Drill),
        }
    }

    /// Whether to offer a level's shortest win to watch: after a longer one, after a try at a past daily, and
    /// in a drill that is missed.
    pub fn may_watch(&self) -> bool {
        match self.level().and_then(|level| Some((level.series, level.task.par()?))) {
            Some((_, par)) if self.entry().won => self.entry().moves > par,
            Some((Series::Daily(date), _)) => date < self.today() && self.stars.is_solved().is_some(),
            Some((Series::Drill, _)) => self.stars.is_solved() == Some(false),
            _ => false,
        }
    }

    /// Notes that the player watches the puzzle won. That gives up the try, and is a hint to whatever they
    /// play from this start and the next. It takes nothing from a win that is on the board.
    pub fn watch(&mut self) {
        self.change_board(|saves| {
            saves.is_puzzle().then(|| {
                let entry = saves.current.edit();
                (entry.assisted, entry.marks.has_watched) = (entry.assisted || !entry.won, true);
                saves.note_hint();
                saves.end_try();
            })
        });
    }
}
