//! The game in play, saved after every change.

use super::bests::Best;
use super::entry::{Entry, Origin};
use super::pages::{self, Kept};
use super::shelf::Shelf;
use super::store::{Key, Storage, Store};
use crate::engine::dice;
use crate::error::{Error, ErrorKind, Result};
use crate::format::bytes::Writer;
use crate::format::link::{Link, Target};
use crate::{Direction, Game, Status, Step};

/// Moves between tries to save games that were put away while storage refused them.
const RETRY_GAP: usize = 32;

/// Names the game in play. All tabs share it.
fn pointer_key() -> Key {
    Key::new("current", "game")
}

/// One tab's hold on a player's games.
pub struct Player {
    pub(super) shelf: Shelf,
    /// Milliseconds since 1970.
    pub(super) clock: fn() -> u64,
    pub(super) in_play: Kept,
    pub(super) best: Best,
    /// The pointer as this tab last read or wrote it, and whether it names the game in play.
    pub(super) pointer: Option<String>,
    pub(super) pointed_at: bool,
}

pub(super) fn keep(game: Game, origin: Origin, now: u64) -> Result<Kept> {
    Ok(Kept::new(Entry::new(dice::random_name()?, &game, origin, now), game))
}

/// The game that storage says is in play, or failing that the one that was played last.
fn load_in_play(shelf: &mut Shelf) -> Option<Kept> {
    let key = pointer_key();
    if let Some(text) = shelf.store.get(&key) {
        let id = key.open(&text).and_then(|contents| Ok(contents.reader().text()?.to_owned()));
        let id = id.inspect_err(|cause| _ = shelf.store.set_aside(&key, cause));
        match id.and_then(|id| Kept::load(&mut shelf.store, &id)) {
            Ok(kept) => return Some(kept),
            Err(cause) if cause.kind() == ErrorKind::NewerFormat => shelf.store.frozen = true,
            Err(_) => shelf.store.tell(ErrorKind::SaveUnreadable.error()),
        }
    }
    let latest = shelf.entries().into_iter().max_by_key(|entry| entry.updated)?;
    Kept::load(&mut shelf.store, &latest.id).ok().filter(|_| !shelf.store.frozen)
}

impl Player {
    /// Resumes the stored game. With none, carries another 2048's over, or deals a new one.
    pub fn open(storage: Box<dyn Storage>, clock: fn() -> u64) -> Result<Self> {
        let mut shelf = Shelf::new(Store::new(storage));
        let first_visit = shelf.store.get(&pointer_key()).is_none();
        let stored = load_in_play(&mut shelf);
        let carried = if first_visit && stored.is_none() { shelf.carry_over() } else { Vec::new() };
        let in_play = stored.map_or_else(|| keep(Game::new("")?, Origin::Dealt, clock()), Ok)?;
        let best = in_play.entry.result();
        let mut player = Self { shelf, clock, in_play, best, pointer: None, pointed_at: false };
        player.commit();
        for game in carried {
            player.switch_to(keep(game, Origin::Carried, clock())?);
        }
        if !player.shelf.store.notices.is_empty() {
            // A best may have been among the damage. The games that are left bring it back.
            for entry in player.shelf.entries() {
                player.shelf.bests.enter(&mut player.shelf.store, entry.result());
            }
            player.commit();
        }
        Ok(player)
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        &self.in_play.game
    }

    /// Its marks and result.
    pub fn entry(&self) -> &Entry {
        &self.in_play.entry
    }

    /// The best that it competes for. For a game that competes for none, the unassisted one.
    pub fn best(&self) -> Best {
        self.best
    }

    /// Whether a win is waiting for [`Player::keep_going`], and holding moves back.
    pub fn is_celebrating(&self) -> bool {
        let entry = self.entry();
        entry.won && !entry.cheered && entry.status == Status::Playing
    }

