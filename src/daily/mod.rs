//! The daily: one seed of Siege for each date, and its medals.

mod date;

pub use date::Date;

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
        format!("mode=siege&seed={SEED_PREFIX}{self}")
    }
}

/// The date whose daily these rules and this seed deal. Release 1.0's daily was a game of Flag.
pub(crate) fn date_of(rules: Rules, seed: &str) -> Option<Date> {
    let is_daily = has_medals(rules) || rules == Rules::of(Mode::Flag, Size::USUAL);
    Date::parse(seed.strip_prefix(SEED_PREFIX).filter(|_| is_daily)?)
}

/// Whether a daily with these rules can be held against par. One of Flag only keeps the streak.
pub(crate) fn has_medals(rules: Rules) -> bool {
    rules == Rules::of(Mode::Siege, Size::USUAL)
}

/// What an unassisted attempt wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    /// Half of par.
    Bronze = 2,
    /// Three quarters of par.
    Silver = 3,
    /// Par or more.
    Gold = 4,
}

impl Medal {
    /// From the lowest.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The moves that it takes.
    pub fn moves(self, par: usize) -> usize {
        (par * self as usize).div_ceil(4)
    }

    /// `bronze`, `silver` or `gold`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "bronze",
            Self::Silver => "silver",
            Self::Gold => "gold",
        }
    }

    /// The highest that so many moves win.
    pub(crate) fn won(moves: usize, par: usize) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| moves >= medal.moves(par))
    }
}
