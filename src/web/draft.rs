//! `Draft` for JavaScript: the form behind Custom game and the editor. It serves the page, and may change.

use super::convert::to_js;
use super::view::{RulesView, values};
use crate::error::Result;
use crate::format::draft::{Corner, Draft};
use crate::format::link;
use crate::{Cell, Piece, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct DraftView {
    /// As chosen.
    rules: RulesView,
    /// Those of a game from the board, which may overrule the mode.
    played: RulesView,
    /// This and every cell are as the player sees them.
    board: Vec<Vec<u64>>,
    flags: Vec<Cell>,
    pieces: Vec<Piece>,
    headquarters: Option<Cell>,
    /// The board as option text writes it.
    text: String,
}

#[wasm_bindgen(js_name = Draft)]
pub struct WebDraft(Draft);

impl From<&Position> for WebDraft {
    fn from(position: &Position) -> Self {
        Self(Draft::new(position))
    }
}

#[wasm_bindgen(js_class = Draft)]
impl WebDraft {
    pub fn view(&self) -> Ts<DraftView> {
        let board = &self.0.board;
        to_js(&DraftView {
            rules: self.0.chosen_rules().into(),
            played: self.0.played_rules().into(),
            board: values(board),
            flags: board.flags().collect(),
            pieces: board.pieces(),
            headquarters: self.0.headquarters(),
            text: board.to_string(),
        })
    }

    /// Shows the board with its headquarters in a corner, such as `bottom-left`.
    pub fn set_corner(&mut self, corner: &str) {
        self.0.set_corner(Corner { bottom: corner.starts_with("bottom"), right: corner.ends_with("right") });
    }

    /// Takes the rules and the seed of a text from `deal`, and makes the board suit them.
    pub fn adopt(&mut self, options: &str) -> Result<()> {
        self.0.adopt(options)
    }

    /// Gives a key of the option text a value. Throws on a bad one.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        self.0.set(key, text)
    }

    /// Puts `0`, `4`, `F1500`, `E16`, `EF128`, `M` or `B` in a cell.
    pub fn put(&mut self, row: usize, column: usize, tile: &str) {
        self.0.put((row, column), tile);
    }

    /// The option text of a dealt game with these rules. Throws if the board is too small for a battle.
    pub fn deal(&self, escort: bool) -> Result<String> {
        Ok(self.0.deal(escort)?.text())
    }

    /// The link's fragment that plays from this board. Throws if it is empty, or a battle lacks the right flags.
    pub fn position(&self) -> Result<String> {
        Ok(link::to_start(&self.0.position()?, None))
    }
}