    /// Why a reload would not bring every game back as it is, if it would not.
    pub fn save_fault(&self) -> Option<Error> {
        let kind = if self.shelf.store.frozen { ErrorKind::SaveNewer } else { ErrorKind::NotSaved };
        (!(self.in_play.saved && self.pointed_at && self.shelf.unsaved.is_empty())).then(|| kind.error())
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.shelf.store.notices)
    }

    /// Takes up what another tab has played since this one last looked. Returns whether it did.
    /// Call it before a move, and make the move only if it did not.
    pub fn catch_up(&mut self) -> bool {
        let store = &self.shelf.store;
        let (pointer, head) = (store.get(&pointer_key()), store.get(&pages::head_key(&self.entry().id)));
        if store.frozen || (pointer == self.pointer && head == self.in_play.head) {
            return false;
        }
        self.pointed_at = false;
        let theirs = load_in_play(&mut self.shelf);
        // With our own head gone or damaged and the pointer unchanged, no other tab was at work.
        let ours_is_lost = |theirs: &Kept| theirs.entry.id != self.entry().id && pointer == self.pointer;
        let Some(theirs) =
            theirs.filter(|kept| pointer.is_some() && kept.head != self.in_play.head && !ours_is_lost(kept))
        else {
            self.in_play.detach();
            self.commit();
            return false;
        };
        let ours = std::mem::replace(&mut self.in_play, theirs);
        if !ours.saved && !ours.is_untouched() {
            self.shelf.unsaved.push(ours);
            self.shelf.flush();
        }
        self.commit();
        true
    }

    /// Makes a move. See [`Game::play`].
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        let cursor = self.entry().moves;
        let step = (!self.is_celebrating()).then(|| self.in_play.game.play(direction))??;
        self.in_play.changed_from(cursor);
        self.changed();
        Some(step)
    }

    /// Takes back a move, which marks the game assisted.
    pub fn undo(&mut self) -> bool {
        let undone = self.in_play.game.undo();
        if undone {
            self.in_play.entry.assisted = true;
            self.changed();
        }
        undone
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> Option<Step> {
        // Whoever redoes a move past the win has seen it announced.
        let celebrating = self.is_celebrating();
        let step = self.in_play.game.redo()?;
        self.in_play.entry.cheered |= celebrating;
        self.changed();
        Some(step)
    }

    /// Closes the win's announcement, for good.
    pub fn keep_going(&mut self) {
        if self.is_celebrating() {
            self.in_play.entry.cheered = true;
            self.changed();
        }
    }

    /// Marks the game assisted, as any use of the coach must.
    pub fn assist(&mut self) {
        if !self.entry().assisted {
            self.in_play.entry.assisted = true;
            self.changed();
        }
    }

    /// Starts the game that an option text or a link's fragment describes. On an error nothing
    /// changes.
    pub fn start(&mut self, text: &str) -> Result<()> {
        let options = match Link::parse(text, false)?.target {
            Target::Record(game) => return self.begin(game, Origin::Imported),
            Target::Setup(setup) => setup,
        };
        let origin = match (options.board(), &options.seed) {
            (Some(_), _) => Origin::Given,
            (_, Some(_)) => Origin::Seeded,
            _ => Origin::Dealt,
        };
        self.begin(Game::restore(options.into(), &[])?, origin)
    }

    pub(super) fn begin(&mut self, game: Game, origin: Origin) -> Result<()> {
        let kept = keep(game, origin, (self.clock)())?;
        self.catch_up();
        self.switch_to(kept);
        Ok(())
    }

    pub(super) fn switch_to(&mut self, kept: Kept) {
        let old = std::mem::replace(&mut self.in_play, kept);
        self.pointed_at = false;
        self.shelf.save(&mut self.in_play);
        self.write_pointer_and_best();
        // The pointer may still name the old game, which must then stay, however untouched.
        if self.pointed_at || !old.is_untouched() {
            self.shelf.put_away(old);
        }
        self.shelf.stay_in_budget(&self.in_play.entry.id);
    }

    fn changed(&mut self) {
        let was_saved = self.in_play.saved;
        self.in_play.entry.follow(self.in_play.game.position());
        (self.in_play.entry.updated, self.in_play.saved) = ((self.clock)(), false);
        // Making room reads every game, so it is tried when saving first fails, not on each move.
        if was_saved {
            self.shelf.save(&mut self.in_play);
        } else if self.in_play.is_due_a_retry() {
            self.in_play.save(&mut self.shelf.store);
        }
        self.write_pointer_and_best();
        let has_waited = !self.shelf.unsaved.is_empty() && self.entry().moves.is_multiple_of(RETRY_GAP);
        if self.in_play.saved && (!was_saved || has_waited) {
            self.shelf.flush();
        }
    }

    /// Writes whatever storage lacks: the game, then the pointer to it, then its best.
    pub(super) fn commit(&mut self) {
        if !self.in_play.saved {
            self.in_play.save(&mut self.shelf.store);
        }
        self.write_pointer_and_best();
    }

    fn write_pointer_and_best(&mut self) {
        let store = &mut self.shelf.store;
        if !self.pointed_at {
            let mut contents = Writer::default();
            contents.text(&self.in_play.entry.id);
            let key = pointer_key();
            let stored = store.get(&key);
            self.pointed_at = stored
                .as_ref()
                .is_some_and(|text| key.open(text).is_ok_and(|id| id.bytes == contents.as_bytes()))
                || (self.in_play.saved && store.put(&key, &contents).is_some());
            self.pointer = store.get(&key);
        }
        self.best = self.shelf.bests.enter(store, self.in_play.entry.result());
    }
}
