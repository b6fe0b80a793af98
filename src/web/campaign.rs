//! The campaign for JavaScript. It serves the page, and may change.

use super::attempt::{WebAttempt, unfinished};
use super::convert::to_js;
use super::game::WebGame;
use super::library::WebLibrary;
use crate::campaign::{Level, Task};
use crate::error::Result;
use crate::format::keys::Word;
use crate::save::Stars;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A level, and what the player has made of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct LevelView {
    id: &'static str,
    chapter: &'static str,
    /// Its chapter's place, and its own there, from 1.
    number: (usize, usize),
    #[tsify(type = r#""puzzle" | "battle" | "lesson""#)]
    kind: &'static str,
    options: &'static str,
    /// The most moves for two stars, and for three. A lesson has none.
    limits: Option<(usize, usize)>,
    #[tsify(type = "Mode[]")]
    teaches: Vec<&'static str>,
    /// The most that it has earned. A lesson that is done has 1.
    stars: u8,
    /// The fewest moves of a win without help.
    fewest: Option<usize>,
    /// Whether it has an attempt that goes on.
    is_under_way: bool,
}

#[derive(Serialize, Tsify)]
pub struct Campaign {
    levels: Vec<LevelView>,
}

#[wasm_bindgen(js_class = Library)]
impl WebLibrary {
    /// Every level, in order.
    pub fn campaign(&self) -> Result<Ts<Campaign>> {
        let view = |level: Level| {
            let Stars { stars, fewest, .. } = self.0.stars(level.id);
            LevelView {
                id: level.id,
                chapter: level.chapter,
                number: level.number,
                kind: match level.task {
                    Task::Puzzle { .. } => "puzzle",
                    Task::Battle { .. } => "battle",
                    Task::Lesson(_) => "lesson",
                },
                options: level.options,
                limits: level.task.limits(),
                teaches: level.teaches.iter().map(|mode| mode.word()).collect(),
                stars,
                fewest,
                is_under_way: unfinished(&level).is_some_and(|attempt| attempt.game().position().moves() > 0),
            }
        };
        Ok(to_js(&Campaign { levels: Level::all()?.into_iter().map(view).collect() }))
    }
}

#[wasm_bindgen(js_class = Attempt)]
impl WebAttempt {
    /// Its board and moves.
    pub fn game(&self) -> WebGame {
        self.clone().into()
    }
}
