//! The game in play: its moves, and the entry that follows them.

use crate::campaign::{Level, Outcome, Task};
use crate::engine::named::named;
use crate::error::Result;
use crate::format::bytes::LARGEST_NUMBER;
use crate::store::{Clock, Entry, Origin, SavedGame, Try, new_sitting};
use crate::{Direction, Game, Status, Step};

/// The rest of a longer wait for a move is a break, and not time played.
const LONGEST_THOUGHT: u64 = 30_000;

/// A shorter try is soon made again, and must not take the place of a long one.
const MOVES_WORTH_KEEPING: usize = 4;

named! {
    /// Why a game takes no move.
    pub enum Held {
        /// A level's task is done, or a win waits for the player to keep going.
        Won = "won",
        /// It has ended in any other way.
        Over = "over",
    }
}

impl Held {
    /// Why a game has ended, if it has.
    pub fn of(game: &Game, level: Option<&Level>) -> Option<Self> {
        match level.map(|level| level.task.outcome(game)) {
            Some(Outcome::Won) => Some(Self::Won),
            Some(Outcome::Lost) => Some(Self::Over),
            _ => (game.position().status() != Status::Playing).then_some(Self::Over),
        }
    }
}

pub(super) struct InPlay {
    entry: Entry,
    game: Game,
    level: Option<Level>,
    sitting: u32,
    /// When it was put in play, or last moved in.
    touched: u64,
    /// Its text in storage, or `None` once it has changed.
    pub text: Option<String>,
}

impl InPlay {
    pub fn new(game: Game, origin: Origin, clock: Clock) -> Result<Self> {
        Self::begun(Entry::new(&game, origin, clock)?, game, clock)
    }

    /// A first attempt at a level.
    pub fn at(level: &Level, clock: Clock) -> Result<Self> {
        let game = level.game()?;
        Self::begun(Entry::of_level(level, &game, clock)?, game, clock)
    }

    fn begun(entry: Entry, game: Game, clock: Clock) -> Result<Self> {
        let mut new = Self::resumed((entry, game), clock)?;
        new.edit();
        Ok(new)
    }

    /// Another try at the same level or puzzle, in this one's place. A won puzzle stays in My games.
    pub fn replaced_by(&self, Try { assisted, moves }: Try, clock: Clock) -> Result<Self> {
        let mut next = Self::new(Game::restore(self.game.start().clone(), &moves)?, Origin::Given, clock)?;
        let (old, new, played) = (&self.entry, &mut next.entry, self.game.played());
        let is_won = self.held() == Some(Held::Won) || old.status == Status::Won;
        (new.marks.challenges, new.marks.course) = (old.marks.challenges.clone(), old.marks.course);
        new.marks.earlier = match played.len() {
            _ if is_won => None,
            MOVES_WORTH_KEEPING.. => Some(Try { assisted: old.assisted, moves: played.to_vec() }),
            _ => old.marks.earlier.clone().filter(|_| moves.is_empty()),
        };
        (new.assisted, new.marks.par) = (assisted || old.marks.has_watched, old.marks.par);
        (new.marks.has_watched, new.marks.is_between_tries) =
            (old.marks.has_watched && played.is_empty(), true);
        new.marks.untouched = moves.is_empty() && new.marks.earlier.is_none() && self.level.is_none();
        next.level.clone_from(&self.level);
        Ok(if is_won && self.level.is_none() { next } else { next.after(self) })
    }

    /// Makes it the try that follows another, under the same id.
    pub fn after(mut self, Self { entry: old, .. }: &Self) -> Self {
        let Entry { id, marks, .. } = &mut self.entry;
        (*id, marks.lineage, marks.retries) =
            (old.id.clone(), old.marks.lineage.clone(), old.marks.retries + 1);
        self.edit();
        self
    }

    /// A copy that is a game of its own, and is kept once a move is made in it.
    pub fn copy(&self, clock: Clock) -> Result<Self> {
        let mut copy = Self::new(self.game.clone(), self.entry.origin, clock)?;
        copy.entry.marks.is_between_tries = self.entry.marks.is_between_tries;
        (copy.entry.assisted, copy.entry.marks.untouched) = (self.entry.assisted, true);
        copy.entry.marks.chose_no_ground = self.entry.marks.chose_no_ground;
        copy.entry.marks.challenges.clone_from(&self.entry.marks.challenges);
        Ok(copy)
    }

    pub fn resumed((entry, game): (Entry, Game), clock: Clock) -> Result<Self> {
        // A student may have changed the level since.
        let is_its_board = |level: &Level| level.game().is_ok_and(|fresh| fresh.start() == game.start());
        let level = entry.level_id().and_then(|id| match entry.marks.par {
            0 => Level::named(id).ok().filter(is_its_board),
            par => Level::generated(id, Task::Puzzle { par }, &game.options()),
        });
        Ok(Self { entry, game, level, sitting: new_sitting()?, touched: clock.now(), text: None })
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    pub fn held(&self) -> Option<Held> {
        Held::of(&self.game, self.level()).or(self.is_celebrating().then_some(Held::Won))
    }

    /// Whether the coach knows what it is played for. It knows nothing of a lesson's task.
    pub fn has_coach(&self) -> bool {
        !matches!(self.level, Some(Level { task: Task::Lesson(_), .. }))
    }

    /// Whether an undo is help. Where tiles land, it shows what is to come.
    pub fn undo_assists(&self) -> bool {
        self.entry.rules.spawn() && self.has_coach()
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame::new(self.entry.clone(), self.game.start(), self.game.moves())
    }

    /// Its entry, for a change that is then saved.
    pub fn edit(&mut self) -> &mut Entry {
        self.text = None;
        self.entry.marks.lineage.count_change(self.sitting);
        &mut self.entry
    }

    /// Whether a win waits to be acknowledged.
    pub fn is_celebrating(&self) -> bool {
        let Self { entry, level, .. } = self;
        entry.is_win() && !entry.win_acknowledged && entry.status == Status::Playing && level.is_none()
    }

    pub fn play(&mut self, direction: Direction, now: u64) -> Option<Step> {
        let replaces_moves = self.entry.moves < self.game.moves().len();
        let step = self.game.play(direction)?;
        if replaces_moves {
            // The review was of moves that are gone now.
            self.entry.marks.review = None;
        }
        self.entry.marks.untouched = false;
        self.moved(now);
        Some(step)
    }

    pub fn redo(&mut self, now: u64) -> Option<Step> {
        self.game.redo().inspect(|_| self.moved(now))
    }

    /// Returns whether the position changed.
    pub fn seek(&mut self, moves: usize, now: u64) -> bool {
        self.game.seek(moves);
        let has_moved = self.game.position().moves() != self.entry.moves;
        if has_moved {
            self.moved(now);
        }
        has_moved
    }

    /// How long the coming move has taken so far. The clock starts with the first.
    pub fn thought(&self, now: u64) -> u64 {
        if self.entry.moves == 0 { 0 } else { now.saturating_sub(self.touched).min(LONGEST_THOUGHT) }
    }

    fn moved(&mut self, now: u64) {
        // Whoever goes on past the win has seen it announced.
        let goes_on = self.is_celebrating() && self.game.position().moves() > self.entry.moves;
        let thought = self.thought(now);
        self.touched = now;
        self.entry.follow(self.game.position());
        let entry = self.edit();
        entry.win_acknowledged = entry.won && (entry.win_acknowledged || goes_on);
        entry.marks.time_played = (entry.marks.time_played + thought).min(LARGEST_NUMBER);
        entry.updated = now;
    }
}
