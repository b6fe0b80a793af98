//! A first visit: taking over the games of other 2048s on the same site. Their keys are only read.

use crate::error::{Error, ErrorKind};
use crate::format::other_games;
use crate::store::bests::Best;
use crate::store::clock::Clock;
use crate::store::entry::Origin;
use crate::store::local::Storage;
use crate::store::saved_game::SavedGame;
use crate::store::value::{Item, Value};
use crate::{Mode, Rules, Size};

const ORIGINAL_GAME: &str = "gameState";
const FLAG_EDITION_GAME: &str = "flag2048_board";
const FLAG_EDITION_BEST: &str = "flag2048_high";

pub fn is_possible(storage: &dyn Storage) -> bool {
    [ORIGINAL_GAME, FLAG_EDITION_GAME, FLAG_EDITION_BEST].iter().any(|key| storage.get(key).is_some())
}

/// Adds their best scores to `bests`, and returns their games, the one to show last.
pub fn read(
    storage: &dyn Storage,
    clock: Clock,
    bests: &mut Vec<Item>,
    notices: &mut Vec<Error>,
) -> Vec<SavedGame> {
    let score = |key| storage.get(key).and_then(|text| other_games::score(&text)).unwrap_or(0);
    let mut add_best = |rules, key| bests.push(Best { score: score(key), ..Best::new(rules, false) }.item());

    // Many games use these two keys. They are the original 2048's only if the state reads as its.
    let classic = storage.get(ORIGINAL_GAME).and_then(|text| other_games::read_original(&text).ok());
    if let Some(game) = &classic {
        add_best(game.position().rules(), "bestScore");
    }

    let siege = storage.get(FLAG_EDITION_GAME).and_then(|text| {
        let read = other_games::read_flag_edition(&text, score("flag2048_score"));
        read.inspect_err(|_| notices.push(ErrorKind::CarryFailed.error())).ok()
    });
    let rules = siege.as_ref().map_or(Rules::of(Mode::Siege, Size::USUAL), |game| game.position().rules());
    add_best(rules, FLAG_EDITION_BEST);
    classic
        .into_iter()
        .chain(siege)
        .filter_map(|game| SavedGame::brought(&game, Origin::Carried, clock).ok())
        .collect()
}
