//! The daily's calendar and streaks. A date has its puzzle's tries, and may have an earlier release's games.

use super::Library;
use crate::campaign::Series;
use crate::daily::Date;
use crate::store::{Day, Stars, id_of_level};
use std::collections::BTreeSet;

/// Days in a row that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Streaks {
    /// Up to today. It lives on until a whole day is missed, and takes in tomorrow, which a player
    /// who has flown west may have solved already.
    pub current: usize,
    /// The longest there has been.
    pub longest: usize,
    /// How many days' dailies were played, in time or not.
    pub days_played: usize,
}

impl Library {
    /// What is kept of a date's puzzle, and of its games when the daily was one.
    pub fn day(&self, date: Date) -> (Stars, Day) {
        let puzzle = self.stars.get(&date.daily_id()).cloned().unwrap_or_default();
        (puzzle, self.days.get(&date.to_string()).cloned().unwrap_or_else(|| Day::new(date)))
    }

    /// Whether a date's puzzle has been left with moves on its board.
    pub fn is_under_way(&self, date: Date) -> bool {
        let attempt = self.games.get(&id_of_level(&date.daily_id()));
        attempt.is_some_and(|saved| saved.entry.moves > 0 && saved.entry.status == crate::Status::Playing)
    }

    /// The streaks, as they stand on a date.
    pub fn streaks(&self, today: Date) -> Streaks {
        let puzzles = self.stars.values().filter_map(|stars| match Series::of(&stars.level) {
            Ok(Series::Daily(date)) => Some((date, stars.is_in_time)),
            _ => None,
        });
        let games = self.days.values().filter(|day| !day.games().is_empty());
        let played = BTreeSet::from_iter(puzzles.chain(games.map(|day| (day.date, day.counts))));
        let dates = Vec::from_iter(played.iter().filter_map(|&(date, counts)| counts.then_some(date)));
        let runs = || dates.chunk_by(|&date, &next| date.plus(1) == next);
        let run_with = |days| runs().find(|run| run.contains(&today.plus(days)));
        Streaks {
            current: [0, -1, 1].into_iter().find_map(run_with).map_or(0, <[_]>::len),
            longest: runs().map(<[_]>::len).max().unwrap_or(0),
            days_played: BTreeSet::from_iter(played.iter().map(|(date, _)| date)).len(),
        }
    }
}
