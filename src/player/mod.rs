//! One tab's player: what is on the board, be it a deal, a level or a linked puzzle, and what each button starts.
//! Every change is saved at once, through `store`.

mod archive;
mod in_play;
mod levels;
mod next_rules;
mod start;
mod sync;
mod teaching;
mod tries;

pub use in_play::Held;
pub use levels::Progress;
pub use teaching::Lead;
pub use tries::HintCost;

use crate::campaign::{Level, Task};
use crate::daily::Date;
use crate::error::{Error, ErrorKind, Result};
use crate::format::record::MOST_MOVES;
use crate::store::seats::{Seats, WON};
use crate::store::value::{Item, Value};
use crate::store::{Achievement, Best, Career, Clock, Entry, Origin, Skills, Stars, Storage, Store};
use crate::{Direction, Figure, Game, Mode, Rules, Size, Status, Step};
use archive::Exchange;
use in_play::InPlay;
use teaching::Watch;

/// One tab's hold on a player's games.
pub struct Saves {
    store: Store,
    clock: Clock,
    seats: Seats,
    current: InPlay,
    revision: u32,
    /// Whether the player has moved or chosen a game in this visit.
    has_acted: bool,
    new_challenge: Option<String>,
    /// Whether random deals get the escort.
    escort: bool,
    /// The bests of the rules in play, without assistance and with it.
    bests: [Best; 2],
    career: Career,
    /// What the level or the linked puzzle in play has earned.
    stars: Stars,
    /// The path and the text of the file of puzzles that the page last fetched.
    file: (String, String),
    skills: Skills,
    watch: Watch,
    exchange: Exchange,
    /// The text of the game in play that the archive was last given.
    last_archived: Option<String>,
}

impl Saves {
    /// Resumes the stored game, or deals a new one. `escort` is whether random deals get the escort.
    /// `first` is kept before anything else: it is what [`legacy`](crate::store::legacy) has read.
    pub fn open(storage: Box<dyn Storage>, clock: Clock, escort: bool, first: &[Item]) -> Result<Self> {
        let mut store = Store::new(storage);
        first.iter().for_each(|(key, text)| _ = store.merge(key, text));
        let current = start::deal(Rules::of(Mode::Flag, Size::USUAL), escort, clock)?;
        let mut saves = Self {
            store,
            clock,
            seats: Seats::default(),
            bests: [Best::of(current.entry()); 2],
            current,
            revision: 0,
            has_acted: false,
            new_challenge: None,
            escort,
            career: Career::default(),
            stars: Stars::default(),
            file: Default::default(),
            skills: Skills::default(),
            watch: Watch::default(),
            exchange: Exchange::default(),
            last_archived: None,
        };
        saves.seats = saves.stored_seats().unwrap_or_default();
        saves.take_seat();
        Ok(saves)
    }

    /// The one way to change anything: it catches up with other tabs first, and saves afterward.
    /// `change` is told whether this tab was behind.
    fn change<T>(&mut self, change: impl FnOnce(&mut Self, bool) -> T) -> T {
        let was_behind = self.follow_storage();
        let outcome = change(self, was_behind);
        self.has_acted |= self.current.text.is_none();
        self.commit();
        outcome
    }

    /// The same for a change that the player chose by looking at the board. A tab that was behind
    /// showed another board, so it only catches up.
    fn change_board<T>(&mut self, change: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.change(|saves, was_behind| {
            if was_behind {
                saves.store.tell(ErrorKind::CaughtUp.error());
                return None;
            }
            change(saves)
        })
    }

    /// The same for New and Retry, which are one button. A tab that was behind only catches up if a level or a
    /// puzzle is involved, since the button then means something else, or starts another tab's try over.
    fn start_again(&mut self, start: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let was_exercise = self.entry().is_exercise();
        self.change(|saves, was_behind| {
            if was_behind && (was_exercise || saves.entry().is_exercise()) {
                saves.store.tell(ErrorKind::CaughtUp.error());
                return Ok(());
            }
            start(saves)
        })
    }

