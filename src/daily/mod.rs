//! The daily: one puzzle for each date, and its medals.

mod date;

pub use date::Date;

use crate::engine::named::named;

/// Starts the ID of a daily. It started the seed of those that releases 1.0 to 1.2 dealt.
pub(crate) const PREFIX: &str = "daily-";
/// 1 January 2026, and 31 December 2030.
const FIRST: Date = Date(20_454);
const LAST: Date = Date(22_279);
/// A later date has the puzzle of so many days before, which keeps its weekday.
const CYCLE: i32 = 1820;

named! {
    /// What a puzzle's tries have won.
    #[derive(PartialOrd, Ord)]
    pub enum Medal {
        /// Any win.
        Bronze = "bronze",
        /// Par, with no hint so far.
        Silver = "silver",
        /// The same on the first try.
        Gold = "gold",
    }
}

impl Date {
    /// The number of its daily, from 1.
    pub fn daily_number(self) -> i32 {
        self.0 - FIRST.0 + 1
    }

    /// The ID of its daily.
    pub fn daily_id(self) -> String {
        format!("{PREFIX}{self}")
    }

    /// The date that its puzzle was made for.
    pub(crate) fn in_first_cycle(self) -> Self {
        if self > LAST { LAST.plus((self.0 - LAST.0 - 1) % CYCLE + 1 - CYCLE) } else { self }
    }

    /// Whether its daily counts toward the streak if it is solved on this date.
    pub(crate) fn is_in_time(self, solved_on: Self) -> bool {
        self.0.abs_diff(solved_on.0) <= 1
    }
}
