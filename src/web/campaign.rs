//! The campaign for JavaScript. It serves the page, and may change.

use super::convert::{item_to_js, to_js};
use super::game::WebGame;
use super::library::WebLibrary;
use super::platform::LocalStorage;
use crate::campaign::{Attempt, Level, Outcome, Task};
use crate::error::Result;
use crate::format::keys::Word;
use crate::save::{Stars, attempts};
use js_sys::Array;
use serde::Serialize;
use std::cell::RefCell;
use std::rc::Rc;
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

fn unfinished(level: &Level) -> Option<Attempt> {
    attempts::last(&LocalStorage::new(), level).filter(|attempt| attempt.outcome() == Outcome::Playing)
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

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LevelStatus {
    /// The level's ID.
    level: &'static str,
    #[tsify(type = r#""playing" | "won" | "lost""#)]
    outcome: &'static str,
    /// Those that it has won, or while it goes on, the most that it can.
    stars: u8,
    is_helped: bool,
}

/// A level in play. It is saved after every change, and leaves the saved games alone.
#[wasm_bindgen(js_name = Attempt)]
#[derive(Clone)]
pub struct WebAttempt(Rc<RefCell<Attempt>>);

impl WebAttempt {
    pub(super) fn read<T>(&self, read: impl FnOnce(&Attempt) -> T) -> T {
        read(&self.0.borrow())
    }

    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Attempt) -> T) -> T {
        let attempt = &mut self.0.borrow_mut();
        let outcome = change(attempt);
        attempts::keep(&mut LocalStorage::new(), attempt);
        outcome
    }
}

#[wasm_bindgen(js_class = Attempt)]
impl WebAttempt {
    /// Takes up a level's attempt that goes on, or with `as_left` even one that has ended. Otherwise the level
    /// starts over. Throws if there is no such level.
    #[wasm_bindgen(constructor)]
    pub fn new(level: &str, as_left: bool) -> Result<Self> {
        let level = Level::named(level)?;
        let last = if as_left { attempts::last(&LocalStorage::new(), &level) } else { unfinished(&level) };
        let attempt = Self(Rc::new(RefCell::new(last.map_or_else(|| Attempt::new(level), Ok)?)));
        // A reload must not bring back an ended attempt that this one replaces.
        attempt.change(|_| ());
        Ok(attempt)
    }

    /// Its board and moves.
    pub fn game(&self) -> WebGame {
        self.clone().into()
    }

    pub fn view(&self) -> Ts<LevelStatus> {
        self.read(|attempt| {
            let outcome = match attempt.outcome() {
                Outcome::Playing => "playing",
                Outcome::Won => "won",
                Outcome::Lost => "lost",
            };
            let (level, stars, is_helped) = (attempt.level().id, attempt.stars(), attempt.is_helped());
            to_js(&LevelStatus { level, outcome, stars, is_helped })
        })
    }

    /// Forgets its moves and its help.
    pub fn start_over(&self) -> Result<()> {
        self.change(|attempt| Attempt::new(attempt.level().clone()).map(|fresh| *attempt = fresh))
    }

    /// What it has earned, for `Saves.keep`, if it is won.
    #[wasm_bindgen(unchecked_return_type = "Item | undefined")]
    pub fn earned(&self) -> Option<Array> {
        self.read(Stars::of).map(|stars| item_to_js(&stars.to_keep()))
    }
}
