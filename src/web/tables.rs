//! The tables of modes and pieces, so that the page lists neither.

use super::convert::to_js;
use crate::Mode;
use crate::engine::piece::Kind;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PieceFacts {
    kind: Kind,
    /// How board text writes it.
    mark: &'static str,
    has_number: bool,
    needs_enemies: bool,
}

#[derive(Serialize, Tsify)]
pub struct Tables {
    /// In the order that they are offered.
    modes: Vec<Mode>,
    pieces: Vec<PieceFacts>,
}

/// Every mode and every piece. It serves the page, and may change.
#[wasm_bindgen]
pub fn tables() -> Ts<Tables> {
    let facts = |kind: Kind| PieceFacts {
        kind,
        mark: kind.rules().mark,
        has_number: kind.rules().has_number,
        needs_enemies: kind.rules().needs_enemies,
    };
    to_js(&Tables { modes: Mode::ALL.into(), pieces: Kind::ALL.map(facts).into() })
}
