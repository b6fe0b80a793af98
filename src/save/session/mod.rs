//! The game in play, saved after every change.

mod days;
mod library;
mod start;
mod sync;

pub use library::{Deleted, Imported};

use super::bests::{Best, CareerTile};
use super::carry_over::carry_over;
use super::clock::Clock;
use super::entry::{Entry, Origin};
use super::games::GameStore;
use super::pointer::Pointer;
use super::records::Achievement;
use super::room::Room;
use super::saved_game::{SaveState, SavedGame};
use super::storage::{Storage, Store};
use crate::engine::dice;
use crate::engine::setup::Setup;
use crate::error::{Error, ErrorKind, Result};
use crate::format::record::MOST_MOVES;
use crate::{Direction, Game, Mode, Rules, Size, Status, Step};

/// Moves between tries to make room, and to save games that were put away while storage refused them.
const RETRY_GAP: usize = 32;
/// The milliseconds that one step of work in the background takes.
const IDLE_STEP: u64 = 8;

/// Why a game takes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    /// A win waits for [`Session::keep_going`].
    Won,
    /// It has ended.
    Over,
}

/// One tab's hold on a player's games.
pub struct Session {
    games: GameStore,
    room: Room,
    pointer: Pointer,
    current: SavedGame,
    revision: u32,
    /// Whether random deals get the escort.
    escort: bool,
    best: Best,
    unassisted_best: Best,
    career: CareerTile,
}

fn new_saved_game(game: Game, origin: Origin, clock: Clock) -> Result<SavedGame> {
    let mut entry = Entry::new(dice::random_name()?, &game, origin, clock.now());
    entry.extras.began_on = Some(clock.date_at(entry.started));
    entry.extras.untouched = matches!(origin, Origin::Dealt | Origin::Seeded);
    Ok(SavedGame::new(entry, game))
}

fn deal(rules: Rules, escort: bool, clock: Clock) -> Result<SavedGame> {
    let game = Game::restore(Setup::dealt(rules.with_escort(escort), None).into(), &[])?;
    new_saved_game(game, Origin::Dealt, clock)
}

/// The game that the pointer names, if there is a pointer. The player is told if it can't be read.
fn load_pointed_at(store: &mut Store, pointer: &mut Pointer) -> Option<Result<SavedGame>> {
    let loaded = pointer.read(store)?.and_then(|id| SavedGame::load(store, &id));
    match loaded.as_ref().map_err(Error::kind) {
        Ok(_) => {}
        Err(ErrorKind::NewerFormat) => store.make_read_only(),
        Err(_) => store.tell(ErrorKind::SaveUnreadable.error()),
    }
    Some(loaded)
}

fn load_latest(games: &mut GameStore) -> Option<SavedGame> {
    games.survey();
    let id = games.catalog().entries(&[]).into_iter().find(|entry| entry.has_moves)?.id.clone();
    games.load(&id).ok().filter(|_| !games.store.is_read_only())
}

impl Session {
    /// Resumes the stored game. With none, carries another 2048's over, or deals a new one.
    /// `escort` is whether random deals get the escort.
    pub fn open(storage: Box<dyn Storage>, clock: Clock, escort: bool) -> Result<Self> {
        let (mut games, mut pointer) = (GameStore::new(Store::new(storage), clock), Pointer::default());
        let pointed_at = load_pointed_at(&mut games.store, &mut pointer);
        let has_pointer = pointed_at.is_some();
        let stored = pointed_at.and_then(Result::ok).or_else(|| load_latest(&mut games));
        let carried = if has_pointer || stored.is_some() { Vec::new() } else { carry_over(&mut games) };
        let current = stored.map_or_else(|| deal(Rules::of(Mode::Flag, Size::USUAL), escort, clock), Ok)?;
        let career = games.career.enter(&mut games.store, CareerTile(0));
        let (best, room) = (Best::of(current.entry()), Room::new());
        let mut session =
            Self { games, room, pointer, current, revision: 0, escort, best, unassisted_best: best, career };
        session.commit();
        for game in carried {
            session.switch_to(new_saved_game(game, Origin::Carried, clock)?);
        }
        if career.0 == 0 || session.games.store.has_notices() {
            // Records are missing or damaged, and the games bring them back. `tidy` reads the rest.
            session.games.begin_survey();
            session.games.continue_survey(Some(clock.deadline(IDLE_STEP)));
            session.commit();
        }
        Ok(session)
    }

    /// Sets whether random deals get the escort from now on.
    pub fn set_escort(&mut self, escort: bool) {
        self.escort = escort;
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.current.game()
    }

    /// Its marks and result.
    pub fn entry(&self) -> &Entry {
        self.current.entry()
    }

    /// Changes whenever another game, or another tab's line of this one, is put in play.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The best that it competes for. For a game that competes for none, the unassisted one.
    pub fn best(&self) -> Best {
        self.best
    }

    /// The best of its rules with no assistance.
    pub fn unassisted_best(&self) -> Best {
        self.unassisted_best
    }

    /// Whether it holds its best, having beaten one that another game had set.
    pub fn is_new_best(&self) -> bool {
        let entry = self.entry();
        let holds_it = entry.competes() && entry.figure() >= self.best.figure(entry.rules.mode);
        holds_it && (1..entry.figure()).contains(&entry.extras.best_before)
    }

    /// The largest plain tile of any unassisted game that counts, deleted or not.
    pub fn career_tile(&self) -> u64 {
        self.career.0
    }

