//! The page's own handle on the saved games. Unlike `Game`, it may change between releases.
//!
//! Each method does what its namesake in [`crate::save::Player`] does.

use super::game::direction;
use super::storage::LocalStorage;
use super::view::{RulesView, Standing, View, to_js};
use crate::error::Result;
use crate::save::Player;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = Player)]
pub struct WebPlayer(pub(super) Player);

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

#[wasm_bindgen(js_class = Player)]
impl WebPlayer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self> {
        Player::open(Box::new(LocalStorage::new()), now).map(Self)
    }

    pub fn view(&self) -> JsValue {
        to_js(&View::after(self.0.game(), None))
    }

    pub fn rules(&self) -> JsValue {
        to_js(&RulesView::from(self.0.entry().rules))
    }

    pub fn standing(&self) -> JsValue {
        to_js(&Standing::from(&self.0))
    }

    pub fn save_fault(&self) -> JsValue {
        self.0.save_fault().map_or(JsValue::NULL, JsValue::from)
    }

    pub fn take_notices(&mut self) -> js_sys::Array {
        let notices = js_sys::Array::new();
        for notice in self.0.take_notices() {
            notices.push(&notice.into());
        }
        notices
    }

    pub fn catch_up(&mut self) -> bool {
        self.0.catch_up()
    }

    pub fn move_dir(&mut self, to: JsValue) -> Result<JsValue> {
        let step = self.0.play(direction(&to)?);
        Ok(to_js(&View::after(self.0.game(), step)))
    }

    pub fn undo(&mut self) -> JsValue {
        let moved = self.0.undo();
        to_js(&View::new(self.0.game(), moved, None))
    }

    pub fn redo(&mut self) -> JsValue {
        let step = self.0.redo();
        to_js(&View::after(self.0.game(), step))
    }

    pub fn keep_going(&mut self) {
        self.0.keep_going();
    }

    pub fn assist(&mut self) {
        self.0.assist();
    }

    pub fn question(&self) -> Vec<f64> {
        self.0.game().position().to_question()
    }

    pub fn start(&mut self, text: &str) -> Result<()> {
        self.0.start(text)
    }

    pub fn hand_over(&self) -> Vec<u8> {
        self.0.hand_over()
    }
}