    /// Writes the game in play if it has changed, and whatever it has achieved.
    fn commit(&mut self) {
        if self.current.text.is_some() {
            return;
        }
        let item = self.current.saved().item();
        self.current.text = Some(item.1.clone());
        self.store.put(item);
        // Most moves beat nothing, and then storage is not asked.
        let mut best = self.best();
        best.merge(&Best::of(self.entry()));
        if best != self.best() {
            self.bests[usize::from(best.assisted)] = self.store.raise(best);
        }
        let mut career = self.career;
        career.merge(&Career::of(self.entry()));
        if career != self.career {
            self.career = self.store.raise(career);
        }
        self.enter_stars();
    }

    /// Reads the bests of the game in play, and writes any of its achievements that storage has lost.
    fn read_achievements(&mut self) {
        for (known, assisted) in self.bests.iter_mut().zip([false, true]) {
            let mut best = Best::new(self.current.entry().rules, assisted);
            for other in [*known, Best::of(self.current.entry())] {
                if other.blank() == best.blank() {
                    best.merge(&other);
                }
            }
            *known = self.store.raise(best);
        }
        self.career.merge(&Career::of(self.current.entry()));
        self.career = self.store.raise(self.career);
        self.skills = self.store.raise(self.skills.clone());
        self.enter_stars();
    }

    /// The game in play.
    pub fn game(&self) -> &Game {
        self.current.game()
    }

    /// Its marks and result.
    pub fn entry(&self) -> &Entry {
        self.current.entry()
    }

    /// The level that it is an attempt at.
    pub fn level(&self) -> Option<&Level> {
        self.current.level()
    }

    /// Changes whenever another game, or another tab's moves in this one, are put in play.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The best that it competes for. For a game that competes for none, the unassisted one.
    pub fn best(&self) -> Best {
        self.bests[usize::from(Best::of(self.entry()).assisted)]
    }

    /// The best of its rules with no assistance.
    pub fn unassisted_best(&self) -> Best {
        self.bests[0]
    }

    /// The figure of the best that it competes for. A level's is the fewest moves of a win without help.
    pub fn best_figure(&self) -> Figure {
        match self.level() {
            Some(_) => self.stars.fewest.map(|moves| moves as u64),
            None => self.best().figure(self.entry().rules.objective()),
        }
    }

    /// Whether it holds its best, having beaten one that another game had set. A first won battle does too.
    pub fn is_new_best(&self) -> bool {
        let (entry, before) = (self.entry(), self.entry().marks.best_before);
        entry.competes()
            && entry.against(self.best_figure()).is_ge()
            && if before > 0 { entry.against(Some(before)).is_gt() } else { entry.status == Status::Won }
    }

    /// Notes the best that the game in play is up against, unless that best is its own.
    fn note_best_before(&mut self) {
        let before = self.best_figure().filter(|&figure| self.entry().against(Some(figure)).is_lt());
        if let Some(figure) = before.filter(|&figure| figure != self.entry().marks.best_before) {
            self.current.edit().marks.best_before = figure;
        }
    }

    /// What the player's games have come to, deleted or not.
    pub fn career(&self) -> Career {
        self.career
    }

    /// Why it takes no move, if it does not.
    pub fn held(&self) -> Option<Held> {
        self.current.held()
    }

    /// In milliseconds, with the thought over the coming move.
    pub fn time_played(&self) -> u64 {
        let thought = if self.held().is_none() { self.current.thought(self.clock.now()) } else { 0 };
        self.entry().marks.time_played + thought
    }

    /// Whether the coach can advise on it now.
    pub fn can_advise(&self) -> bool {
        self.held().is_none() && self.current.has_coach()
    }

    /// Whether to ask before an undo or advice: in a level that is a battle, the first takes all but one star.
    pub fn asks_before_help(&self) -> bool {
        matches!(self.level(), Some(Level { task: Task::Battle { .. }, .. })) && self.entry().advice_assists()
    }

    /// The player's own date.
    pub fn today(&self) -> Date {
        self.clock.today()
    }

