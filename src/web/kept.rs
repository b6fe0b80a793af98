//! Saving for other people's pages: one game and a best score under a name, in localStorage.
//!
//! Its keys are apart from those of the game's own page, so both can share an origin.

use super::convert::type_name;
use super::game::WebGame;
use super::platform::LocalStorage;
use crate::Game;
use crate::error::{ErrorKind, Result};
use crate::store::Storage;
use wasm_bindgen::prelude::*;

fn key(part: &str, name: &JsValue) -> Result<String> {
    let refusal = || ErrorKind::BadValue.error().with("key", "name").with("takes", "a text");
    let text = name.as_string().ok_or_else(|| refusal().with("found", &type_name(name)))?;
    Ok(format!("flag2048-kept.{part}.{text}"))
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// Keeps the game up to its position under a name, and its score if that is the name's best.
    /// Returns false if localStorage is blocked or full.
    pub fn save(&self, #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue) -> Result<bool> {
        let (record, score) = self.read(|game| (game.export(), game.position().score()));
        let best = Self::best(name.clone())?.max(score as f64);
        let mut storage = LocalStorage::new();
        Ok(storage.set(&key("best", &name)?, &best.to_string())
            && storage.set(&key("game", &name)?, &record?))
    }

    /// The game that was saved under a name, or `undefined`. A record that can't be read is first copied to
    /// the key `flag2048-kept.unreadable.NAME`, where the next save leaves it alone.
    pub fn load(#[wasm_bindgen(unchecked_param_type = "string")] name: JsValue) -> Result<Option<WebGame>> {
        let mut storage = LocalStorage::new();
        let Some(record) = storage.get(&key("game", &name)?) else { return Ok(None) };
        let game = Game::import(record.as_bytes()).ok();
        if game.is_none() {
            storage.set(&key("unreadable", &name)?, &record);
        }
        Ok(game.map(Self::from))
    }

    /// The highest score that has been saved under a name, or 0.
    pub fn best(#[wasm_bindgen(unchecked_param_type = "string")] name: JsValue) -> Result<f64> {
        let stored = LocalStorage::new().get(&key("best", &name)?);
        Ok(stored.and_then(|text| text.parse::<u64>().ok()).unwrap_or(0) as f64)
    }
}
