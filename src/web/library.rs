//! My games for JavaScript.

use super::convert::{item_to_js, items_from_js, to_js};
use super::game::WebGame;
use super::platform::CLOCK;
use super::status::ChallengeView;
use super::view::RulesView;
use crate::Status;
use crate::error::Result;
use crate::format::link::{Link, Target};
use crate::library::{Library, fates};
use crate::store::{Entry, Origin, ReviewNote, Shelf};
use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What a game's last review found.
#[derive(Serialize, Tsify)]
pub struct ReviewNoteView {
    /// In percent.
    accuracy: f64,
    /// The numbers of the moves that are still to be practised.
    missed: Vec<usize>,
}

/// One row of My games. Times are milliseconds.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct EntryView {
    id: String,
    rules: RulesView,
    seed: String,
    origin: Origin,
    counts: bool,
    assisted: bool,
    /// When its position last changed.
    updated: u64,
    time_played: u64,
    score: u64,
    top_tile: u64,
    moves: usize,
    status: Status,
    won: bool,
    /// Whether showing advice on it would mark it assisted.
    advice_assists: bool,
    /// False if only its result is kept: it can then be deleted, but not opened.
    has_moves: bool,
    /// Whether it is deleted, and can be brought back.
    deleted: bool,
    /// What its objective measures.
    figure: Option<u64>,
    beaten: usize,
    /// The latest first.
    challenges: Vec<ChallengeView>,
    review: Option<ReviewNoteView>,
}

impl EntryView {
    fn new(entry: &Entry) -> Self {
        let note_view =
            |note: &ReviewNote| ReviewNoteView { accuracy: note.percent(), missed: note.missed.clone() };
        Self {
            id: entry.id.clone(),
            rules: entry.rules.into(),
            seed: entry.seed.clone(),
            origin: entry.origin,
            counts: entry.origin.counts(),
            assisted: entry.assisted,
            updated: entry.updated,
            time_played: entry.marks.time_played,
            score: entry.score,
            top_tile: entry.top_tile,
            moves: entry.moves,
            status: entry.status,
            won: entry.is_win(),
            advice_assists: entry.advice_assists(),
            has_moves: entry.has_moves,
            deleted: entry.marks.shelf == Shelf::Deleted,
            figure: entry.figure(),
            beaten: entry.marks.beaten,
            challenges: ChallengeView::all(entry),
            review: entry.marks.review.as_ref().map(note_view),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    games: Vec<EntryView>,
    /// How many there are in all.
    total: usize,
    /// How many games can't be read: they are damaged, or a newer release's.
    unreadable: usize,
}

#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// What became of each enemy: in the order that they fell, and then those that stand.
    #[wasm_bindgen(unchecked_return_type = "Fate[]")]
    pub fn fates(&self) -> Vec<String> {
        self.read(fates).iter().map(|fate| fate.name().to_owned()).collect()
    }
}

/// The games and achievements that it has been shown. A method that changes a game returns it as an
/// item for `Saves.keep`, and changes nothing itself.
#[wasm_bindgen(js_name = Library)]
pub struct WebLibrary(pub(super) Library);

#[wasm_bindgen(js_class = Library)]
impl WebLibrary {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Library::default())
    }

    /// Takes in texts from localStorage or the archive.
    pub fn add(&mut self, #[wasm_bindgen(unchecked_param_type = "Item[]")] items: &Array) {
        items_from_js(items).iter().for_each(|(key, text)| self.0.add(key, text));
    }

    fn listing(&self, shelf: Shelf, count: usize) -> Ts<Listing> {
        let entries = self.0.entries(shelf);
        let games = entries.iter().take(count).map(|entry| EntryView::new(entry)).collect();
        to_js(&Listing { games, total: entries.len(), unreadable: self.0.unreadable() })
    }

    /// The newest games. A deal with no move in it is not listed.
    pub fn list(&self, count: usize) -> Ts<Listing> {
        self.listing(Shelf::Kept, count)
    }

    /// The newest of those that were deleted.
    pub fn list_deleted(&self, count: usize) -> Ts<Listing> {
        self.listing(Shelf::Deleted, count)
    }

    /// The row of one game.
    pub fn entry(&self, id: &str) -> Result<Ts<EntryView>> {
        Ok(to_js(&EntryView::new(self.0.entry(id)?)))
    }

    /// Whether a game's start link deals the very tiles that it had.
    pub fn has_own_seed(&self, id: &str) -> Result<bool> {
        self.0.has_own_seed(id)
    }

    /// The text for `Saves.resume` of the player's own game, if a link's fragment holds the record of one.
    pub fn own_game(&self, fragment: &str) -> Option<String> {
        let Target::Record(record) = Link::parse(fragment).ok()?.target else { return None };
        self.0.text(&self.0.own_game(&record)?.id).ok()
    }

    /// A copy of a game, which is not saved, at the game's position.
    pub fn game(&self, id: &str) -> Result<WebGame> {
        self.0.game(id).map(WebGame::from)
    }

    /// A game's text, for `Saves.resume`.
    pub fn text(&self, id: &str) -> Result<String> {
        self.0.text(id)
    }

    /// A new, assisted game from so many moves into this one, as a text for `Saves.resume`.
    pub fn branch(&self, id: &str, moves: usize) -> Result<String> {
        self.0.branch(id, moves, CLOCK)
    }

    /// The text of a backup of every achievement and every game, with the page's settings.
    pub fn backup(&self, settings: &str) -> String {
        self.0.backup(settings)
    }

    /// A game, deleted or brought back.
    #[wasm_bindgen(unchecked_return_type = "Item")]
    pub fn deleted(&self, id: &str, is_deleted: bool) -> Result<Array> {
        Ok(item_to_js(&self.0.moved_to(id, if is_deleted { Shelf::Deleted } else { Shelf::Kept })?))
    }

    /// A game, gone for good.
    #[wasm_bindgen(unchecked_return_type = "Item")]
    pub fn erased(&self, id: &str) -> Result<Array> {
        Ok(item_to_js(&self.0.moved_to(id, Shelf::Erased)?))
    }

    /// A game, marked assisted unless it has ended.
    #[wasm_bindgen(unchecked_return_type = "Item")]
    pub fn assisted(&self, id: &str) -> Result<Array> {
        Ok(item_to_js(&self.0.assisted(id)?))
    }

    /// A game with a review's accuracy, in percent, and the moves still to practise.
    #[wasm_bindgen(unchecked_return_type = "Item")]
    pub fn noted(
        &self,
        id: &str,
        accuracy: f64,
        #[wasm_bindgen(unchecked_param_type = "number[]")] missed: Vec<usize>,
    ) -> Result<Array> {
        Ok(item_to_js(&self.0.noted(id, ReviewNote::new(accuracy, missed))?))
    }

    /// The same for a review that has just ended. Mistakes that were practised stay practised.
    #[wasm_bindgen(unchecked_return_type = "Item")]
    pub fn reviewed(
        &self,
        id: &str,
        accuracy: f64,
        #[wasm_bindgen(unchecked_param_type = "number[]")] mistakes: Vec<usize>,
    ) -> Result<Array> {
        Ok(item_to_js(&self.0.reviewed(id, ReviewNote::new(accuracy, mistakes))?))
    }
}
