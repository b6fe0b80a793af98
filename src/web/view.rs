//! The plain objects that JavaScript receives. `www/types.d.ts` declares the same shapes.
//!
//! Every number goes as `f64`: they all fit exactly, and serializing `u64` brings in code for the
//! case that one does not.

use crate::save::{Best, Player};
use crate::{Cell, Direction, Error, Game, Rules, Step, Tile};
use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::JsValue;

pub fn to_js(value: &impl Serialize) -> JsValue {
    value
        .serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))
        .unwrap_or_default()
}

/// An `Error` whose `message` is English, with the `kind` and `details` to say it in any language.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let set =
            |object: &JsValue, name: &str, value: &JsValue| _ = Reflect::set(object, &name.into(), value);
        let details = js_sys::Object::new();
        error.details().for_each(|(name, text)| set(&details, name, &text.into()));
        let thrown = js_sys::Error::new(&error.to_string());
        set(&thrown, "kind", &error.kind().code().into());
        set(&thrown, "details", &details);
        thrown.into()
    }
}

type Pair = Vec<f64>;

fn pair((row, column): Cell) -> Pair {
    vec![row as f64, column as f64]
}

#[derive(Serialize)]
struct Slide {
    from: Pair,
    to: Pair,
}

#[derive(Serialize)]
struct Placed {
    at: Pair,
    value: f64,
    flag: bool,
}

fn placed(cell: Cell, tile: Tile) -> Placed {
    Placed { at: pair(cell), value: tile.value() as f64, flag: tile.is_flag() }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    board: Vec<Vec<f64>>,
    flags: Vec<Pair>,
    score: f64,
    status: &'static str,
    won: bool,
    moves: f64,
    /// All the moves, with those that can be redone.
    length: f64,
    guard: Option<f64>,
    ways_home: Vec<&'static str>,
    moved: bool,
    direction: Option<&'static str>,
    gained: f64,
    slides: Vec<Slide>,
    merges: Vec<Placed>,
    spawn: Option<Placed>,
}

impl View {
    /// The position now. `moved` with no `step` is a jump, such as an undo.
    pub fn new(game: &Game, moved: bool, step: Option<Step>) -> Self {
        let position = game.position();
        let size = position.board().size();
        let mut view = Self {
            board: vec![Vec::new(); size.rows()],
            flags: Vec::new(),
            score: position.score() as f64,
            status: position.status().name(),
            won: position.won(),
            moves: position.moves() as f64,
            length: game.moves().len() as f64,
            guard: position.guard().map(f64::from),
            ways_home: position.ways_home().map(Direction::name).collect(),
            moved,
            direction: None,
            gained: 0.0,
            slides: Vec::new(),
            merges: Vec::new(),
            spawn: None,
        };
        for (index, tile) in position.board().cells().iter().enumerate() {
            view.board[size.cell(index).0].push(tile.map_or(0, Tile::value) as f64);
            if tile.is_some_and(Tile::is_flag) {
                view.flags.push(pair(size.cell(index)));
            }
        }
        if let Some(step) = step {
            view.direction = Some(step.direction.name());
            view.gained = step.gained as f64;
            view.spawn = Some(placed(step.spawn.0, step.spawn.1));
            for slide in step.slides {
                view.slides.push(Slide { from: pair(slide.from), to: pair(slide.to) });
                view.merges.extend(slide.merged.map(|tile| placed(slide.to, tile)));
            }
        }
        view
    }

    pub fn after(game: &Game, step: Option<Step>) -> Self {
        Self::new(game, step.is_some(), step)
    }
}

#[derive(Serialize)]
pub struct RulesView {
    text: String,
    /// The same for all rules that share a best score.
    contest: String,
    mode: &'static str,
    rows: f64,
    columns: f64,
    fours: &'static str,
    guard: &'static str,
    reinforce: &'static str,
    merge: &'static str,
    target: f64,
}

impl From<Rules> for RulesView {
    fn from(rules: Rules) -> Self {
        let [mode, fours, guard, reinforce, merge] = rules.words();
        Self {
            text: rules.text(),
            contest: Best::contest(rules).text(),
            mode,
            rows: rules.size().rows() as f64,
            columns: rules.size().columns() as f64,
            fours,
            guard,
            reinforce,
            merge,
            target: rules.target() as f64,
        }
    }
}

/// What surrounds the board of the game in play.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing<'a> {
    id: &'a str,
    best: f64,
    best_moves: f64,
    assisted: bool,
    counts: bool,
    celebrating: bool,
}

impl<'a> From<&'a Player> for Standing<'a> {
    fn from(player: &'a Player) -> Self {
        Self {
            id: &player.entry().id,
            best: player.best().score as f64,
            best_moves: player.best().moves as f64,
            assisted: player.entry().assisted,
            counts: player.entry().origin.counts(),
            celebrating: player.is_celebrating(),
        }
    }
}
