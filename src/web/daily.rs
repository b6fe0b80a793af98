//! The daily's calendar and the drills for JavaScript. Every date is `YYYY-MM-DD`, by the player's own calendar.

use super::convert::to_js;
use super::library::WebLibrary;
use super::platform::CLOCK;
use crate::Mode;
use crate::daily::{Date, Medal};
use crate::error::{ErrorKind, Result};
use crate::library::{Library, Standing, Streaks};
use crate::store::{Attempt, Attempts, Ending};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct AttemptView {
    moves: u64,
    beaten: u64,
    won: bool,
    assisted: bool,
}

/// A date's games of one mode, from when the daily was a game.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OldGames {
    mode: Mode,
    medal: Option<Medal>,
    first: Option<AttemptView>,
    best: Option<AttemptView>,
    par: Option<usize>,
}

fn old_games((mode, attempts): (Mode, &Attempts)) -> OldGames {
    let view = |it: &Attempt| AttemptView {
        moves: it.moves(),
        beaten: it.beaten(),
        won: it.is_won(),
        assisted: it.is_assisted(),
    };
    let (first, best) = (attempts.first.as_ref().map(view), attempts.best.as_ref().map(view));
    OldGames { mode, medal: attempts.medal(), first, best, par: attempts.par }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DayView {
    date: String,
    number: i32,
    /// Its level's ID.
    id: String,
    /// Whether the calendar offers it: from daily number 1 up to today.
    playable: bool,
    played: bool,
    /// Whether it counts toward the streak.
    counts: bool,
    is_under_way: bool,
    /// The best of its puzzle's and its old games'.
    medal: Option<Medal>,
    /// What its puzzle has won, by which tries, and whether any had a hint.
    puzzle_medal: Option<Medal>,
    tries: Vec<Ending>,
    is_helped: bool,
    old: Vec<OldGames>,
}

fn day_view(library: &Library, date: Date) -> DayView {
    let (puzzle, day) = library.day(date);
    DayView {
        date: date.to_string(),
        number: date.daily_number(),
        id: date.daily_id(),
        playable: date.daily_number() >= 1 && date <= CLOCK.today(),
        played: puzzle.first.is_some() || !day.games().is_empty(),
        counts: puzzle.is_in_time || day.counts,
        is_under_way: library.is_under_way(date),
        medal: puzzle.medal.max(day.medal()),
        puzzle_medal: puzzle.medal,
        tries: puzzle.tries,
        is_helped: puzzle.is_helped,
        old: day.games().into_iter().map(old_games).collect(),
    }
}

#[derive(Serialize, Tsify)]
pub struct Days {
    days: Vec<DayView>,
}

/// The date in a text, or today for none.
fn date(text: Option<String>) -> Result<Date> {
    let Some(text) = text else { return Ok(CLOCK.today()) };
    Date::parse(&text).ok_or_else(|| ErrorKind::BadDate.error().quote("found", &text))
}

impl WebLibrary {
    fn days(&self, dates: impl Iterator<Item = Date>) -> Ts<Days> {
        to_js(&Days { days: dates.map(|date| day_view(&self.0, date)).collect() })
    }
}

#[wasm_bindgen(js_class = Library)]
impl WebLibrary {
    /// What is kept of a date's daily, by default today's.
    pub fn day(&self, text: Option<String>) -> Result<Ts<DayView>> {
        Ok(to_js(&day_view(&self.0, date(text)?)))
    }

    /// The last seven days, with today last.
    pub fn week(&self) -> Ts<Days> {
        self.days((-6..=0).map(|days| CLOCK.today().plus(days)))
    }

    /// Every day of a date's month, by default this one.
    pub fn month(&self, text: Option<String>) -> Result<Ts<Days>> {
        Ok(self.days(date(text)?.month()))
    }

    pub fn streaks(&self) -> Ts<Streaks> {
        to_js(&self.0.streaks(CLOCK.today()))
    }

    /// The player's rating and next drill, given the text of the drills.
    pub fn standing(&self, file: &str) -> Ts<Standing> {
        to_js(&self.0.standing(file))
    }
}
