//! What `Game` and `Player` gain in the full module: files, and My games.

use super::game::WebGame;
use super::player::{WebPlayer, now};
use super::storage::LocalStorage;
use super::view::{RulesView, to_js};
use crate::Game;
use crate::error::Result;
use crate::options::Options;
use crate::save::{Best, Entry, Imported, Player};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_class = Game)]
impl WebGame {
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

    /// The rules, each in the words of the option text.
    pub fn rules(&self) -> JsValue {
        to_js(&RulesView::from(self.0.position().rules()))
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
}

#[wasm_bindgen(js_class = Player)]
impl WebPlayer {
    pub fn take_over(state: &[u8]) -> Result<Self> {
        Player::take_over(Box::new(LocalStorage::new()), now, state).map(Self)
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

    pub fn copy_for_review(&mut self, id: &str) -> Result<WebGame> {
        self.0.copy_for_review(id).map(WebGame)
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

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct EntryView<'a> {
    id: &'a str,
    rules: RulesView,
    seed: &'a str,
    origin: &'static str,
    counts: bool,
    assisted: bool,
    started: f64,
    updated: f64,
    score: f64,
    top_tile: f64,
    moves: f64,
    status: &'static str,
    won: bool,
    has_moves: bool,
}

impl<'a> From<&'a Entry> for EntryView<'a> {
    fn from(entry: &'a Entry) -> Self {
        Self {
            id: &entry.id,
            rules: entry.rules.into(),
            seed: &entry.seed,
            origin: entry.origin.name(),
            counts: entry.origin.counts(),
            assisted: entry.assisted,
            started: entry.started as f64,
            updated: entry.updated as f64,
            score: entry.score as f64,
            top_tile: entry.top_tile as f64,
            moves: entry.moves as f64,
            status: entry.status.name(),
            won: entry.won,
            has_moves: entry.has_moves,
        }
    }
}

#[derive(Serialize)]
struct BestView {
    rules: RulesView,
    assisted: bool,
    score: f64,
    moves: f64,
}

impl From<&Best> for BestView {
    fn from(best: &Best) -> Self {
        Self {
            rules: best.rules.into(),
            assisted: best.assisted,
            score: best.score as f64,
            moves: best.moves as f64,
        }
    }
}
