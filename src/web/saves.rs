//! `Saves` for JavaScript: the page's handle on the saved games. It may change between releases.

use super::convert::{faults, items_from_js, items_to_js, to_js};
use super::game::WebGame;
use super::platform::{CLOCK, LocalStorage};
use super::view::RulesView;
use crate::error::Result;
use crate::format::keys::Key;
use crate::player::Saves;
use crate::store::legacy;
use js_sys::Array;
use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = Saves)]
pub struct WebSaves(Rc<RefCell<Saves>>);

impl WebSaves {
    pub(super) fn saves(&self) -> RefMut<'_, Saves> {
        self.0.borrow_mut()
    }
}

/// The game in play. A call that throws has changed nothing.
#[wasm_bindgen(js_class = Saves)]
impl WebSaves {
    /// Resumes the stored game, or deals one. `escort` is whether random deals get the escort.
    /// `first` is `Legacy.first`, or empty.
    #[wasm_bindgen(constructor)]
    pub fn new(escort: bool, #[wasm_bindgen(unchecked_param_type = "Item[]")] first: &Array) -> Result<Self> {
        let saves = Saves::open(Box::new(LocalStorage::new()), CLOCK, escort, &items_from_js(first))?;
        Ok(Self(Rc::new(RefCell::new(saves))))
    }

    /// Whether the game to put in play is an earlier release's or another 2048's, which `Legacy` reads.
    pub fn legacy_comes_first() -> bool {
        legacy::comes_first(&LocalStorage::new())
    }

    /// Whether localStorage still holds games of an earlier release.
    pub fn legacy_remains() -> bool {
        legacy::remains(&LocalStorage::new())
    }

    /// Sets whether random deals get the escort from now on. One with no move in it yet is dealt again.
    pub fn set_escort(&self, on: bool) {
        self.saves().set_escort(on);
    }

    /// Whichever game is in play, now and later. It saves itself.
    pub fn game(&self) -> WebGame {
        self.0.clone().into()
    }

    /// Starts the game of an option text or a link's fragment. An unfinished attempt at it is resumed.
    pub fn start(&self, text: &str) -> Result<()> {
        self.saves().start(text)
    }

    /// The link of a challenge or a reply that has been opened since this was last asked, unless another game has.
    pub fn take_new_challenge(&self) -> Option<String> {
        self.saves().take_new_challenge()
    }

    /// The game of one of the friends whom the game in play answers, if it may be watched.
    pub fn rival(&self, index: usize) -> Option<WebGame> {
        self.saves().rival(index).map(WebGame::from)
    }

    /// The path of the file that must be supplied before this link can be started, if any.
    pub fn file_needed(&self, text: &str) -> Option<String> {
        self.saves().file_needed(text)
    }

    /// Takes the text of that file.
    pub fn supply(&self, path: String, text: String) {
        self.saves().supply(path, text);
    }

    pub fn has_solved_today(&self) -> bool {
        self.saves().has_solved_today()
    }

    /// Notes that the player watches the puzzle in play won.
    pub fn watch(&self) {
        self.saves().watch();
    }

    /// Another try at a level or a linked puzzle. After any other game, a random deal of its kind.
    pub fn new_game(&self) -> Result<()> {
        self.saves().new_game()
    }

    /// The same start again if it was chosen or is a challenge. After a random deal, another.
    pub fn try_again(&self) -> Result<()> {
        self.saves().try_again()
    }

    /// Brings back the most recent unfinished game of a mode, or else deals one.
    pub fn choose_mode(&self, #[wasm_bindgen(unchecked_param_type = "Mode")] mode: &str) -> Result<()> {
        self.saves().choose_mode(Key::Mode.choose(mode)?)
    }

    /// A random battle with the goal that a result offers.
    pub fn take_other_goal(&self) -> Result<()> {
        self.saves().take_other_goal()
    }

    /// The rules of the latest dealt game.
    pub fn dealt_rules(&self) -> Ts<RulesView> {
        to_js(&self.saves().dealt_rules().into())
    }

    /// How often the player has done a thing that the page teaches.
    pub fn times_done(&self, name: &str) -> u32 {
        self.saves().skills().times(name) as u32
    }

    /// Whether that is often enough.
    pub fn is_learnt(&self, name: &str) -> bool {
        self.saves().skills().is_learnt(name)
    }

    /// Counts it once more. What a move shows is counted by the move.
    pub fn practise(&self, name: &str) {
        self.saves().practise(name);
    }

    /// What to offer a player who has never fought.
    #[wasm_bindgen(unchecked_return_type = r#""lessons" | "battle" | undefined"#)]
    pub fn lead(&self) -> Option<String> {
        self.saves().lead().map(|lead| lead.name().to_owned())
    }

    /// Puts that in play.
    pub fn follow_lead(&self) -> Result<()> {
        self.saves().follow_lead()
    }

    /// The clock of the game in play, in milliseconds. It runs between moves.
    pub fn time_played(&self) -> f64 {
        self.saves().time_played() as f64
    }

    /// Closes the win's announcement, for good.
    pub fn keep_going(&self) {
        self.saves().keep_going();
    }

    /// Puts a saved game back in play, given `Library.text`.
    pub fn resume(&self, text: &str) -> Result<()> {
        self.saves().resume(text)
    }

    /// Takes up what another tab has played. Returns whether there was anything.
    pub fn catch_up(&self) -> bool {
        self.saves().catch_up()
    }

    /// What the player has not been told yet.
    #[wasm_bindgen(unchecked_return_type = "Fault[]")]
    pub fn take_notices(&self) -> Array {
        faults(self.saves().take_notices())
    }

    /// Every game and achievement in localStorage, with any that it has refused.
    #[wasm_bindgen(unchecked_return_type = "Item[]")]
    pub fn items(&self) -> Array {
        items_to_js(&self.saves().items())
    }

    /// Merges games and achievements with those that are here, on their way to the archive.
    pub fn keep(&self, #[wasm_bindgen(unchecked_param_type = "Item[]")] items: &Array) -> Result<()> {
        self.saves().keep(&items_from_js(items))
    }
}

/// The exchange with the archive. `src/player/archive.rs` describes each step.
#[wasm_bindgen(js_class = Saves)]
impl WebSaves {
    pub fn needs_archive(&self) -> bool {
        self.saves().needs_archive()
    }

    pub fn compare_all(&self, archived: Vec<String>) -> bool {
        self.saves().compare_all(&archived)
    }

    pub fn can_archive(&self) -> bool {
        self.saves().can_archive()
    }

    pub fn take_unarchived(&self, after_moves: bool) -> Vec<String> {
        self.saves().take_unarchived(after_moves)
    }

    pub fn merge_archived(&self, key: &str, archived: Option<String>) -> Option<String> {
        self.saves().merge_archived(key, archived.as_deref())
    }

    pub fn end_exchange(&self, is_complete: bool) -> bool {
        self.saves().end_exchange(is_complete)
    }
}
