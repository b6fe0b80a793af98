//! `Game` for JavaScript. It needs no page and no storage.

use super::view::{View, to_js};
use crate::error::{ErrorKind, Result};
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

    /// The option text that starts this game again, seed included.
    pub fn options(&self) -> String {
        self.0.options()
    }

    /// The position as the coach's module takes it. Its layout may change between releases.
    pub fn question(&self) -> Vec<f64> {
        self.0.position().to_question()
    }
}
