//! The clock. It dates games for the player, and never decides which copy of one is the later.

use crate::daily::Date;

const DAY: u64 = 24 * 60 * 60 * 1000;

/// Times are milliseconds since 1970.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The time now.
    pub now: fn() -> u64,
    /// How many minutes the player's own clock is ahead of UTC at a time.
    pub utc_offset: fn(u64) -> i64,
}

impl Clock {
    pub(crate) fn now(self) -> u64 {
        (self.now)()
    }

    /// The player's own date.
    pub fn today(self) -> Date {
        let time = self.now();
        Date((time.saturating_add_signed((self.utc_offset)(time) * 60_000) / DAY) as i32)
    }
}
