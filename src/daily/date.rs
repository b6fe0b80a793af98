//! Calendar dates.

use std::fmt;

const JULIAN_1970: i32 = 2_440_588;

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
