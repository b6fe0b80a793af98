//! What surrounds the board, as the plain objects that JavaScript receives.

use crate::campaign::Outcome;
use crate::daily::Date;
use crate::save::{self, Challenge, Entry, Saves, Verdict};
use crate::{ErrorKind, Game, Status};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"
export type Held = "won" | "over";
export type Origin = "dealt" | "seeded" | "given" | "carried" | "imported";
export type Verdict = "behind" | "passed" | "won" | "tied" | "lost";
"#;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameStatus {
    /// Why the game takes no move: a win waits for `keep_going`, or it has ended.
    #[tsify(type = "Held | null")]
    held: Option<&'static str>,
    /// `null` for a game that is not saved.
    saved: Option<SessionStatus>,
}

/// Which daily a game is.
#[derive(Serialize, Tsify)]
pub struct DailyName {
    /// `YYYY-MM-DD`.
    date: String,
    number: i32,
}

impl From<Date> for DailyName {
    fn from(date: Date) -> Self {
        Self { date: date.to_string(), number: date.daily_number() }
    }
}

/// A friend's result on the same tiles, and how the player stands against it.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChallengeView {
    /// A lost battle has no figure.
    beat: Option<u64>,
    /// Whether the friend had help.
    assisted: bool,
    /// "behind" or "passed" while the game goes on, and then how it ended.
    #[tsify(type = "Verdict")]
    verdict: &'static str,
}

impl ChallengeView {
    pub fn new(Challenge { beat, assisted }: Challenge, verdict: Verdict) -> Self {
        Self { beat, assisted, verdict: verdict.name() }
    }

    pub fn all(entry: &Entry) -> Vec<Self> {
        entry.extras.challenges.iter().map(|&it| Self::new(it, entry.verdict_on(it.beat))).collect()
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SessionStatus {
    id: String,
    /// Changes whenever another game, or another tab's line of this one, is put in play.
    revision: u32,
    /// "dealt" is a random deal, and "imported" somebody's whole game from a link or a file.
    #[tsify(type = "Origin")]
    origin: &'static str,
    /// Whether it competes for a best.
    counts: bool,
    assisted: bool,
    /// Whether it counts as a win.
    is_win: bool,
    /// The best that it competes for: the assisted one if it is assisted.
    best: u64,
    /// The same by its objective, and without assistance.
    best_figure: Option<u64>,
    unassisted_best_figure: Option<u64>,
    /// Whether it beat the best that stood before it.
    is_new_best: bool,
    /// The largest plain tile of any unassisted game that counts, or 0.
    career_tile: u64,
    /// The highest enemy flag that such a game has taken, or 0.
    career_flag: u64,
    /// In milliseconds, without breaks.
    time_played: u64,
    /// What its objective measures.
    figure: Option<u64>,
    /// The latest first.
    challenges: Vec<ChallengeView>,
    daily: Option<DailyName>,
    /// The kind of error that keeps a game from being saved.
    save_fault: Option<&'static str>,
}

impl From<Outcome> for GameStatus {
    fn from(outcome: Outcome) -> Self {
        let held = match outcome {
            Outcome::Playing => None,
            Outcome::Won => Some("won"),
            Outcome::Lost => Some("over"),
        };
        Self { held, saved: None }
    }
}

impl From<&Game> for GameStatus {
    fn from(game: &Game) -> Self {
        Self { held: (game.position().status() != Status::Playing).then_some("over"), saved: None }
    }
}

impl From<&Saves> for GameStatus {
    fn from(saves: &Saves) -> Self {
        let (entry, objective) = (saves.entry(), saves.entry().rules.objective());
        let saved = SessionStatus {
            id: entry.id.clone(),
            revision: saves.revision(),
            origin: entry.origin.name(),
            counts: entry.origin.counts(),
            assisted: entry.assisted,
            is_win: entry.is_win(),
            best: saves.best().score,
            best_figure: saves.best().figure(objective),
            unassisted_best_figure: saves.unassisted_best().figure(objective),
            is_new_best: saves.is_new_best(),
            career_tile: saves.career().tile,
            career_flag: saves.career().flag,
            time_played: entry.extras.time_played,
            figure: entry.figure(),
            challenges: ChallengeView::all(entry),
            daily: entry.daily().map(DailyName::from),
            save_fault: saves.save_fault().map(ErrorKind::code),
        };
        let held = saves.held().map(|held| match held {
            save::Held::Won => "won",
            save::Held::Over => "over",
        });
        Self { held, saved: Some(saved) }
    }
}
