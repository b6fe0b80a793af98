//! Games on their way in and out, for JavaScript: files, links, backups, and what earlier releases stored.

use super::convert::{faults, items_to_js};
use super::game::WebGame;
use super::library::WebLibrary;
use super::platform::{CLOCK, LocalStorage};
use crate::Game;
use crate::engine::setup::Setup;
use crate::error::Result;
use crate::format::file;
use crate::format::link;
use crate::library::Imported;
use crate::store::legacy::Legacy;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

/// The methods that `docs/api.md` promises, and play does without.
#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// Reads one game from a file's bytes, or from text. Throws on a bad file.
    pub fn import(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer | string")] file: JsValue,
    ) -> Result<Self> {
        let bytes = match file.as_string() {
            Some(text) => text.into_bytes(),
            None if file.is_object() => Uint8Array::new(&file).to_vec(),
            None => Vec::new(),
        };
        Game::import(&bytes).map(Self::from)
    }

    /// The game up to its position, as a record that `Game.import` reads.
    pub fn export(&self) -> Result<String> {
        self.read(Game::export)
    }

    /// The game up to its position, as a 2048Verse replay. Throws unless that format can hold it.
    pub fn export_verse(&self) -> Result<String> {
        self.read(Game::export_verse)
    }
}

/// The methods that serve the page, and may change.
#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// A form that starts with this game's rules and position.
    pub fn draft(&self) -> super::draft::WebDraft {
        self.read(|game| game.position().into())
    }

    /// The link's fragment that deals these tiles again.
    pub fn start_link(&self) -> String {
        self.read(|game| game.start_link(None))
    }

    /// The link's fragment that plays on from the position now. Throws if it is a won battle.
    pub fn position_link(&self) -> Result<String> {
        self.read(|game| Ok(link::to_start(&Setup::from_position(game.position())?)))
    }

    /// The link's fragment that holds the whole game.
    pub fn record_link(&self) -> Result<String> {
        self.read(link::to_record)
    }
}

/// The link's fragment that opens a level.
#[wasm_bindgen]
pub fn level_link(id: &str) -> String {
    link::to_tiles(&link::level_text(id), None, None)
}

/// The board's text, if that is all that a file holds.
#[wasm_bindgen]
pub fn board_in(file: &[u8]) -> Option<String> {
    file::board_in(file).map(|board| board.to_string())
}

/// A file or pasted text: one game, or a backup.
#[wasm_bindgen(js_name = Imported)]
pub struct WebImported(Imported);

#[wasm_bindgen(js_class = Imported)]
impl WebImported {
    /// Throws on a bad file.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self> {
        Imported::read(file).map(Self)
    }

    /// For one game, the text for `Saves.start`.
    pub fn link(&self) -> Option<String> {
        if let Imported::Link(text, _) = &self.0 { Some(text.clone()) } else { None }
    }

    /// Why that may not be the game that was meant.
    #[wasm_bindgen(unchecked_return_type = "Fault[]")]
    pub fn warnings(&self) -> Array {
        faults(if let Imported::Link(_, warnings) = &self.0 { warnings.clone() } else { Vec::new() })
    }

    /// For a backup, the next items to keep, or `undefined` after the last. If it is damaged, this
    /// throws before it has given any.
    #[wasm_bindgen(unchecked_return_type = "Item[] | undefined")]
    pub fn step(&mut self, library: &mut WebLibrary) -> Result<Option<Array>> {
        let Imported::Backup(restore) = &mut self.0 else { return Ok(None) };
        Ok(restore.step(&mut library.0)?.as_deref().map(items_to_js))
    }

    /// The settings that a backup was made with, or nothing.
    pub fn settings(&self) -> String {
        if let Imported::Backup(restore) = &self.0 { restore.settings.clone() } else { String::new() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        if let Imported::Backup(restore) = &self.0 { restore.progress() } else { 1.0 }
    }

    /// The games of a backup whose moves can't be played.
    pub fn left_out(&self) -> usize {
        if let Imported::Backup(restore) = &self.0 { restore.left_out() } else { 0 }
    }

    /// The games that a backup has added or brought up to date so far.
    pub fn added(&self) -> usize {
        if let Imported::Backup(restore) = &self.0 { restore.added() } else { 0 }
    }
}

/// What an earlier release, or another 2048, has left in this browser.
#[wasm_bindgen(js_name = Legacy)]
pub struct WebLegacy(Legacy);

#[wasm_bindgen(js_class = Legacy)]
impl WebLegacy {
    /// `log` is the batches of release 1.1's log, oldest first.
    #[wasm_bindgen(constructor)]
    pub fn new(log: Vec<Uint8Array>) -> Self {
        Self(Legacy::read(&LocalStorage::new(), &Vec::from_iter(log.iter().map(Uint8Array::to_vec)), CLOCK))
    }

    /// What `new Saves` needs, to resume the game in play.
    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn first(&self) -> Array {
        items_to_js(&self.0.first)
    }

    /// Everything, for `Saves.keep`.
    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn items(&self) -> Array {
        items_to_js(&self.0.items)
    }

    /// What the player must be told.
    #[wasm_bindgen(unchecked_return_type = "Fault[]")]
    pub fn notices(&self) -> Array {
        faults(self.0.notices.clone())
    }

    /// Removes the old values. Call it only once the archive has every item.
    pub fn clear(&self) {
        self.0.clear(&mut LocalStorage::new());
    }
}
