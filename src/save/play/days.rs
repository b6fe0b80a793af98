//! The daily's days and streak.

use super::Saves;
use crate::daily::Date;
use crate::format::record::MOST_MOVES;
use crate::save::day::Day;
use crate::save::seats::daily_seat;
use crate::save::value::{self, Value};
use crate::{Mode, Status};

impl Saves {
    /// The player's own date.
    pub fn today(&self) -> Date {
        self.clock.date_at(self.clock.now())
    }

    /// What is kept of a date's daily.
    pub fn day(&mut self, date: Date) -> Day {
        self.store.raise(Day::new(date))
    }

    /// Keeps the moves that the coach survives in a date's daily.
    pub fn set_par(&mut self, date: Date, par: usize) {
        self.store.raise(Day { par: Some(par.clamp(1, MOST_MOVES)), ..Day::new(date) });
    }

    /// Enters what a game has done for its day. An earlier finish stays the first, whatever the clock says.
    pub(super) fn enter_day(&mut self, day: Option<Day>) {
        if let Some(day) = day {
            let first = day.first.filter(|_| self.day(day.date).first.is_none());
            self.store.raise(Day { first, ..day });
        }
    }

    /// How many days' dailies were played, in time or not.
    pub fn days_played(&mut self) -> usize {
        let keys = self.store.keys().into_iter().filter(|key| value::split(key).0 == Day::KIND);
        keys.filter(|key| self.store.read::<Day>(key).is_ok_and(|day| day.is_some_and(|day| day.is_played())))
            .count()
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

    /// The id of the attempt at a date's daily that was last played on, if it can go on. One that
    /// began too early for the streak is passed over once a new attempt would count.
    pub fn unfinished_attempt(&mut self, date: Date, mode: Mode) -> Option<String> {
        let entry = self.entry();
        let is_in_play = entry.date() == Some(date) && entry.rules.mode() == mode && !entry.extras.untouched;
        let id = match is_in_play {
            true => (entry.status == Status::Playing).then_some(entry.id.as_str()),
            false => self.seats.waiting_in(&daily_seat(date, mode)),
        };
        id.map(str::to_owned).filter(|_| !date.is_in_time(self.today()) || self.day(date).counts)
    }
}
