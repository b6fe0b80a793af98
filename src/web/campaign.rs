//! The campaign for JavaScript. It serves the page, and may change.

use super::convert::to_js;
use super::saves::WebSaves;
use super::status::LevelView;
use crate::Mode;
use crate::campaign::Level;
use crate::error::Result;
use crate::format::keys::Word;
use crate::player::Progress;
use crate::store::Stars;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A level, and what the player has made of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Stop {
    level: LevelView,
    /// The fewest moves of a win without help.
    fewest: Option<usize>,
    is_under_way: bool,
    played_at: u64,
}

#[derive(Serialize, Tsify)]
pub struct Campaign {
    stops: Vec<Stop>,
}

#[wasm_bindgen(js_class = Saves)]
impl WebSaves {
    /// Every level, in order. With a course, only those that teach that mode.
    pub fn campaign(&self, course: &str) -> Result<Ts<Campaign>> {
        let is_wanted =
            |level: &&Level| Mode::from_word(course).is_none_or(|mode| level.teaches.contains(&mode));
        let stop = |level| {
            let Progress { stars: Stars { stars, fewest, .. }, is_under_way, played_at } =
                self.saves().progress(level);
            Stop { level: LevelView::new(level, stars), fewest, is_under_way, played_at }
        };
        Ok(to_js(&Campaign { stops: Level::all()?.iter().filter(is_wanted).map(stop).collect() }))
    }

    /// Puts a level in play, as one of a mode's lessons if `course` names one.
    pub fn start_level(&self, id: &str, course: &str) -> Result<()> {
        self.saves().start_level(id, Mode::from_word(course))
    }

    /// Brings back the try that was given up for this one.
    pub fn resume_earlier_try(&self) -> Result<()> {
        self.saves().resume_earlier_try()
    }

    /// Leaves a level or a linked puzzle for the game that it took the board from.
    pub fn leave(&self) -> Result<()> {
        self.saves().leave()
    }
}
