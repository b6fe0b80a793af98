//! The daily's calendar: its days, the streaks, and which game won each medal.

use super::Library;
use crate::daily::{Date, Medal};
use crate::store::{Attempt, Day, Entry, Shelf};
use crate::{Game, Mode, Status};

/// Days in a row that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streaks {
    /// Up to today. It lives on until a whole day is missed, and takes in tomorrow, which a player
    /// who has flown west may have played already.
    pub current: usize,
    /// The longest there has been.
    pub longest: usize,
    /// How many days' dailies were played, in time or not.
    pub days_played: usize,
}

impl Library {
    /// What is kept of a date's daily.
    pub fn day(&self, date: Date) -> Day {
        self.days.get(&date.to_string()).cloned().unwrap_or_else(|| Day::new(date))
    }

    /// The streaks, as they stand on a date.
    pub fn streaks(&self, today: Date) -> Streaks {
        let dates = Vec::from_iter(self.days.values().filter(|day| day.counts).map(|day| day.date));
        let runs = || dates.chunk_by(|&date, &next| date.plus(1) == next);
        let run_with = |days| runs().find(|run| run.contains(&today.plus(days)));
        Streaks {
            current: [0, -1, 1].into_iter().find_map(run_with).map_or(0, <[_]>::len),
            longest: runs().map(<[_]>::len).max().unwrap_or(0),
            days_played: self.days.values().filter(|day| day.is_played()).count(),
        }
    }

    /// The battle that was last played on for a date's daily, if it can go on.
    pub fn unfinished_attempt(&self, date: Date, today: Date) -> Option<&Entry> {
        let day = self.day(date);
        let saved = self.games.get(&day.latest.as_ref()?.1).filter(|_| day.can_resume(today))?;
        let Entry { status, has_moves, rules, ref marks, .. } = saved.entry;
        (status == Status::Playing && has_moves && rules.has_enemies() && marks.shelf == Shelf::Kept)
            .then_some(&saved.entry)
    }

    /// The day's best unassisted attempt, if it was made in this game.
    fn unassisted_in(&self, entry: &Entry) -> Option<Attempt> {
        self.day(entry.daily()?).unassisted.filter(|attempt| attempt.is_from(entry))
    }

    /// The medal that a game has won. The one that won its day's keeps it, whatever help it has had since.
    pub fn medal(&self, entry: &Entry) -> Option<Medal> {
        let date = entry.daily()?;
        match entry.rules.mode() {
            Mode::Battle => self.unassisted_in(entry).unwrap_or_else(|| Attempt::of(entry)).medal(),
            Mode::Siege => {
                Medal::won_in_siege(entry.moves, self.day(date).siege.par?).filter(|_| !entry.assisted)
            }
            _ => None,
        }
    }

    /// Whether a game's result had help. A daily that was undone and redone to the very end that its day
    /// has kept as unassisted had none.
    pub fn is_assisted(&self, entry: &Entry) -> bool {
        let now = Attempt::of(entry);
        let is_redone =
            |kept: Attempt| kept.is_over && Attempt { assisted: false, at: kept.at, ..now } == kept;
        entry.assisted && !self.unassisted_in(entry).is_some_and(is_redone)
    }

    /// The attempt that a day shows: the one that won its medal, or else its best.
    pub fn showpiece(&self, date: Date) -> Option<Attempt> {
        let day = self.day(date);
        match (day.mode(), day.medal()) {
            (Mode::Battle, Some(_)) => day.unassisted,
            (Mode::Battle, None) => day.best,
            (_, Some(_)) if day.siege.best?.assisted => {
                Some(Attempt { moves: day.siege.unassisted_moves, ..Attempt::default() })
            }
            _ => day.siege.best,
        }
    }

    /// The game of that attempt, at its position, unless it is gone or has gone another way.
    pub fn showpiece_game(&self, date: Date) -> Option<Game> {
        let (mode, attempt) = (self.day(date).mode(), self.showpiece(date)?);
        let is_its_game = |entry: &&Entry| match mode {
            Mode::Battle => attempt.is_from(entry),
            _ => (entry.moves, entry.assisted) == (attempt.moves, attempt.assisted),
        };
        let mut games = self.entries(Shelf::Kept).into_iter().filter(|entry| entry.rules.mode() == mode);
        let entry = games.find(|entry| entry.daily() == Some(date) && is_its_game(entry))?;
        let mut game = self.game(&entry.id).ok()?;
        game.seek(attempt.moves);
        let (position, Attempt { moves, score, won, .. }) = (game.position(), attempt);
        let is_same = mode != Mode::Battle
            || (position.moves(), position.score(), position.won()) == (moves, score, won);
        is_same.then_some(game)
    }
}
