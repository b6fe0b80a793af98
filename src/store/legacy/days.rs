//! Release 1.0 kept no days. Its streak was counted from its games.

use crate::daily::{self, Date};
use crate::store::value::{Item, Value};
use crate::store::{Day, Origin, SavedGame};
use crate::{Mode, Rules, Size};

/// In milliseconds.
const DAY: u64 = 24 * 60 * 60 * 1000;

/// The day of a game that was its daily, and has a move in it.
pub fn day_of(SavedGame { entry, .. }: &SavedGame) -> Option<Item> {
    let is_daily = entry.origin == Origin::Seeded && entry.rules == Rules::of(Mode::Flag, Size::USUAL);
    let mut day = Day::new(Date::parse(entry.seed.strip_prefix(daily::PREFIX)?)?);
    day.counts = day.date.is_in_time(Date((entry.started / DAY) as i32));
    day.latest = Some((entry.updated, entry.id.clone()));
    (is_daily && entry.moves > 0).then(|| day.item())
}
