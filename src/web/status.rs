//! What surrounds the board, as the plain objects that JavaScript receives.

use crate::save::Player;
use crate::{Game, Status};
use serde::Serialize;
use tsify::Tsify;

/// Why a game takes no move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Held {
    /// A win waits to be acknowledged.
    Won,
    Over,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GameStatus {
    held: Option<Held>,
    /// `null` for a game that is not saved.
    saved: Option<SessionStatus>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SessionStatus {
    id: String,
    best: u64,
    best_moves: usize,
    assisted: bool,
    counts: bool,
}

impl From<&Game> for GameStatus {
    fn from(game: &Game) -> Self {
        Self { held: (game.position().status() != Status::Playing).then_some(Held::Over), saved: None }
    }
}

impl From<&Player> for GameStatus {
    fn from(session: &Player) -> Self {
        let (entry, best) = (session.entry(), session.best());
        let saved = SessionStatus {
            id: entry.id.clone(),
            best: best.score,
            best_moves: best.moves,
            assisted: entry.assisted,
            counts: entry.origin.counts(),
        };
        let held = Self::from(session.game()).held.or(session.is_celebrating().then_some(Held::Won));
        Self { held, saved: Some(saved) }
    }
}
