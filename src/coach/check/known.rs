//! Everything that the coach's models were written for. It refuses a mode, a rule's value or a piece
//! that is not named here: add one only once the models play by it.
//!
//! No pattern has a `..`, so a new field of `Rules` or `Position` stops this file from compiling.

use crate::engine::piece::Kind;
use crate::{Merge, Mode, Position, Reinforce, Rules, Tile};

#[inline(never)]
pub(super) fn is_known(position: &Position) -> bool {
    let Position { rules, board, score: _, moves: _, away: _, won: _, beaten: _, reserves: _ } = position;
    knows_rules(*rules) && board.cells().iter().flatten().all(|&tile| knows_tile(*rules, tile))
}

fn knows_rules(rules: Rules) -> bool {
    // The models take any value of the fields that are passed over.
    let Rules {
        mode,
        size: _,
        fours: _,
        guard: _,
        reinforce,
        merge,
        escort: _,
        goal: _,
        source: _,
        ground: _,
        prisoners: _,
    } = rules;
    [Mode::Flag, Mode::Battle, Mode::Siege, Mode::Classic].contains(&mode)
        && [Reinforce::None, Reinforce::Steady, Reinforce::Rising].contains(&reinforce)
        && [Merge::Equal, Merge::Never].contains(&merge)
}

fn knows_tile(rules: Rules, tile: Tile) -> bool {
    match tile.kind() {
        Kind::Plain => tile.value() >= 2 && tile.value().is_power_of_two(),
        Kind::Flag => tile.value() >= 2,
        kind => rules.has_enemies() && [Kind::Enemy, Kind::EnemyFlag, Kind::Mine, Kind::Bomb].contains(&kind),
    }
}
