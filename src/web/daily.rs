//! The daily and a challenge's answer for JavaScript. Every date is `YYYY-MM-DD`, by the player's own calendar.

use super::convert::to_js;
use super::game::WebGame;
use super::library::WebLibrary;
use super::platform::CLOCK;
use super::status::ChallengeView;
use crate::daily::{self, Date, Medal, SEED_PREFIX};
use crate::error::{ErrorKind, Result};
use crate::format::keys::Word;
use crate::library::{Library, Reply, Streaks};
use crate::store::Attempt;
use crate::{Game, Mode, Rules, Size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WORDS: &str = r#"
export type Medal = "bronze" | "silver" | "gold";
export type Fate = "captured" | "traded" | "standing";
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct AttemptView {
    /// What its objective measures.
    figure: Option<u64>,
    moves: usize,
    score: u64,
    beaten: usize,
    won: bool,
    assisted: bool,
    is_going_on: bool,
}

impl AttemptView {
    fn new(mode: Mode, Attempt { moves, score, beaten, won, assisted, is_over, .. }: Attempt) -> Self {
        let figure = Rules::of(mode, Size::USUAL).objective().figure(score, moves, won);
        Self { figure, moves, score, beaten, won, assisted, is_going_on: mode == Mode::Battle && !is_over }
    }
}

/// One game's attempts on one date.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Attempts {
    /// The one that finished first.
    first: Option<AttemptView>,
    /// The best, finished or not.
    best: Option<AttemptView>,
    #[tsify(type = "Medal | null")]
    medal: Option<&'static str>,
    /// What release 1.1 stored for a siege.
    par: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct DayView {
    date: String,
    number: i32,
    /// The option text of its game, for `Saves.start`.
    options: String,
    /// Whether the calendar offers it: from daily number 1 up to today.
    playable: bool,
    /// Whether a move was made in its game.
    played: bool,
    /// Whether it counts toward the streak.
    counts: bool,
    /// The id of its battle that can go on.
    unfinished: Option<String>,
    /// The game that won its medal, or else the newest that was played.
    #[tsify(type = "Mode")]
    mode: &'static str,
    #[tsify(type = "Medal | null")]
    medal: Option<&'static str>,
    /// The attempt that won it, or else the best of that game.
    showpiece: Option<AttemptView>,
    battle: Attempts,
    siege: Attempts,
}

fn day_view(library: &Library, date: Date) -> DayView {
    let day = library.day(date);
    let attempts = |mode, first: Option<_>, best: Option<_>, medal: Option<Medal>, par| {
        let view = |attempt| AttemptView::new(mode, attempt);
        Attempts { first: first.map(view), best: best.map(view), medal: medal.map(Medal::name), par }
    };
    DayView {
        date: date.to_string(),
        number: date.daily_number(),
        options: date.daily_options(),
        playable: date.daily_number() >= 1 && date <= CLOCK.today(),
        played: day.is_played(),
        counts: day.counts,
        unfinished: library.unfinished_attempt(date, CLOCK.today()).map(|entry| entry.id.clone()),
        mode: day.mode().word(),
        medal: day.medal().map(Medal::name),
        showpiece: library.showpiece(date).map(|attempt| AttemptView::new(day.mode(), attempt)),
        battle: attempts(Mode::Battle, day.first, day.best, day.unassisted.and_then(|it| it.medal()), None),
        siege: attempts(Mode::Siege, day.siege.first, day.siege.best, day.siege.medal(), day.siege.par),
    }
}

#[derive(Serialize, Tsify)]
pub struct Days {
    days: Vec<DayView>,
}

/// Days in a row that count.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StreaksView {
    current: usize,
    longest: usize,
    days_played: usize,
}

/// What the medals take.
#[derive(Serialize, Tsify)]
pub struct MedalGoals {
    /// To beat, for bronze.
    enemies: usize,
    /// The most of a win that takes gold.
    moves: usize,
}

/// The finished attempt that answers a challenge.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct AnswerView {
    attempt: AttemptView,
    challenge: ChallengeView,
    /// Its game, unless only the day's record has it.
    id: Option<String>,
}

/// What a reply's link says by itself. The verdict is that of the side which it answers.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ReplyView {
    answers: Option<u64>,
    challenge: ChallengeView,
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

    pub fn streaks(&self) -> Ts<StreaksView> {
        let Streaks { current, longest, days_played } = self.0.streaks(CLOCK.today());
        to_js(&StreaksView { current, longest, days_played })
    }

    /// A copy of the game of a day's showpiece, at its position. If that is gone, only its deal.
    pub fn showpiece_game(&self, text: String) -> Result<WebGame> {
        let date = date(Some(text))?;
        let deal = || Game::new(&format!("mode={}&seed={SEED_PREFIX}{date}", self.0.day(date).mode().word()));
        self.0.showpiece_game(date).map_or_else(deal, Ok).map(WebGame::from)
    }

    pub fn medal_goals(&self) -> Ts<MedalGoals> {
        to_js(&MedalGoals { enemies: Medal::BRONZE_ENEMIES, moves: Medal::GOLD_MOVES })
    }

    /// What an unassisted battle has won, given the moves of its win and the enemies beaten.
    #[wasm_bindgen(unchecked_return_type = "Medal | undefined")]
    pub fn medal_for(&self, win: Option<usize>, beaten: usize) -> Option<String> {
        Medal::won(win, beaten).map(|medal| medal.name().to_owned())
    }

    /// For a game that is a challenge, the player's best finished attempt on its tiles.
    pub fn answer(&self, id: &str) -> Result<Option<Ts<AnswerView>>> {
        let entry = self.0.entry(id)?;
        Ok(self.0.answer(id)?.zip(entry.marks.challenges.first()).map(|(answer, &challenge)| {
            let attempt = AttemptView::new(entry.rules.mode(), answer.attempt);
            to_js(&AnswerView {
                attempt,
                challenge: ChallengeView::new(challenge, answer.verdict),
                id: answer.id,
            })
        }))
    }

    /// Reads a link's fragment, if it is a reply.
    pub fn reply(&self, fragment: &str) -> Option<Ts<ReplyView>> {
        let Reply { answers, challenge, verdict } = Reply::read(fragment)?;
        Some(to_js(&ReplyView { answers, challenge: ChallengeView::new(challenge, verdict) }))
    }

    /// For a game with no move in it, the id of the latest unfinished one on its tiles.
    pub fn under_way(&self, id: &str) -> Result<Option<String>> {
        Ok(self.0.under_way(id)?.map(|entry| entry.id.clone()))
    }
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// What became of each enemy: in the order that they fell, and then those that stand.
    #[wasm_bindgen(unchecked_return_type = "Fate[]")]
    pub fn fates(&self) -> Vec<String> {
        self.read(daily::fates).iter().map(|fate| fate.name().to_owned()).collect()
    }
}
