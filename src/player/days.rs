//! What play needs of the daily. The library has the streak and the calendar.

use super::Saves;
use crate::daily::Date;
use crate::error::Result;
use crate::store::Day;
use crate::store::seats::daily_seat;
use crate::{Mode, Status};

impl Saves {
    /// The player's own date.
    pub fn today(&self) -> Date {
        self.clock.today()
    }

    /// What is kept of a date's daily.
    pub fn day(&mut self, date: Date) -> Day {
        self.store.raise(Day::new(date))
    }

    /// Enters what a game has done for its day. An earlier finish stays the first, whatever the clock says.
    pub(super) fn enter_day(&mut self, day: Option<Day>) {
        let Some(mut day) = day else { return };
        if day.first.or(day.siege.first).is_some() {
            let kept = self.day(day.date);
            (day.first, day.siege.first) = (kept.first.or(day.first), kept.siege.first.or(day.siege.first));
        }
        self.store.raise(day);
    }

    /// For the start of a visit: today's daily, if it is unplayed, takes the place of one that ended on an earlier day.
    pub fn move_on_to_today(&mut self) -> Result<()> {
        let (entry, today, has_acted) = (self.entry(), self.today(), self.has_acted);
        let is_stale = entry.status != Status::Playing && self.clock.date_at(entry.updated) < today;
        if is_stale && entry.daily().is_some() && !self.day(today).is_played() {
            self.start(&today.daily_options())?;
            // The player has chosen nothing, so a game that the archive brings back after a crash comes first.
            self.has_acted = has_acted;
        }
        Ok(())
    }

    /// The id of the attempt at a date's daily that was last played on, if it can go on.
    pub(super) fn unfinished_attempt(&mut self, date: Date, mode: Mode) -> Option<String> {
        let entry = self.entry();
        let is_in_play = entry.daily() == Some(date) && entry.rules.mode() == mode && !entry.marks.untouched;
        let id = match is_in_play {
            true => (entry.status == Status::Playing).then_some(entry.id.as_str()),
            false => self.seats.waiting_in(&daily_seat(date, mode)),
        };
        id.map(str::to_owned).filter(|_| self.day(date).can_resume(self.today()))
    }
}
