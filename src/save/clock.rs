//! Time: the clock that a session is given, and calendar dates.

use std::fmt;

pub(super) const DAY: u64 = 24 * 60 * 60 * 1000;
const JULIAN_1970: i32 = 2_440_588;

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
    /// Reads `YYYY-MM-DD` exactly, from 1970 on.
    pub fn parse(text: &str) -> Option<Self> {
        let part = |range: std::ops::Range<usize>| text.get(range)?.parse::<u8>().ok();
        let (year, month) = (text.get(0..4)?.parse().ok()?, part(5..7)?.try_into().ok()?);
        let date = Self(
            time::Date::from_calendar_date(year, month, part(8..10)?).ok()?.to_julian_day() - JULIAN_1970,
        );
        (date.0 >= 0 && date.to_string() == text).then_some(date)
    }

    /// So many days later.
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    fn on_calendar(self) -> time::Date {
        time::Date::from_julian_day(self.0.saturating_add(JULIAN_1970)).unwrap_or(time::Date::MAX)
    }

    /// Every date of its month.
    pub fn month(self) -> impl Iterator<Item = Self> {
        let (year, month, day) = self.on_calendar().to_calendar_date();
        (1..=month.length(year)).map(move |other| self.plus(i32::from(other) - i32::from(day)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.on_calendar().to_calendar_date();
        write!(f, "{year}-{:02}-{day:02}", month as u8)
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
