//! The daily: one battle for each date, and its medals.

mod date;
mod medal;
mod row;

pub use date::Date;
pub use medal::Medal;
pub use row::{Fate, fates};

use crate::{Mode, Rules, Size};

pub(crate) const SEED_PREFIX: &str = "daily-";
/// 1 January 2026.
const FIRST_DAILY: Date = Date(20_454);

impl Date {
    /// The number of its daily, from 1.
    pub fn daily_number(self) -> i32 {
        self.0 - FIRST_DAILY.0 + 1
    }

    /// Whether an attempt at its daily that begins on this date counts toward the streak.
    pub(crate) fn is_in_time(self, began_on: Self) -> bool {
        self.0.abs_diff(began_on.0) <= 1
    }

    /// The option text of its daily.
    pub fn daily_options(self) -> String {
        format!("mode=battle&seed={SEED_PREFIX}{self}")
    }
}

/// The date whose daily these rules and this seed deal. It was a game of Flag in release 1.0, and of Siege in 1.1.
pub(crate) fn date_of(rules: Rules, seed: &str) -> Option<Date> {
    let is_daily =
        [Mode::Flag, Mode::Siege, Mode::Battle].iter().any(|&mode| rules == Rules::of(mode, Size::USUAL));
    Date::parse(seed.strip_prefix(SEED_PREFIX).filter(|_| is_daily)?)
}
