//! Everything that the coach's models were written for.
//!
//! No pattern here has a `..` or a catch-all arm, so a new mode, option or kind of tile stops this file
//! from compiling. Answer `false` for it, and its games have no coach. Answer `true` only once the
//! models play by it.

use crate::engine::tile::Kind;
use crate::{Merge, Mode, Objective, Position, Reinforce, Rules, Tile};

#[inline(never)]
pub(super) fn is_known(position: &Position) -> bool {
    let Position { rules, board, score: _, moves: _, away: _, won: _, beaten: _, elapsed: _ } = position;
    knows_rules(*rules) && board.cells().iter().flatten().all(|&tile| knows_tile(*rules, tile))
}

fn knows_rules(rules: Rules) -> bool {
    // The models take any value of the fields that are passed over.
    let Rules { mode, size: _, fours: _, guard: _, reinforce, merge, escort: _, goal: _, ground: _ } = rules;
    let knows_mode = match mode {
        Mode::Flag | Mode::Siege | Mode::Classic | Mode::Battle => true,
    };
    // The main search only tries to last, which serves the first two. A battle has a search of its own.
    let knows_objective = match rules.objective() {
        Objective::HighScore | Objective::Survival { can_be_won: _ } => !rules.is_battle(),
        Objective::Conquest => rules.is_battle(),
    };
    let knows_reinforce = match reinforce {
        Reinforce::None | Reinforce::Steady | Reinforce::Rising => true,
    };
    let knows_merge = match merge {
        Merge::Equal | Merge::Never => true,
    };
    knows_mode && knows_objective && knows_reinforce && knows_merge
}

fn knows_tile(rules: Rules, tile: Tile) -> bool {
    match tile.kind() {
        Kind::Plain => tile.value() >= 2 && tile.value().is_power_of_two(),
        Kind::Flag => tile.value() >= 2,
        Kind::Enemy | Kind::EnemyFlag | Kind::Mine | Kind::Bomb => rules.is_battle(),
    }
}
