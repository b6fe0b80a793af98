//! The page's own handle on the saved games. Unlike `Game`, it may change between releases.
//!
//! Each method does what its namesake in [`crate::save::Player`] does.

use super::game::{WebGame, direction};
use super::storage::LocalStorage;
use super::view::{BestView, EntryView, RulesView, Standing, View, to_js};
use crate::error::Result;
use crate::save::{Imported, Player};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = Player)]
pub struct WebPlayer(Player);

#[wasm_bindgen(js_class = Player)]
impl WebPlayer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self> {
        Player::open(Box::new(LocalStorage::new()), || js_sys::Date::now() as u64).map(Self)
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

    /// Marks the game assisted, and returns its position for the coach.
    pub fn ask(&mut self) -> Vec<f64> {
        self.0.assist();
        self.0.game().position().to_question()
    }

    pub fn start(&mut self, text: &str) -> Result<()> {
        self.0.start(text)
    }

    /// Returns how many games a backup added, or nothing if the file was one game.
    pub fn import(&mut self, file: &[u8]) -> Result<Option<f64>> {
        Ok(match self.0.import(file)? {
            Imported::Game => None,
            Imported::Backup(added) => Some(added as f64),
        })
    }

    pub fn backup(&mut self) -> String {
        self.0.backup()
    }

    pub fn entries(&mut self) -> JsValue {
        to_js(&self.0.entries().iter().map(EntryView::from).collect::<Vec<_>>())
    }

    pub fn bests(&mut self) -> JsValue {
        to_js(&self.0.bests().iter().map(BestView::from).collect::<Vec<_>>())
    }

    pub fn copy(&mut self, id: &str) -> Result<WebGame> {
        self.0.copy(id).map(WebGame)
    }

    pub fn resume(&mut self, id: &str) -> Result<()> {
        self.0.resume(id)
    }

    pub fn branch(&mut self, id: &str, moves: usize) -> Result<()> {
        self.0.branch(id, moves)
    }

    pub fn delete(&mut self, id: &str) -> Result<()> {
        self.0.delete(id)
    }
}
