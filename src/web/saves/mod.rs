//! `Saves` for JavaScript: the page's handle on the saved games. It may change between releases.

mod daily;
mod files;
mod library;
mod statistics;

use super::game::WebGame;
use super::storage::LocalStorage;
use crate::error::Result;
use crate::format::keys::Key;
use crate::save::{Clock, Session};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

const CLOCK: Clock = Clock {
    now: || js_sys::Date::now() as u64,
    utc_offset: |time| -js_sys::Date::new(&(time as f64).into()).get_timezone_offset() as i64,
};

#[wasm_bindgen]
pub struct Saves(Rc<RefCell<Session>>);

impl Saves {
    fn session(&self) -> RefMut<'_, Session> {
        self.0.borrow_mut()
    }
}

/// The game in play. A call that throws has changed nothing.
#[wasm_bindgen]
impl Saves {
    /// Resumes the stored game, or deals one. `escort` is whether random deals get the escort.
    #[wasm_bindgen(constructor)]
    pub fn new(escort: bool) -> Result<Self> {
        Ok(Self(Rc::new(RefCell::new(Session::open(Box::new(LocalStorage::new()), CLOCK, escort)?))))
    }

    /// Sets whether random deals get the escort from now on.
    pub fn set_escort(&self, on: bool) {
        self.session().set_escort(on);
    }

    /// Whichever game is in play, now and later. It saves itself.
    pub fn game(&self) -> WebGame {
        self.0.clone().into()
    }

    /// Starts the game of an option text or a link's fragment. A daily resumes its unfinished attempt.
    pub fn start(&self, text: &str) -> Result<()> {
        self.session().start(text)
    }

    /// A random deal with the rules in play.
    pub fn new_game(&self) -> Result<()> {
        self.session().new_game()
    }

    /// The same start again if it was chosen, with its challenge. After a random deal, another.
    pub fn try_again(&self) -> Result<()> {
        self.session().try_again()
    }

    /// Brings back the most recent unfinished game of a mode, or else deals one.
    pub fn choose_mode(&self, #[wasm_bindgen(unchecked_param_type = "Mode")] mode: &str) -> Result<()> {
        self.session().choose_mode(Key::Mode.choose(mode)?)
    }

    /// Closes the win's announcement, for good.
    pub fn keep_going(&self) {
        self.session().keep_going();
    }

    /// Marks a game assisted, by default the one in play. One that has ended stays as it is.
    pub fn assist(&self, id: Option<String>) -> Result<()> {
        let id = id.unwrap_or_else(|| self.session().entry().id.clone());
        self.session().assist(&id)
    }

    /// Takes up what another tab has played. Returns whether there was anything.
    pub fn catch_up(&self) -> bool {
        self.session().catch_up()
    }

    /// What the player has not been told yet.
    #[wasm_bindgen(unchecked_return_type = "Fault[]")]
    pub fn take_notices(&self) -> js_sys::Array {
        self.session().take_notices().into_iter().map(JsValue::from).collect()
    }
}
