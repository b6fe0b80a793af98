//! The daily for JavaScript. Every date is `YYYY-MM-DD`, by the player's own calendar.

use super::saves::WebSaves;
use crate::Mode;
use crate::daily::{Date, Medal};
use crate::error::{ErrorKind, Result};
use crate::save::{Attempt, Saves};
use crate::web::convert::to_js;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"export type Medal = "bronze" | "silver" | "gold";"#;

#[derive(Serialize, Tsify)]
pub struct AttemptView {
    moves: usize,
    score: u64,
    assisted: bool,
}

impl From<Attempt> for AttemptView {
    fn from(Attempt { moves, score, assisted, .. }: Attempt) -> Self {
        Self { moves, score, assisted }
    }
}

/// A medal, and the moves that win it.
#[derive(Serialize, Tsify)]
pub struct MedalGoal {
    #[tsify(type = "Medal")]
    medal: &'static str,
    moves: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DayView {
    date: String,
    number: i32,
    /// The option text of its game, for `Saves.start` and for the coach.
    options: String,
    /// Whether the calendar offers it: from daily number 1 up to today.
    playable: bool,
    /// Whether a move was made in its game.
    played: bool,
    /// Whether it counts toward the streak.
    counts: bool,
    /// Whether `Saves.start` would resume an attempt.
    unfinished: bool,
    /// The attempt that finished first.
    first: Option<AttemptView>,
    /// The attempt that got furthest, finished or not.
    best: Option<AttemptView>,
    /// The most moves made with no assistance, which decide the medal.
    unassisted_moves: usize,
    /// `null` until `set_par`.
    par: Option<usize>,
    #[tsify(type = "Medal | null")]
    medal: Option<&'static str>,
    /// Bronze, silver and gold, or none until `set_par`.
    goals: Vec<MedalGoal>,
}

fn day_view(saves: &mut Saves, date: Date) -> DayView {
    let day = saves.day(date);
    let goals =
        |par| Medal::ALL.map(|medal| MedalGoal { medal: medal.name(), moves: medal.moves(par) }).into();
    DayView {
        date: date.to_string(),
        number: date.daily_number(),
        options: date.daily_options(),
        playable: date.daily_number() >= 1 && date <= saves.today(),
        played: day.is_played(),
        counts: day.counts,
        unfinished: saves.unfinished_attempt(date, Mode::Siege).is_some(),
        first: day.first.map(AttemptView::from),
        best: day.best.map(AttemptView::from),
        unassisted_moves: day.unassisted_moves,
        par: day.par,
        medal: day.medal().map(Medal::name),
        goals: day.par.map_or_else(Vec::new, goals),
    }
}

#[derive(Serialize, Tsify)]
pub struct Days {
    days: Vec<DayView>,
}

/// How the daily in play stands against par.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DailyProgress {
    par: usize,
    /// What this attempt has won. An assisted one wins nothing.
    #[tsify(type = "Medal | null")]
    medal: Option<&'static str>,
    /// What it can win next.
    next: Option<MedalGoal>,
}

impl WebSaves {
    /// The date in a text, or today for none.
    fn date(&self, text: Option<String>) -> Result<Date> {
        let Some(text) = text else { return Ok(self.saves().today()) };
        Date::parse(&text).ok_or_else(|| ErrorKind::BadDate.error().quote("found", &text))
    }

    fn days(&self, dates: &mut dyn Iterator<Item = Date>) -> Ts<Days> {
        to_js(&Days { days: dates.map(|date| day_view(&mut self.saves(), date)).collect() })
    }
}

#[wasm_bindgen(js_class = Saves)]
impl WebSaves {
    /// What is kept of a date's daily, by default today's.
    pub fn day(&self, date: Option<String>) -> Result<Ts<DayView>> {
        let date = self.date(date)?;
        Ok(to_js(&day_view(&mut self.saves(), date)))
    }

    /// The last seven days, with today last.
    pub fn week(&self) -> Ts<Days> {
        let today = self.saves().today();
        self.days(&mut (-6..=0).map(|days| today.plus(days)))
    }

    /// Every day of a date's month, by default this one.
    pub fn month(&self, date: Option<String>) -> Result<Ts<Days>> {
        Ok(self.days(&mut self.date(date)?.month()))
    }

    /// The days in a row that count, up to today or yesterday.
    pub fn streak(&self) -> usize {
        self.saves().streak()
    }

    /// How many days' dailies were played, in time or not.
    pub fn days_played(&self) -> usize {
        self.saves().days_played()
    }

    /// Keeps the moves that the coach survives in a date's daily.
    pub fn set_par(&self, date: String, moves: usize) -> Result<()> {
        let date = self.date(Some(date))?;
        self.saves().set_par(date, moves);
        Ok(())
    }

    /// How the game in play stands against par, if it is a daily whose par is known.
    pub fn daily_progress(&self) -> Option<Ts<DailyProgress>> {
        let mut saves = self.saves();
        let entry = saves.entry().clone();
        let par = saves.day(entry.daily()?).par?;
        let next =
            entry.next_medal(par).map(|medal| MedalGoal { medal: medal.name(), moves: medal.moves(par) });
        Some(to_js(&DailyProgress { par, medal: entry.medal(par).map(Medal::name), next }))
    }
}
