//! `Game` for JavaScript. It needs no page and no storage.

use super::view::{RulesView, View, to_js};
use crate::error::{ErrorKind, Result};
use crate::options::Options;
use crate::{Direction, Game};
use wasm_bindgen::prelude::*;

/// One game of Flag 2048.
#[wasm_bindgen(js_name = Game)]
pub struct WebGame(pub(super) Game);

/// The glue code trusts a `&str` to be a string, and reads wild memory if it is not. So arguments
/// arrive as values and are checked here.
pub fn direction(value: &JsValue) -> Result<Direction> {
    value.as_string().unwrap_or_else(|| describe(value)).parse()
}

fn describe(value: &JsValue) -> String {
    value.js_typeof().as_string().unwrap_or_default()
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// Starts the game that an option text describes. Throws on bad text.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "string")] options: JsValue) -> Result<Self> {
        match options.as_string() {
            Some(text) => Game::new(&text),
            None if options.is_undefined() => Game::new(""),
            None => Err(ErrorKind::NotText.error().with("found", &describe(&options))),
        }
        .map(Self)
    }

    /// Reads one game from a file's bytes, or from text. Throws on a bad file.
    pub fn import(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
    ) -> Result<Self> {
        let bytes = match file.as_string() {
            Some(text) => text.into_bytes(),
            None if file.is_object() => js_sys::Uint8Array::new(&file).to_vec(),
            None => Vec::new(),
        };
        Game::import(&bytes).map(Self)
    }

    /// The position now.
    pub fn view(&self) -> JsValue {
        to_js(&View::after(&self.0, None))
    }

    /// Moves "left", "right", "up" or "down". Throws on anything else.
    pub fn move_dir(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] to: JsValue,
    ) -> Result<JsValue> {
        let step = self.0.play(direction(&to)?);
        Ok(to_js(&View::after(&self.0, step)))
    }

    /// Takes back a move.
    pub fn undo(&mut self) -> JsValue {
        let moved = self.0.undo();
        to_js(&View::new(&self.0, moved, None))
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> JsValue {
        let step = self.0.redo();
        to_js(&View::after(&self.0, step))
    }

    /// Goes to the position after this many moves, or to the nearest that the game has.
    pub fn seek(&mut self, moves: f64) -> JsValue {
        let before = self.0.position().moves();
        self.0.seek(moves as usize);
        to_js(&View::new(&self.0, self.0.position().moves() != before, None))
    }

    /// The rules, each in the words of the option text.
    pub fn rules(&self) -> JsValue {
        to_js(&RulesView::from(self.0.position().rules()))
    }

    /// The option text that starts this game again, seed included.
    pub fn options(&self) -> String {
        self.0.options()
    }

    /// The option text that starts a game from the position now.
    pub fn position_options(&self) -> String {
        let position = self.0.position();
        Options { rules: position.rules(), seed: None, board: Some(position.board().clone()) }.text()
    }

    /// The game up to its position, as a record that `Game.import` reads.
    pub fn export(&self) -> Result<String> {
        self.0.export()
    }

    /// The game up to its position, as a 2048Verse replay. Throws unless that format can hold it.
    pub fn export_verse(&self) -> Result<String> {
        self.0.export_verse()
    }

    /// The position as the coach's module takes it. Its layout may change between releases.
    pub fn question(&self) -> Vec<f64> {
        self.0.position().to_question()
    }
}
