//! `Saves` for JavaScript: the page's handle on the saved games. It may change between releases.

use super::game::WebGame;
use super::storage::LocalStorage;
use crate::error::Result;
use crate::save::Player;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Saves(Rc<RefCell<Player>>);

#[wasm_bindgen]
impl Saves {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self> {
        let session = Player::open(Box::new(LocalStorage::new()), || js_sys::Date::now() as u64)?;
        Ok(Self(Rc::new(RefCell::new(session))))
    }

    /// Whichever game is in play. It saves itself.
    pub fn game(&self) -> WebGame {
        self.0.clone().into()
    }
}
