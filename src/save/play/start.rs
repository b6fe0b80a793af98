//! The ways to put another game in play.

use super::{InPlay, Saves};
use crate::engine::game::Start;
use crate::engine::rules::{FIRST_GOAL, GOALS};
use crate::engine::setup::Setup;
use crate::error::{ErrorKind, Result};
use crate::format::keys::Word;
use crate::format::link::{Challenge, Link, Target};
use crate::save::bests::Best;
use crate::save::clock::Clock;
use crate::save::entry::{Entry, Origin};
use crate::save::extras::Shelf;
use crate::save::saved_game::{Arrival, SavedGame};
use crate::save::seats::seat_of;
use crate::save::store::game_key;
use crate::save::value::Value;
use crate::{Game, Mode, Rules, Status};

pub(super) fn deal(rules: Rules, escort: bool, clock: Clock) -> Result<InPlay> {
    let game = Game::restore(Setup::dealt(rules.dealable().with_escort(escort), None).into(), &[])?;
    InPlay::new(game, Origin::Dealt, clock)
}

impl Saves {
    /// Puts a game in play. The one that was there waits in its seat, or leaves for the archive.
    pub(super) fn switch_to(&mut self, next: InPlay) {
        let old = std::mem::replace(&mut self.current, next).entry().clone();
        (self.revision, self.has_acted, self.new_challenge) = (self.revision + 1, true, None);
        self.read_achievements();
        self.note_best_before();
        let mut seats = self.seats.clone();
        seats.put_in_play(&self.entry().id);
        seats.take_back(&old);
        self.change_seats(seats);
        // If the seats were refused, storage still has the old game in play.
        if old.extras.untouched && old.id != self.entry().id && !self.store.has_refused() {
            self.store.remove(&game_key(&old.id));
        }
    }

    /// Starts the game that an option text or a link's fragment describes. A daily or a challenge
    /// that has an unfinished attempt resumes that. On an error nothing changes.
    pub fn start(&mut self, text: &str) -> Result<()> {
        let Link { fragment, target, challenge, warnings, leaves_escort_open, .. } = Link::parse(text)?;
        self.change(|saves, _| {
            match target {
                Target::Record(game) => {
                    saves.open_saved(InPlay::brought(game, Origin::Imported, saves.clock)?)?
                }
                Target::Setup(setup) if leaves_escort_open => saves.deal(setup.rules())?,
                Target::Setup(setup) => saves.begin(setup, challenge.as_slice())?,
                // A level is played beside the game in play, which stays as it is.
                Target::Level(_) => {}
            }
            saves.new_challenge = challenge.map(|_| fragment);
            warnings.into_iter().for_each(|warning| saves.store.tell(warning));
            Ok(())
        })
    }

    /// The challenge's link that has been opened since this was last asked, if its game is still in play.
    pub fn take_new_challenge(&mut self) -> Option<String> {
        self.new_challenge.take()
    }

    fn begin(&mut self, setup: Setup, challenges: &[Challenge]) -> Result<()> {
        let origin = match (setup.board(), &setup.seed) {
            (Some(_), _) => Origin::Given,
            (_, Some(_)) => Origin::Seeded,
            _ => Origin::Dealt,
        };
        let mut next = InPlay::new(Game::restore(Start::from(setup), &[])?, origin, self.clock)?;
        let is_attempt = !challenges.is_empty() || next.entry().daily().is_some();
        let (has_no_move, mut earlier) = (self.game().moves().is_empty(), Vec::new());
        if has_no_move && is_attempt && self.game().start() == next.game().start() {
            earlier = self.entry().extras.challenges.clone();
        }
        let (ours, theirs) = (&self.game().start().setup, &next.game().start().setup);
        let is_same = (ours.rules(), ours.board()) == (theirs.rules(), theirs.board());
        if has_no_move && is_same && self.entry().origin == Origin::Given {
            // One position that is opened twice is listed once.
            let entry = next.edit();
            (entry.id, entry.extras.lineage) = (self.entry().id.clone(), self.entry().extras.lineage.clone());
            next.edit();
        }
        if !(is_attempt && self.resume_attempt(next.entry(), next.game().start())) {
            self.switch_to(next);
        }
        self.take_up(&earlier);
        self.take_up(challenges);
        Ok(())
    }

    /// Adds challenges to the game in play. The first is the latest.
    pub(super) fn take_up(&mut self, challenges: &[Challenge]) {
        challenges.iter().rev().for_each(|&challenge| self.current.edit().extras.take_up(challenge));
    }