    /// Why it takes no move, if it does not.
    pub fn held(&self) -> Option<Held> {
        match self.entry().status {
            Status::Playing => self.current.is_celebrating().then_some(Held::Won),
            _ => Some(Held::Over),
        }
    }

    /// Why a reload would not bring every game back as it is, if it would not.
    pub fn save_fault(&self) -> Option<ErrorKind> {
        let is_saved = self.current.is_saved() && self.pointer.names(self.current.id());
        let kind = if self.games.store.is_read_only() { ErrorKind::SaveNewer } else { ErrorKind::NotSaved };
        (!is_saved || self.games.has_unsaved()).then_some(kind)
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Error> {
        self.games.store.take_notices()
    }

    /// Makes a move. See [`Game::play`]. A tab that was behind catches up instead, since the player
    /// chose the move for another board. So do [`Session::redo`] and [`Session::seek`].
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        if self.catch_up() || self.held().is_some() {
            return None;
        }
        if self.entry().moves >= MOST_MOVES {
            self.games.store.tell(ErrorKind::MoveLimit.error());
            return None;
        }
        self.current.play(direction, self.games.clock.now()).inspect(|_| self.changed())
    }

    /// Takes back a move, which marks the game assisted. Returns whether it did.
    pub fn undo(&mut self) -> bool {
        self.seek(self.entry().moves.saturating_sub(1))
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> Option<Step> {
        if self.catch_up() {
            return None;
        }
        self.current.redo(self.games.clock.now()).inspect(|_| self.changed())
    }

    /// Undoes or redoes up to the position after so many moves. Returns whether that changed it.
    pub fn seek(&mut self, moves: usize) -> bool {
        let has_moved = !self.catch_up() && self.current.seek(moves, self.games.clock.now());
        if has_moved {
            self.mark_assisted();
            self.changed();
        }
        has_moved
    }

    /// Closes the win's announcement, for good.
    pub fn keep_going(&mut self) {
        if self.current.is_celebrating() {
            self.catch_up();
        }
        if self.current.is_celebrating() {
            self.current.edit().win_acknowledged = true;
            self.changed();
        }
    }

    fn mark_assisted(&mut self) {
        if !self.entry().assisted {
            let entry = self.current.edit();
            (entry.assisted, entry.extras.best_before) = (true, 0);
            self.note_best_before();
        }
    }

    /// Notes the best that the game in play is up against, unless that best is its own.
    fn note_best_before(&mut self) {
        let best = self.games.bests.enter(&mut self.games.store, Best::of(self.current.entry()).blank());
        let figure = best.figure(self.entry().rules.mode);
        if figure > self.entry().figure() {
            self.current.edit().extras.best_before = figure;
        }
    }

    /// Puts a game in play, and the one that was there away.
    fn switch_to(&mut self, next: SavedGame) {
        self.follow_storage();
        self.games.release(next.id());
        let old = std::mem::replace(&mut self.current, next);
        self.revision += 1;
        self.note_best_before();
        self.save_making_room();
        self.commit();
        // The pointer may still name the old game, which must then stay, however untouched.
        let must_stay = old.entry().extras.untouched && self.pointer.names(old.id());
        if !must_stay && old.id() != self.current.id() {
            self.games.put_away(old);
        }
        self.room.count_game();
    }

    fn save_making_room(&mut self) {
        let (current, games) = (&mut self.current, &mut self.games);
        if !current.save(&mut games.store) && !current.save(&mut games.store) {
            while self.room.make(games, current.entry()) && !current.save(&mut games.store) {}
        }
    }

    fn changed(&mut self) {
        let was_refused = self.current.state() == SaveState::Refused;
        let has_waited = self.entry().moves.is_multiple_of(RETRY_GAP);
        // Making room reads every game, so it is not tried on each move while saving fails.
        let is_due = self.current.is_due_a_retry();
        if !was_refused || (is_due && has_waited) {
            self.save_making_room();
        } else if is_due {
            self.current.save(&mut self.games.store);
        }
        self.write_pointer_and_records();
        if self.current.is_saved() && (was_refused || has_waited) {
            self.games.flush();
        }
    }

    /// Writes whatever storage lacks: the game, then the pointer to it, then its records.
    fn commit(&mut self) {
        self.current.save(&mut self.games.store);
        self.write_pointer_and_records();
        let GameStore { store, bests, career, .. } = &mut self.games;
        self.unassisted_best = bests.enter(store, Best { assisted: false, ..self.best.blank() });
        self.career = career.enter(store, self.career);
    }

    fn write_pointer_and_records(&mut self) {
        let (games, entry) = (&mut self.games, self.current.entry());
        if self.current.is_saved() && !self.pointer.names(&entry.id) {
            self.pointer.write(&mut games.store, &entry.id);
        }
        self.best = games.bests.enter(&mut games.store, Best::of(entry));
        if !self.best.assisted {
            self.unassisted_best = self.best;
        }
        games.enter(entry);
        self.career = games.career.offer(&mut games.store, self.career);
    }

    /// Does a few milliseconds of the work that grows with the collection: reading every game,
    /// and making room. Returns whether there is more. With none to do it costs nothing.
    pub fn tidy(&mut self) -> bool {
        let deadline = self.games.clock.deadline(IDLE_STEP);
        let has_more = self.room.tidy(&mut self.games, self.current.entry(), deadline);
        self.career = self.games.career.offer(&mut self.games.store, self.career);
        has_more
    }
}
