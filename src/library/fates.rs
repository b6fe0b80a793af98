//! A battle as one row, to post: a mark for each enemy.

use crate::engine::named::named;
use crate::{FightKind, Game};

named! {
    /// What became of an enemy.
    pub enum Fate {
        /// A bigger tile took it.
        Captured = "captured",
        /// An equal tile or a bomb fell with it.
        Traded = "traded",
        /// It is still on the board.
        Standing = "standing",
    }
}

/// The enemies of a game up to its position: in the order that they fell, and then those that stand.
pub fn fates(game: &Game) -> Vec<Fate> {
    let (mut replay, mut fates) = (game.clone(), Vec::new());
    replay.seek(0);
    for step in std::iter::from_fn(|| replay.redo()).take(game.position().moves()) {
        let fights =
            step.slides.iter().filter_map(|slide| slide.fight).filter(|fight| fight.beaten.is_some());
        fates.extend(
            fights.map(|fight| if fight.kind == FightKind::Capture { Fate::Captured } else { Fate::Traded }),
        );
    }
    let pieces = game.position().board().pieces();
    fates.extend(pieces.iter().filter(|piece| piece.kind == "enemy").map(|_| Fate::Standing));
    fates
}
