//! The ways to put another game in play.

use super::{Session, deal, new_saved_game};
use crate::engine::dice;
use crate::engine::game::Start;
use crate::engine::setup::Setup;
use crate::error::{ErrorKind, Result};
use crate::format::bytes::Writer;
use crate::format::link::{Link, Target};
use crate::save::daily;
use crate::save::entry::{Entry, Origin, line_id};
use crate::{Game, Mode, Rules, Status};

/// The same for every import of one file. Another program's game gets a new seed each time it is
/// read, so the seed is left out where it has dealt nothing.
fn import_id(game: &Game) -> String {
    let mut start = game.start().clone();
    if start.setup.board().is_some() && game.moves().len() <= start.script.len() {
        start.setup.seed = None;
    }
    let mut contents = Writer::default();
    start.write(&mut contents);
    contents.moves(game.moves());
    format!(
        "i{}",
        dice::seed_key(&String::from_iter(contents.as_bytes().iter().map(|&byte| char::from(byte))))
    )
}

impl Session {
    /// Starts the game that an option text or a link's fragment describes. A daily that has an
    /// unfinished attempt resumes that. On an error nothing changes.
    pub fn start(&mut self, text: &str) -> Result<()> {
        self.open_link(Link::parse(text)?)
    }

    pub(super) fn open_link(&mut self, mut link: Link) -> Result<()> {
        // Released links have no check, but a daily's seed shows when it has lost a piece.
        if let Some(seed) =
            link.unchecked_seed().filter(|seed| daily::is_broken_seed(seed)).map(str::to_owned)
        {
            link.doubt(&seed);
        }
        let Link { target, beat, warnings, leaves_escort_open, .. } = link;
        self.follow_storage();
        match target {
            Target::Record(game) => self.import_game(game)?,
            Target::Setup(setup) if leaves_escort_open => {
                self.begin(Setup::dealt(setup.rules().with_escort(self.escort), None), None)?;
            }
            Target::Setup(setup) if self.resume_daily(&setup, beat) => {}
            Target::Setup(setup) => self.begin(setup, beat)?,
        }
        warnings.into_iter().for_each(|warning| self.games.store.tell(warning));
        Ok(())
    }

    fn begin(&mut self, setup: Setup, beat: Option<u64>) -> Result<()> {
        let origin = match (setup.board(), &setup.seed) {
            (Some(_), _) => Origin::Given,
            (_, Some(_)) => Origin::Seeded,
            _ => Origin::Dealt,
        };
        let mut next = new_saved_game(Game::restore(Start::from(setup), &[])?, origin, self.games.clock)?;
        next.edit().extras.beat = beat;
        if self.game().moves().is_empty() && self.entry().origin == origin {
            let (ours, theirs) = (&self.game().start().setup, &next.game().start().setup);
            if (ours.rules(), ours.board()) == (theirs.rules(), theirs.board()) {
                // One position that is opened twice is listed once.
                self.current.edit().extras.untouched = true;
            }
        }
        self.switch_to(next);
        Ok(())
    }

    /// Returns whether this is a daily whose unfinished attempt is now in play.
    pub(super) fn resume_daily(&mut self, setup: &Setup, beat: Option<u64>) -> bool {
        let seed = setup.seed.as_deref().filter(|_| setup.board().is_none());
        let date = seed.and_then(|seed| daily::date_of(setup.rules(), seed));
        let attempt = date.and_then(|date| self.unfinished_attempt(date));
        let Some(attempt) = attempt.filter(|entry| entry.rules == setup.rules()) else { return false };
        let is_resumed = self.resume(&attempt.id).is_ok();
        if is_resumed && beat.is_some() {
            self.current.edit().extras.beat = beat;
            self.changed();
        }
        is_resumed
    }

    /// Puts somebody's game in play. One that was imported before comes back, and is not listed again.
    pub(super) fn import_game(&mut self, game: Game) -> Result<()> {
        let id = import_id(&game);
        let mut next = new_saved_game(game, Origin::Imported, self.games.clock)?;
        for id in (0..).map(|line| line_id(&id, line)) {
            match self.find(&id) {
                Ok(known) if known.game().moves().starts_with(next.game().moves()) => {
                    return self.resume(&id);
                }
                // A newer release's game is left as it is.
                Err(cause) if cause.kind() != ErrorKind::NewerFormat => {
                    next.edit().id = id;
                    break;
                }
                _ => {}
            }
        }
        self.switch_to(next);
        Ok(())
    }

    fn deal(&mut self, rules: Rules) -> Result<()> {
        deal(rules, self.escort, self.games.clock).map(|next| self.switch_to(next))
    }

    /// A random deal with the rules in play.
    pub fn new_game(&mut self) -> Result<()> {
        self.deal(self.entry().rules)
    }

    /// The same start again if it was chosen, with its challenge. After a random deal, another.
    pub fn try_again(&mut self) -> Result<()> {
        match self.entry().origin {
            Origin::Dealt | Origin::Carried => self.new_game(),
            _ => self.begin(self.game().start().setup.clone(), self.entry().extras.beat),
        }
    }

    /// Brings back the most recent unfinished game of a mode, or else deals one. Dailies and
    /// imports have their own ways back, so they are left even for their own mode.
    pub fn choose_mode(&mut self, mode: Mode) -> Result<()> {
        let is_of_mode = |entry: &Entry| {
            entry.rules.mode == mode && entry.origin != Origin::Imported && entry.daily().is_none()
        };
        self.follow_storage();
        if is_of_mode(self.entry()) {
            return Ok(());
        }
        self.games.survey();
        let listed = self.games.entries(self.entry()).into_iter();
        let unfinished =
            listed.filter(|entry| is_of_mode(entry) && entry.status == Status::Playing && entry.has_moves);
        match unfinished.max_by_key(|entry| entry.last_used()).map(|entry| entry.id.clone()) {
            Some(id) if self.resume(&id).is_ok() => Ok(()),
            _ => self.deal(self.entry().rules.with_mode(mode)),
        }
    }

    /// Puts a kept game back in play. Its date stays that of its last move.
    pub fn resume(&mut self, id: &str) -> Result<()> {
        self.follow_storage();
        if id != self.current.id() {
            let mut next = self.games.load(id)?;
            next.edit().extras.opened = self.games.clock.now();
            self.switch_to(next);
        }
        Ok(())
    }

    /// Plays on from a point of any game, as a new, assisted game. It is kept once a move is made.
    pub fn branch(&mut self, id: &str, moves: usize) -> Result<()> {
        let source = self.find(id)?;
        let played = &source.game().moves()[..moves.min(source.game().moves().len())];
        let game = Game::restore(source.game().start().clone(), played)?;
        // Playing on from the middle of a daily is no attempt at it.
        let origin = if source.entry().daily().is_some() { Origin::Given } else { source.entry().origin };
        let mut next = new_saved_game(game, origin, self.games.clock)?;
        let entry = next.edit();
        (entry.assisted, entry.extras.untouched, entry.extras.inherited_win) = (true, true, entry.won);
        self.switch_to(next);
        Ok(())
    }
}
