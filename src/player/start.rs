//! The ways to put another game in play.

use super::{InPlay, Saves};
use crate::engine::game::Start;
use crate::engine::setup::Setup;
use crate::error::{ErrorKind, Result};
use crate::format::challenge::Challenge;
use crate::format::keys::Word;
use crate::format::link::{Link, Target};
use crate::store::seats::{UNDERNEATH, seat_of};
use crate::store::value::Value;
use crate::store::{Arrival, Clock, Entry, Origin, SavedGame, Shelf, Try, game_key};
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
        seats.switch(&old, self.entry());
        self.change_seats(seats);
        // If the seats were refused, storage still has the old game in play.
        if old.marks.untouched && self.seats.ids().all(|id| id != old.id) && !self.store.has_refused() {
            self.store.remove(&game_key(&old.id));
        }
    }

    /// Starts the game that an option text or a link's fragment describes. A challenge, a level or a
    /// puzzle that has an unfinished attempt resumes that. A reply starts nothing. On an error nothing changes.
    pub fn start(&mut self, text: &str) -> Result<()> {
        let mut link = Link::parse(text)?;
        let level = link.settle(&self.file.1, self.today())?;
        let Link { fragment, target, challenge, answers, warnings, leaves_escort_open } = link;
        self.change(|saves, _| {
            match (target, level) {
                _ if answers.is_some() => {}
                (Target::Record(game), _) => {
                    saves.open_saved(SavedGame::brought(&game, Origin::Imported, saves.clock)?)?
                }
                (Target::Setup(setup), _) if leaves_escort_open => saves.deal(setup.rules())?,
                (Target::Setup(setup), _) if saves.has_met(&setup, challenge.as_ref()) => {}
                (Target::Setup(setup), _) => saves.begin(setup, challenge.as_slice(), true)?,
                (_, Some(level)) => saves.open_level(&level, None, challenge.as_slice())?,
                (_, None) => {}
            }
            saves.new_challenge = challenge.map(|_| fragment);
            warnings.into_iter().for_each(|warning| saves.store.tell(warning));
            Ok(())
        })
    }

    /// Whether a challenge's link has nothing new for the race in play: it is the player's own, or the very one
    /// that this game has answered.
    fn has_met(&self, setup: &Setup, challenge: Option<&Challenge>) -> bool {
        let (entry, game) = (self.entry(), self.game());
        challenge.zip(entry.marks.challenges.first()).is_some_and(|(challenge, latest)| {
            let is_own = game.position().rules().spawn()
                && !challenge.moves.is_empty()
                && game.moves().starts_with(&challenge.moves);
            game.start().setup == *setup
                && entry.level_id().is_none()
                && (is_own || (challenge == latest && entry.status != Status::Playing))
        })
    }

    /// The link of a challenge or a reply that has been opened since this was last asked, unless another game has.
    pub fn take_new_challenge(&mut self) -> Option<String> {
        self.new_challenge.take()
    }

    /// The game of one of the friends whom the game in play answers, if it may be watched.
    pub fn rival(&self, index: usize) -> Option<Game> {
        self.entry()
            .marks
            .challenges
            .get(index)
            .filter(|it| self.entry().may_watch(it))?
            .game(self.game().start())
    }

    fn begin(&mut self, setup: Setup, challenges: &[Challenge], resumes: bool) -> Result<()> {
        let origin = match (setup.board(), &setup.seed) {
            (Some(_), _) => Origin::Given,
            (_, Some(_)) => Origin::Seeded,
            _ => Origin::Dealt,
        };
        let next = InPlay::new(Game::restore(Start::from(setup), &[])?, origin, self.clock)?;
        let is_attempt = !challenges.is_empty() || next.entry().is_exercise();
        let (has_no_move, mut earlier) = (self.game().moves().is_empty(), Vec::new());
        if has_no_move && is_attempt && self.game().start() == next.game().start() {
            earlier = self.entry().marks.challenges.clone();
        }
        if !(resumes && is_attempt && self.resume_attempt(next.entry(), next.game().start())) {
            self.switch_to(next);
        }
        self.take_up(&earlier);
        self.take_up(challenges);
        Ok(())
    }

    /// Adds challenges to the game in play. The first is the latest.
    pub(super) fn take_up(&mut self, challenges: &[Challenge]) {
        challenges.iter().rev().for_each(|challenge| self.current.edit().marks.take_up(challenge.clone()));
    }

    /// Returns whether an unfinished game on the tiles of this deal is now in play.
    pub(super) fn resume_attempt(&mut self, deal: &Entry, start: &Start) -> bool {
        let is_under_way = |game: &InPlay| {
            let Entry { status, origin, moves, .. } = *game.entry();
            status == Status::Playing
                && origin != Origin::Imported
                && moves > 0
                && game.level().is_none()
                && game.game().start() == start
        };
        is_under_way(&self.current) || {
            let waiting = seat_of(deal).and_then(|seat| self.load_seated(seat)).filter(is_under_way);
            waiting.map(|game| self.switch_to(game)).is_some()
        }
    }

    /// The game that waits in a seat, unless it is gone.
    pub(super) fn load_seated(&mut self, seat: &str) -> Option<InPlay> {
        let id = self.seats.waiting_in(seat)?.to_owned();
        self.load(&id).ok().filter(|game| game.entry().marks.shelf == Shelf::Kept)
    }

    fn resume_seated(&mut self, id: &str) -> Result<()> {
        if id != self.entry().id {
            let next = self.load(id)?;
            if next.entry().marks.shelf != Shelf::Kept {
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

    /// Sets whether random deals get the escort from now on. One with no move in it yet is dealt again.
    pub fn set_escort(&mut self, escort: bool) {
        if std::mem::replace(&mut self.escort, escort) == escort {
            return;
        }
        self.change(|saves, _| {
            let Entry { rules, origin, ref marks, moves, .. } = *saves.entry();
            if origin == Origin::Dealt && marks.untouched && moves == 0 && rules.with_escort(escort) != rules
            {
                _ = saves.deal(rules);
            }
        });
    }

    /// Another try at a level or a linked puzzle. After any other game, a random deal of its kind.
    pub fn new_game(&mut self) -> Result<()> {
        self.start_again(Self::begin_anew)
    }

    fn begin_anew(&mut self) -> Result<()> {
        if self.entry().is_exercise() {
            return self.try_instead(Try::default());
        }
        let rules = self.rules_after(&self.entry().clone());
        self.deal(rules)
    }

    /// The same start again if it was chosen or is a challenge, even in a race that is lost and goes on. After a random deal, another.
    pub fn try_again(&mut self) -> Result<()> {
        self.start_again(|saves| {
            let (entry, challenges) = (saves.entry(), saves.entry().marks.challenges.clone());
            let is_random = matches!(entry.origin, Origin::Dealt | Origin::Carried) && challenges.is_empty();
            match is_random || entry.is_exercise() {
                true => saves.begin_anew(),
                false => saves.begin(saves.game().start().setup.clone(), &challenges, saves.held().is_some()),
            }
        })
    }

    /// Brings back the game of a mode that was left last, or else deals one. Puzzles and imports have
    /// their own ways back, so they are left even for their own mode.
    pub fn choose_mode(&mut self, mode: Mode) -> Result<()> {
        self.change(|saves, _| saves.resume_or_deal(mode))
    }

    pub(super) fn resume_or_deal(&mut self, mode: Mode) -> Result<()> {
        let is_its = |game: &InPlay| seat_of(game.entry()) == Some(mode.word());
        if !is_its(&self.current) {
            let waiting =
                [UNDERNEATH, mode.word()].into_iter().find_map(|seat| self.load_seated(seat).filter(is_its));
            let next = waiting.map_or_else(|| deal(self.rules_for(mode), self.escort, self.clock), Ok)?;
            self.switch_to(next);
        }
        Ok(())
    }

    /// Deals that battle.
    pub fn take_other_goal(&mut self) -> Result<()> {
        self.change(|saves, _| saves.other_goal().map_or(Ok(()), |rules| saves.deal(rules)))
    }

    /// Puts a saved game back in play, given its text. Its date stays that of its last move.
    pub fn resume(&mut self, text: &str) -> Result<()> {
        let saved = SavedGame::decode(text)?;
        self.change(|saves, _| saves.open_saved(saved))
    }
}
