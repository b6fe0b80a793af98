//! Time: the clock that a session is given, and calendar dates.

use std::fmt;

pub(super) const DAY: u64 = 24 * 60 * 60 * 1000;

/// Times are milliseconds since 1970.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The time now.
    pub now: fn() -> u64,
    /// How many minutes the player's own clock is ahead of UTC at a time.
    pub utc_offset: fn(u64) -> i64,
}

impl Clock {
    pub(super) fn now(self) -> u64 {
        (self.now)()
    }

    /// The player's own date at a time.
    pub(super) fn date_at(self, time: u64) -> Date {
        Date((time.saturating_add_signed((self.utc_offset)(time) * 60_000) / DAY) as i32)
    }

    pub(super) fn deadline(self, milliseconds: u64) -> Deadline {
        Deadline { clock: self, at: self.now() + milliseconds }
    }
}

/// When long work must pause, so that the page stays alive.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    clock: Clock,
    at: u64,
}

impl Deadline {
    pub fn has_passed(self) -> bool {
        self.clock.now() >= self.at
    }
}

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(pub i32);

impl Date {
    /// A month past December is in the next year.
    const fn first_of(year: i32, month: i32) -> Self {
        // With years that start in March, the leap day comes last and the months follow one pattern.
        let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
        Self(year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468)
    }

    /// Reads `YYYY-MM-DD` exactly, from 1970 on.
    pub fn parse(text: &str) -> Option<Self> {
        let part = |range: std::ops::Range<usize>| text.get(range)?.parse::<u16>().ok().map(i32::from);
        let date = Self::first_of(part(0..4)?, part(5..7)?).plus(part(8..10)? - 1);
        (date.0 >= 0 && date.to_string() == text).then_some(date)
    }

    /// So many days later.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    fn year_and_month(self) -> (i32, i32) {
        let mut year = 1970 + self.0 / 366;
        while Self::first_of(year + 1, 1) <= self {
            year += 1;
        }
        (year, (1..=12).rfind(|&month| Self::first_of(year, month) <= self).unwrap_or(1))
    }

    /// Every date of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let (year, month) = self.year_and_month();
        (Self::first_of(year, month).0..Self::first_of(year, month + 1).0).map(Self)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month) = self.year_and_month();
        write!(f, "{year}-{month:02}-{:02}", self.0 - Self::first_of(year, month).0 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::Date;

    #[test]
    fn dates_follow_the_calendar() {
        for (text, days, month) in [
            ("1970-01-01", 0, 31),
            ("2024-02-29", 19_782, 29),
            ("2026-12-31", 20_818, 31),
            ("2100-02-28", 47_540, 28),
        ] {
            assert_eq!((Date::parse(text), Date(days).month().count()), (Some(Date(days)), month));
        }
        for text in
            ["2026-02-29", "2026-13-01", "2026-01-00", "2026-1-5", "2026-01-05 ", "1969-12-31", "旗旗"]
        {
            assert_eq!(Date::parse(text), None, "{text}");
        }
    }
}
