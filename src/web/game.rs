//! `Game` for JavaScript. One made by its constructor needs no page and no storage. One from
//! `Saves.game()` or `Attempt.game()` saves itself after every change, and otherwise looks the same.

#[cfg(feature = "web")]
use super::campaign::WebAttempt;
use super::convert::{direction, to_js, type_name};
use super::status::GameStatus;
use super::view::{RescueView, RulesView, View};
use crate::engine::setup::Setup;
use crate::error::{ErrorKind, Result};
use crate::save::Saves;
use crate::{Game, Rescue};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

enum Backing {
    Unsaved(Box<Game>),
    Saved(Rc<RefCell<Saves>>),
    #[cfg(feature = "web")]
    Level(WebAttempt),
}

/// One game of Flag 2048.
#[wasm_bindgen(js_name = Game)]
pub struct WebGame(Backing);

impl From<Game> for WebGame {
    fn from(game: Game) -> Self {
        Self(Backing::Unsaved(Box::new(game)))
    }
}

impl From<Rc<RefCell<Saves>>> for WebGame {
    fn from(saves: Rc<RefCell<Saves>>) -> Self {
        Self(Backing::Saved(saves))
    }
}

#[cfg(feature = "web")]
impl From<WebAttempt> for WebGame {
    fn from(attempt: WebAttempt) -> Self {
        Self(Backing::Level(attempt))
    }
}

impl WebGame {
    pub(super) fn read<T>(&self, read: impl FnOnce(&Game) -> T) -> T {
        match &self.0 {
            Backing::Unsaved(game) => read(game),
            Backing::Saved(saves) => read(saves.borrow().game()),
            #[cfg(feature = "web")]
            Backing::Level(level) => level.read(|attempt| read(attempt.game())),
        }
    }
}

/// The methods that `docs/api.md` promises.
#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// Starts the game that an option text describes. Throws on bad text.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "string")] options: JsValue) -> Result<Self> {
        match options.as_string() {
            Some(text) => Game::new(&text),
            None if options.is_undefined() => Game::new(""),
            None => Err(ErrorKind::NotText.error().with("found", &type_name(&options))),
        }
        .map(Self::from)
    }

    /// The position now.
    pub fn view(&self) -> Ts<View> {
        self.read(|game| to_js(&View::new(game, false)))
    }

    /// Moves "left", "right", "up" or "down". Throws on anything else.
    pub fn move_dir(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] to: JsValue,
    ) -> Result<Ts<View>> {
        let direction = direction(&to)?;
        let step = match &mut self.0 {
            Backing::Unsaved(game) => game.play(direction),
            Backing::Saved(saves) => saves.borrow_mut().play(direction),
            #[cfg(feature = "web")]
            Backing::Level(level) => level.change(|attempt| attempt.play(direction)),
        };
        Ok(self.read(|game| to_js(&View::after(game, step))))
    }

    /// Takes back a move.
    pub fn undo(&mut self) -> Ts<View> {
        self.seek(self.read(|game| game.position().moves()) as f64 - 1.0)
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> Ts<View> {
        let step = match &mut self.0 {
            Backing::Unsaved(game) => game.redo(),
            Backing::Saved(saves) => saves.borrow_mut().redo(),
            #[cfg(feature = "web")]
            Backing::Level(level) => level.change(|attempt| attempt.redo()),
        };
        self.read(|game| to_js(&View::after(game, step)))
    }

    /// Goes to the position after this many moves, or to the nearest that the game has.
    pub fn seek(&mut self, moves: f64) -> Ts<View> {
        let moved = match &mut self.0 {
            Backing::Unsaved(game) => {
                let before = game.position().moves();
                game.seek(moves as usize);
                game.position().moves() != before
            }
            Backing::Saved(saves) => saves.borrow_mut().seek(moves as usize),
            #[cfg(feature = "web")]
            Backing::Level(level) => level.change(|attempt| attempt.seek(moves as usize)),
        };
        self.read(|game| to_js(&View::new(game, moved)))
    }

    /// The option text that starts this game again, seed included.
    pub fn options(&self) -> String {
        self.read(Game::options)
    }

    /// The option text that starts a game from the position now. Throws if it is a won battle.
    pub fn position_options(&self) -> Result<String> {
        self.read(|game| Ok(Setup::from_position(game.position())?.text()))
    }

    /// The rules, each in the words of the option text.
    pub fn rules(&self) -> Ts<RulesView> {
        self.read(|game| to_js(&game.position().rules().into()))
    }
}

/// The methods that serve the page, and may change.
#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// Whether moves are held, and what surrounds the board of a saved game.
    pub fn status(&self) -> Ts<GameStatus> {
        to_js(&match &self.0 {
            Backing::Unsaved(game) => GameStatus::from(&**game),
            Backing::Saved(saves) => GameStatus::from(&*saves.borrow()),
            #[cfg(feature = "web")]
            Backing::Level(level) => level.read(|attempt| attempt.outcome().into()),
        })
    }

    /// Notes that the coach has advised on it, unless it has ended.
    pub fn assist(&self) {
        match &self.0 {
            Backing::Unsaved(_) => {}
            Backing::Saved(saves) => saves.borrow_mut().assist(),
            #[cfg(feature = "web")]
            Backing::Level(level) => level.change(|attempt| attempt.assist()),
        }
    }

    /// Advice for a flag that is away, or `undefined` while no countdown runs. A puzzle gets none: the way home
    /// is part of its answer, and the safest way may lose it.
    pub fn rescue(&self) -> Option<Ts<RescueView>> {
        let find = |game: &Game| game.position().rules().spawn().then(|| Rescue::find(game.position()))?;
        self.read(find).map(|rescue| to_js(&rescue.into()))
    }

    /// Whether this move makes the flag's capture certain, when another could save it.
    pub fn throws_flag_away(&self, to: &str) -> Result<bool> {
        let direction = to.parse()?;
        Ok(self.read(|game| Rescue::is_thrown_away(game.position(), direction)))
    }

    /// The position as the coach's module takes it.
    pub fn serialized_position(&self) -> String {
        self.read(|game| game.position().serialize())
    }
}