    /// Why a reload might not bring everything back as it is.
    pub fn save_fault(&self) -> Option<ErrorKind> {
        let kind = if self.store.is_read_only { ErrorKind::SaveNewer } else { ErrorKind::NotSaved };
        (self.store.is_read_only || self.store.has_refused()).then_some(kind)
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.store.notices)
    }

    /// Makes a move. See [`Game::play`]. A tab that was behind catches up instead, as it does for
    /// [`Saves::redo`] and [`Saves::seek`].
    pub fn play(&mut self, direction: Direction) -> Option<Step> {
        self.change_board(|saves| {
            if saves.held().is_some() {
                return None;
            }
            if saves.entry().moves >= MOST_MOVES {
                saves.store.tell(ErrorKind::MoveLimit.error());
                return None;
            }
            if saves.entry().marks.untouched && saves.retraces_win(direction) {
                return saves.step_forward();
            }
            let before = saves.game().position().clone();
            let step = saves.current.play(direction, saves.clock.now())?;
            saves.note_skills(&step, &before);
            saves.note_move();
            Some(step)
        })
    }

    /// Takes back a move. Returns whether it did.
    pub fn undo(&mut self) -> bool {
        self.seek(self.entry().moves.saturating_sub(1))
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> Option<Step> {
        self.change_board(Self::step_forward)
    }

    fn step_forward(&mut self) -> Option<Step> {
        let step = self.current.redo(self.clock.now())?;
        self.note_move();
        self.return_to_win();
        Some(step)
    }

    /// Undoes or redoes up to the position after so many moves. Returns whether that changed it.
    pub fn seek(&mut self, moves: usize) -> bool {
        let seek = |saves: &mut Self| {
            let before = saves.entry().moves;
            if moves < before {
                saves.end_try();
            }
            let has_watched = saves.entry().marks.has_watched;
            saves.set_win_aside(moves);
            saves.current.seek(moves, saves.clock.now()).then(|| {
                if has_watched || saves.current.undo_assists() {
                    saves.mark_assisted();
                }
                if moves > before {
                    saves.note_move();
                }
                saves.return_to_win();
            })
        };
        self.change_board(seek).is_some()
    }

    /// A win that may have been made without help is never unmade: going back before it happens in a copy of the
    /// game. A level's stars keep such a win by themselves.
    fn set_win_aside(&mut self, moves: usize) {
        let (entry, revision) = (self.entry().clone(), self.revision);
        let is_own = entry.origin != Origin::Imported && self.level().is_none();
        let is_precious =
            entry.is_win() && (!entry.assisted || entry.win_acknowledged) && !entry.marks.untouched;
        if !is_own || !is_precious {
            return;
        }
        let mut earlier = self.game().clone();
        earlier.seek(moves);
        if let Some(copy) = (!earlier.position().won()).then(|| self.current.copy(self.clock).ok()).flatten()
        {
            self.switch_to(copy);
            let mut seats = self.seats.clone();
            seats.seat(WON, &entry.id);
            self.change_seats(seats);
            self.revision = revision;
        }
    }

    /// Whether this is the move that such a copy has taken back. Making it again is no second win.
    fn retraces_win(&mut self, direction: Direction) -> bool {
        self.game().moves().get(self.entry().moves) == Some(&direction)
            && self.load_seated(WON).is_some_and(|won| won.held().is_some())
    }

    /// Such a copy that is redone to where its game stands is that game again.
    fn return_to_win(&mut self) {
        let revision = self.revision;
        let won =
            self.load_seated(WON).filter(|won| self.entry().marks.untouched && won.game() == self.game());
        if let Some(won) = won {
            self.switch_to(won);
            self.revision = revision;
        }
    }

    /// Closes the win's announcement, for good.
    pub fn keep_going(&mut self) {
        self.change_board(|saves| {
            saves.current.is_celebrating().then(|| saves.current.edit().win_acknowledged = true)
        });
    }

    /// Marks the game assisted, as any advice on it must. One that has ended stays as it is.
    pub fn assist(&mut self) {
        self.change_board(|saves| {
            (saves.entry().advice_assists() && saves.current.has_coach()).then(|| saves.mark_assisted())
        });
    }

    fn mark_assisted(&mut self) {
        if !self.entry().assisted {
            let entry = self.current.edit();
            (entry.assisted, entry.marks.best_before) = (true, 0);
            self.note_best_before();
            self.note_hint();
        }
    }
}
