//! The game in play: its moves, and the entry that follows them.

use crate::engine::dice;
use crate::error::Result;
use crate::format::bytes::LARGEST_NUMBER;
use crate::format::envelope::checksum;
use crate::save::clock::Clock;
use crate::save::entry::{Entry, Origin};
use crate::save::lineage::new_sitting;
use crate::save::saved_game::SavedGame;
use crate::{Direction, Game, Status, Step};

/// A longer wait for a move is a break, not time played.
const LONGEST_THOUGHT: u64 = 30_000;

pub(in crate::save) struct InPlay {
    entry: Entry,
    game: Game,
    sitting: u32,
    /// When it was put in play, or last moved in.
    touched: u64,
    /// Its text in storage, or `None` once it has changed.
    pub text: Option<String>,
}

impl InPlay {
    pub fn new(game: Game, origin: Origin, clock: Clock) -> Result<Self> {
        let mut entry = Entry::new(dice::random_name()?, &game, origin, clock.now());
        entry.extras.began_on = Some(clock.date_at(entry.started));
        entry.extras.untouched = matches!(origin, Origin::Dealt | Origin::Seeded);
        let mut new = Self::resumed((entry, game), clock)?;
        new.edit();
        Ok(new)
    }

    /// A game from elsewhere. Its id comes from its moves, so that it is listed once however often it comes.
    pub fn brought(game: Game, origin: Origin, clock: Clock) -> Result<SavedGame> {
        let mut saved = Self::new(game, origin, clock)?.saved();
        saved.entry.id = format!("i{}", checksum(&saved.moves));
        Ok(saved)
    }

    pub fn resumed((entry, game): (Entry, Game), clock: Clock) -> Result<Self> {
        Ok(Self { entry, game, sitting: new_sitting()?, touched: clock.now(), text: None })
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn saved(&self) -> SavedGame {
        SavedGame::new(self.entry.clone(), self.game.start(), self.game.moves())
    }

    /// Its entry, for a change that is then saved.
    pub fn edit(&mut self) -> &mut Entry {
        self.text = None;
        self.entry.extras.lineage.count_change(self.sitting);
        &mut self.entry
    }

    /// Whether a win waits to be acknowledged.
    pub fn is_celebrating(&self) -> bool {
        self.entry.is_win() && !self.entry.win_acknowledged && self.entry.status == Status::Playing
    }

    pub fn play(&mut self, direction: Direction, now: u64) -> Option<Step> {
        let replaces_moves = self.entry.moves < self.game.moves().len();
        let step = self.game.play(direction)?;
        if replaces_moves {
            // The review was of moves that are gone now.
            self.entry.extras.review = None;
        }
        self.entry.extras.untouched = false;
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

    fn moved(&mut self, now: u64) {
        // Whoever goes on past the win has seen it announced.
        let goes_on = self.is_celebrating() && self.game.position().moves() > self.entry.moves;
        let wait = now.saturating_sub(std::mem::replace(&mut self.touched, now));
        self.entry.follow(self.game.position());
        let entry = self.edit();
        entry.win_acknowledged |= goes_on;
        if wait <= LONGEST_THOUGHT {
            entry.extras.time_played = (entry.extras.time_played + wait).min(LARGEST_NUMBER);
        }
        entry.updated = now;
    }
}
