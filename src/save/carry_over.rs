//! A first visit: taking over the games of other 2048s on the same site. Their keys are only read.

use super::bests::Best;
use super::games::GameStore;
use crate::error::ErrorKind;
use crate::format::other_games;
use crate::{Game, Mode, Rules, Size};

/// Enters their best scores, and returns their games, the one to show last.
pub(super) fn carry_over(games: &mut GameStore) -> Vec<Game> {
    let GameStore { store, bests, .. } = games;
    let [classic_best, siege_best, siege_score] = ["bestScore", "flag2048_high", "flag2048_score"]
        .map(|key| store.foreign(key).and_then(|text| other_games::score(&text)).unwrap_or(0));

    // Many games use these two keys. They are the original 2048's only if the state reads as its.
    let classic = store.foreign("gameState").and_then(|text| other_games::read_original(&text).ok());
    if let Some(game) = &classic {
        bests.enter(store, Best::new(game.position().rules, false, classic_best, 0));
    }

    let siege =
        store.foreign("flag2048_board").map(|text| other_games::read_flag_edition(&text, siege_score));
    let siege = siege.and_then(|read| read.inspect_err(|_| store.tell(ErrorKind::CarryFailed.error())).ok());
    let rules = siege.as_ref().map_or(Rules::of(Mode::Siege, Size::USUAL), |game| game.position().rules);
    bests.enter(store, Best::new(rules, false, siege_best, 0));
    classic.into_iter().chain(siege).collect()
}
