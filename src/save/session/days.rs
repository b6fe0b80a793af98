//! The daily's days and streak.

use super::Session;
use crate::Status;
use crate::format::record::MOST_MOVES;
use crate::save::clock::Date;
use crate::save::daily::{Day, Medal};
use crate::save::entry::Entry;
use crate::save::pages;

impl Session {
    /// The player's own date.
    pub fn today(&self) -> Date {
        self.games.clock.date_at(self.games.clock.now())
    }

    /// What is kept of a date's daily.
    pub fn day(&mut self, date: Date) -> Day {
        self.games.days.enter(&mut self.games.store, Day::new(date))
    }

    /// Keeps the moves that the coach survives in a date's daily.
    pub fn set_par(&mut self, date: Date, par: usize) {
        self.games
            .days
            .enter(&mut self.games.store, Day { par: Some(par.clamp(1, MOST_MOVES)), ..Day::new(date) });
    }

    /// How many days' dailies were played, in time or not.
    pub fn days_played(&mut self) -> usize {
        self.games.begin_survey();
        self.games.all_days().iter().filter(|day| day.is_played()).count()
    }

    /// The medal that a game has won, if it is a daily whose par is known.
    pub fn medal(&mut self, entry: &Entry) -> Option<Medal> {
        entry.medal(self.day(entry.daily()?).par?)
    }

    /// The days in a row that count, up to today. It lives on until a whole day is missed, and
    /// takes in tomorrow, which a player who has flown west may have played already.
    pub fn streak(&mut self) -> usize {
        let today = self.today();
        let last = [0, -1, 1].map(|days| today.plus(days)).into_iter().find(|&date| self.day(date).counts);
        let Some(last) = last else { return 0 };
        let mut run = |step: i32| (1..).take_while(|days| self.day(last.plus(days * step)).counts).count();
        run(-1) + 1 + run(1)
    }

    /// The attempt at a date's daily that was last played on, if it can go on. One that began too
    /// early for the streak gives way once a new attempt would count.
    pub fn unfinished_attempt(&mut self, date: Date) -> Option<Entry> {
        let (_, id) = self.day(date).latest?;
        let in_memory = if id == self.current.id() { Some(&self.current) } else { self.games.unsaved(&id) };
        let in_memory = in_memory.map(|saved| saved.entry().clone());
        let entry = in_memory.or_else(|| pages::load_entry(&mut self.games.store, &id));
        let new_one_is_needed = date.is_in_time(self.today()) && !self.day(date).counts;
        entry.filter(|entry| entry.status == Status::Playing && entry.has_moves && !new_one_is_needed)
    }
}
