//! `Draft` for JavaScript: the form behind Custom game and the editor. It serves the page, and may change.

use super::convert::to_js;
use super::view::RulesView;
use crate::corner::Corner;
use crate::draft::{Choice, Draft};
use crate::engine::board::Occupant;
use crate::engine::piece::Kind;
use crate::error::Result;
use crate::format::link;
use crate::{Cell, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct ChoiceView {
    key: &'static str,
    words: Vec<&'static str>,
    chosen: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DraftView {
    /// As chosen.
    rules: RulesView,
    /// Those of a game from the board, which may overrule the mode.
    played: RulesView,
    /// This and every cell are as the player sees them.
    cells: Vec<Vec<Option<Occupant>>>,
    headquarters: Option<Cell>,
    /// The board as option text writes it.
    text: String,
    /// The link's fragment that plays from it, if it can be played.
    link: Option<String>,
    choices: Vec<ChoiceView>,
    /// Whether its rules or its pieces are a battle's.
    is_battle: bool,
    lacks_enemy_flag: bool,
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
        let choice = |Choice { key, words, chosen }| ChoiceView { key: key.name(), words, chosen };
        let is_battle = self.0.played_rules().has_enemies()
            || board.cells().iter().flatten().any(|tile| tile.kind().rules().needs_enemies);
        to_js(&DraftView {
            rules: self.0.chosen_rules().into(),
            played: self.0.played_rules().into(),
            cells: board.occupants(),
            headquarters: self.0.headquarters(),
            text: board.to_string(),
            link: self.position().ok(),
            choices: self.0.choices().into_iter().map(choice).collect(),
            is_battle,
            lacks_enemy_flag: is_battle && !board.has(Kind::EnemyFlag),
        })
    }

    /// Shows the board with its headquarters in a corner, such as `bottom-left`.
    pub fn set_corner(&mut self, corner: &str) {
        self.0.set_corner(Corner::named(corner));
    }

    /// A copy whose board suits the chosen rules.
    pub fn for_editor(&self) -> Self {
        let mut copy = self.0.clone();
        copy.suit_board_to_rules();
        Self(copy)
    }

    /// Gives a key of the option text a value. Throws on a bad one.
    pub fn set(&mut self, key: &str, text: &str) -> Result<()> {
        self.0.set(key, text)
    }

    /// Puts a tile such as `0`, `4` or `F1500` in a cell, or takes it away if it is there.
    pub fn paint(&mut self, row: usize, column: usize, tile: &str) {
        self.0.paint((row, column), tile);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The position as the solver takes it, if it is meant as a puzzle. Throws if it is no game.
    pub fn puzzle(&self) -> Result<Option<String>> {
        if self.0.played_rules().spawn() || !self.0.board.has(Kind::EnemyFlag) {
            return Ok(None);
        }
        Ok(self.0.setup()?.given_position(0).map(|position| position.serialize()))
    }

    /// The option text of a dealt game with these rules. Throws if the board is too small for a battle.
    pub fn deal(&self, escort: bool) -> Result<String> {
        self.0.deal(escort)
    }

    /// The link's fragment that plays from this board. Throws if it is empty, or a battle lacks the right flags.
    pub fn position(&self) -> Result<String> {
        Ok(link::to_start(&self.0.setup()?))
    }
}