    /// Returns whether an unfinished game on the tiles of this deal is now in play.
    pub(super) fn resume_attempt(&mut self, deal: &Entry, start: &Start) -> bool {
        if let Some(date) = deal.daily() {
            return self
                .unfinished_attempt(date, deal.rules.mode())
                .is_some_and(|id| self.resume_seated(&id).is_ok());
        }
        let is_under_way = |game: &InPlay| {
            let Entry { status, origin, moves, .. } = *game.entry();
            status == Status::Playing
                && origin != Origin::Imported
                && moves > 0
                && game.game().start() == start
        };
        let waiting = self.seats.waiting_in(deal.rules.mode().word()).map(str::to_owned);
        is_under_way(&self.current)
            || waiting.is_some_and(|id| {
                self.load(&id).is_ok_and(|game| is_under_way(&game)) && self.resume_seated(&id).is_ok()
            })
    }

    fn resume_seated(&mut self, id: &str) -> Result<()> {
        if id != self.entry().id {
            let next = self.load(id)?;
            if next.entry().extras.shelf != Shelf::Kept {
                return Err(ErrorKind::GameGone.error());
            }
            self.switch_to(next);
        }
        Ok(())
    }

    /// Puts a game in play, or whichever later copy of it is here.
    fn open_saved(&mut self, saved: SavedGame) -> Result<()> {
        // If the one here went another way, it is that one which forks: the same file then always finds its game.
        if let Ok(Some(mut here)) = self.store.read::<SavedGame>(&saved.key())
            && here.compare(&saved) == Arrival::Forked
        {
            here.fork();
            self.store.merge_game(here);
            self.store.put(saved.item());
        }
        let id = self.store.merge_game(saved).entry.id;
        self.follow_storage();
        self.resume_seated(&id)
    }

    fn deal(&mut self, rules: Rules) -> Result<()> {
        deal(rules, self.escort, self.clock).map(|next| self.switch_to(next))
    }

    /// A random deal with the rules in play.
    pub fn new_game(&mut self) -> Result<()> {
        self.change(|saves, _| saves.deal(saves.entry().rules))
    }

    /// The same start again if it was chosen or is a challenge. After a random deal, another.
    pub fn try_again(&mut self) -> Result<()> {
        self.change(|saves, _| {
            let challenges = saves.entry().extras.challenges.clone();
            match saves.entry().origin {
                Origin::Dealt | Origin::Carried if challenges.is_empty() => saves.deal(saves.entry().rules),
                _ => saves.begin(saves.game().start().setup.clone(), &challenges),
            }
        })
    }

    /// Brings back the unfinished game of a mode that was left last, or else deals one. Dailies and
    /// imports have their own ways back, so they are left even for their own mode.
    pub fn choose_mode(&mut self, mode: Mode) -> Result<()> {
        self.change(|saves, _| {
            let waiting = saves.seats.waiting_in(mode.word()).map(str::to_owned);
            let is_there = seat_of(saves.entry()).as_deref() == Some(mode.word());
            if is_there || waiting.is_some_and(|id| saves.resume_seated(&id).is_ok()) {
                return Ok(());
            }
            let rules = saves.with_latest_goal(saves.entry().rules.with_mode(mode));
            saves.deal(rules)
        })
    }

    /// A battle gets the highest goal that has been played or earned on its board, or else a first battle's.
    fn with_latest_goal(&mut self, rules: Rules) -> Rules {
        if !rules.has_enemies() {
            return rules;
        }
        let mut best = |goal, assisted| self.store.raise(Best::new(Rules { goal, ..rules }, assisted));
        let goal = GOALS.rev().find(|&goal| {
            let is_earned = goal > *GOALS.start() && best(goal - 1, false).fastest_win.is_some();
            is_earned || best(goal, false).moves > 0 || best(goal, true).moves > 0
        });
        Rules { goal: goal.unwrap_or(FIRST_GOAL), ..rules }
    }

    /// A random battle on the board in play, with a goal so many steps higher or lower, as far as there is one.
    pub fn change_goal(&mut self, steps: i8) -> Result<()> {
        self.change(|saves, _| {
            let rules = saves.entry().rules;
            saves.deal(Rules {
                goal: rules.goal.saturating_add_signed(steps),
                ..rules.with_mode(Mode::Battle)
            })
        })
    }

    /// Puts a saved game back in play, given its text. Its date stays that of its last move.
    pub fn resume(&mut self, text: &str) -> Result<()> {
        let saved = SavedGame::decode(text)?;
        self.change(|saves, _| saves.open_saved(saved))
    }
}
