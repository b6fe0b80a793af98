//! Races between friends, for JavaScript. They serve the page, and may change.

use super::convert::{item_to_js, to_js};
use super::game::WebGame;
use super::library::WebLibrary;
use super::platform::CLOCK;
use super::status::{LevelView, SideView};
use super::view::RulesView;
use crate::error::Result;
use crate::library::Race;
use crate::store::Verdict;
use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a reply says. The verdict is that of the side which it answers.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ReplyView {
    /// Whether `game` has one.
    may_watch: bool,
    rules: RulesView,
    level: Option<LevelView>,
    answers: SideView,
    sender: SideView,
    verdict: Verdict,
}

/// The link of a challenge or a reply.
#[wasm_bindgen(js_name = Race)]
pub struct WebRace(Race);

#[wasm_bindgen(js_class = Race)]
impl WebRace {
    /// `file` is the text of the one that `Game.file_needed` names.
    pub fn read(fragment: &str, file: &str) -> Option<Self> {
        Race::read(fragment, file, CLOCK.today()).map(Self)
    }

    pub fn reply(&self) -> Option<Ts<ReplyView>> {
        let Race { tiles, level, challenge, answers, .. } = &self.0;
        Some(to_js(&ReplyView {
            may_watch: self.0.game().is_some(),
            rules: tiles.position().rules().into(),
            level: level.as_ref().map(|level| LevelView::new(level, 0)),
            answers: answers.as_ref()?.into(),
            sender: challenge.into(),
            verdict: self.0.verdict()?,
        }))
    }

    /// Throws whatever is doubtful in the link.
    pub fn check(&self) -> Result<()> {
        self.0.warning.clone().map_or(Ok(()), Err)
    }

    /// The option text of its tiles.
    pub fn options(&self) -> String {
        self.0.tiles.options()
    }

    /// The fragment that races its sender.
    pub fn rematch(&self) -> String {
        self.0.rematch()
    }

    /// The sender's game, if it may be watched.
    pub fn game(&self) -> Option<WebGame> {
        self.0.game().map(WebGame::from)
    }
}

#[wasm_bindgen(js_class = Library)]
impl WebLibrary {
    /// The fragments that send a game, the fullest first. `answering` is the place of one of its challenges.
    pub fn links(&self, id: &str, name: &str, answering: Option<usize>) -> Result<Vec<String>> {
        self.0.links(id, name, answering).map(Vec::from)
    }

    /// The id of the player's latest unfinished game on a race's tiles.
    pub fn under_way(&self, race: &WebRace) -> Option<String> {
        self.0.under_way(&race.0).map(|entry| entry.id.clone())
    }

    /// The id of the player's best game that would turn a reply which has won or tied.
    pub fn comeback(&self, race: &WebRace) -> Option<String> {
        self.0.comeback(&race.0).map(|entry| entry.id.clone())
    }

    /// A game, with a race's sender as its latest challenge.
    #[wasm_bindgen(unchecked_return_type = "Item")]
    pub fn challenged(&self, id: &str, race: &WebRace) -> Result<Array> {
        Ok(item_to_js(&self.0.challenged(id, &race.0)?))
    }
}
