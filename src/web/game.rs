//! `Game` for JavaScript. One made by its constructor needs no page and no storage. One from
//! `Saves.game()` saves itself after every change, and otherwise looks the same.

use super::convert::{direction, to_js, type_name};
use super::mirror::Mirror;
use super::platform::CLOCK;
use super::status::GameStatus;
use super::view::{RescueView, RulesView, View};
use crate::campaign::Level;
use crate::corner::Corner;
use crate::engine::setup::Setup;
use crate::error::{ErrorKind, Result};
use crate::format::link::{Link, Target};
use crate::player::{Held, Saves};
use crate::{Game, Rescue, Step};
use std::cell::RefCell;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

enum Backing {
    Unsaved(Box<Game>, Option<Level>),
    Saved(Rc<RefCell<Saves>>),
}

/// One game of Flag 2048.
#[wasm_bindgen(js_name = Game)]
pub struct WebGame(Backing, Corner);

impl From<Game> for WebGame {
    fn from(game: Game) -> Self {
        Self(Backing::Unsaved(Box::new(game), None), Corner::default())
    }
}

impl From<Rc<RefCell<Saves>>> for WebGame {
    fn from(saves: Rc<RefCell<Saves>>) -> Self {
        Self(Backing::Saved(saves), Corner::default())
    }
}

impl WebGame {
    pub(super) fn read<T>(&self, read: impl FnOnce(&Game) -> T) -> T {
        match &self.0 {
            Backing::Unsaved(game, _) => read(game),
            Backing::Saved(saves) => read(saves.borrow().game()),
        }
    }

    fn mirror(&self) -> Mirror {
        Mirror::new(self.read(|game| game.position().rules()), self.1)
    }

    fn view_after(&self, step: Option<Step>) -> Ts<View> {
        self.read(|game| to_js(&View::after(game, self.mirror(), step)))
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
        self.view_after(None)
    }

    /// Moves "left", "right", "up" or "down". Throws on anything else.
    pub fn move_dir(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] to: JsValue,
    ) -> Result<Ts<View>> {
        let direction = self.mirror().turn(direction(&to)?);
        let step = match &mut self.0 {
            Backing::Unsaved(game, level) if Held::of(game, level.as_ref()).is_some() => None,
            Backing::Unsaved(game, _) => game.play(direction),
            Backing::Saved(saves) => saves.borrow_mut().play(direction),
        };
        Ok(self.view_after(step))
    }

    /// Takes back a move.
    pub fn undo(&mut self) -> Ts<View> {
        self.seek(self.read(|game| game.position().moves()) as f64 - 1.0)
    }

    /// Makes the move that was last undone.
    pub fn redo(&mut self) -> Ts<View> {
        let step = match &mut self.0 {
            Backing::Unsaved(game, _) => game.redo(),
            Backing::Saved(saves) => saves.borrow_mut().redo(),
        };
        self.view_after(step)
    }

    /// Goes to the position after this many moves, or to the nearest that the game has.
    pub fn seek(&mut self, moves: f64) -> Ts<View> {
        let moved = match &mut self.0 {
            Backing::Unsaved(game, _) => {
                let before = game.position().moves();
                game.seek(moves as usize);
                game.position().moves() != before
            }
            Backing::Saved(saves) => saves.borrow_mut().seek(moves as usize),
        };
        self.read(|game| to_js(&View::new(game, self.mirror(), moved)))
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
        self.read(|game| to_js(&RulesView::new(game.position().rules(), self.mirror())))
    }
}

/// The methods that serve the page, and may change.
#[wasm_bindgen(js_class = Game)]
impl WebGame {
    /// The path of the file that `open` needs for this text, if any.
    pub fn file_needed(text: &str) -> Option<String> {
        Link::parse(text).ok()?.file(CLOCK.today())
    }

    /// Starts the game of an option text, or the level of `level=ID`, given that file. Throws on bad text.
    pub fn open(text: &str, file: &str) -> Result<Self> {
        let Ok(Link { target: Target::Level(id), .. }) = Link::parse(text) else {
            return Game::new(text).map(Self::from);
        };
        let level = Level::find(&id, file, CLOCK.today())?;
        Ok(Self(Backing::Unsaved(Box::new(level.game()?), Some(level)), Corner::default()))
    }

    /// Shows the headquarters in a corner such as "bottom-right". Cells and directions, in and out, follow it.
    pub fn set_corner(&mut self, corner: &str) {
        self.1 = Corner::named(corner);
    }

    /// Whether moves are held, and what surrounds the board of a saved game.
    pub fn status(&self) -> Ts<GameStatus> {
        to_js(&match &self.0 {
            Backing::Unsaved(game, level) => GameStatus::unsaved(game, level.as_ref()),
            Backing::Saved(saves) => GameStatus::from(&*saves.borrow()),
        })
    }

    /// Notes that the coach has advised on it, unless it has ended.
    pub fn assist(&self) {
        if let Backing::Saved(saves) = &self.0 {
            saves.borrow_mut().assist();
        }
    }

    /// Advice for a flag that is away, or `undefined` while no countdown runs. A puzzle gets none: the way home
    /// is part of its answer, and the safest way may lose it.
    pub fn rescue(&self) -> Option<Ts<RescueView>> {
        let find = |game: &Game| game.position().rules().spawn().then(|| Rescue::find(game.position()))?;
        self.read(find).map(|rescue| to_js(&RescueView::new(rescue, self.mirror())))
    }

    /// If a newcomer is to be asked to repeat this move, the better one.
    #[wasm_bindgen(unchecked_return_type = "Direction | undefined")]
    pub fn hold_back(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] to: &str,
    ) -> Result<Option<String>> {
        let (Backing::Saved(saves), mirror) = (&self.0, self.mirror()) else { return Ok(None) };
        let better = saves.borrow_mut().hold_back(mirror.turn(to.parse()?));
        Ok(better.map(|way| mirror.turn(way).name().to_owned()))
    }

    /// The position as the coach's module takes it.
    pub fn serialized_position(&self) -> String {
        self.read(|game| game.position().serialize())
    }
}
