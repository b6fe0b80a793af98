//! A first visit: taking over the games of other 2048s on the same site. Their keys are only read.

use super::bests::Best;
use super::shelf::Shelf;
use crate::error::{ErrorKind, Result};
use crate::format::other_games;
use crate::{Game, Mode, Rules, Size};

impl Shelf {
    /// Enters their best scores, and returns their games, the one to show last.
    pub(super) fn carry_over(&mut self) -> Vec<Game> {
        let mut games = Vec::new();
        let classic = self.store.foreign("gameState").map(|text| other_games::read_original(&text));
        self.carry(classic, Mode::Classic, "bestScore", &mut games);
        let score = self.foreign_score("flag2048_score");
        let siege =
            self.store.foreign("flag2048_board").map(|text| other_games::read_flag_edition(&text, score));
        self.carry(siege, Mode::Siege, "flag2048_high", &mut games);
        games
    }

    fn foreign_score(&self, key: &str) -> u64 {
        self.store.foreign(key).and_then(|text| other_games::score(&text)).unwrap_or(0)
    }

    fn carry(&mut self, found: Option<Result<Game>>, mode: Mode, best_key: &str, games: &mut Vec<Game>) {
        let mut best = Best::new(Rules::of(mode, Size::USUAL), false, self.foreign_score(best_key), 0);
        match found {
            Some(Ok(game)) => {
                best.rules = Best::contest(game.position().rules);
                games.push(game);
            }
            Some(Err(_)) => self.store.tell(ErrorKind::CarryFailed.error()),
            None => {}
        }
        self.bests.enter(&mut self.store, best);
    }
}
