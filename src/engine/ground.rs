//! The opening that a seed deals a battle on ground. As in `dice.rs`, nothing here may ever change its results.

use super::board::{Board, Places};
use super::dice::Dice;
use super::piece::Kind;
use super::rules::Rules;
use super::tile::Tile;

/// Of the tiles that land in the first five moves, at most this much can be merged into the goal by then. An army and
/// the garrison that it can capture fall short of the goal by more, so no ground is won in six moves.
const EARLY_LANDINGS: u64 = 8;

/// Adds both armies to a board that holds only the two flags.
pub fn deal(rules: Rules, board: &mut Board, dice: &mut Dice) {
    let (size, goal) = (rules.size, rules.target());
    let [mut ours, mut theirs, mut field, mut by_their_flag] = [Places::default(); 4];
    let farthest = size.rows() + size.columns() - 2;
    for place in 0..size.cells() {
        let (row, column) = size.cell(place);
        let (steps, is_off_road) = (row + column, row > 0 && column > 0);
        ours.add_if(2 * steps < farthest, place);
        theirs.add_if(2 * steps > farthest, place);
        field.add_if(is_off_road && (2 * steps).abs_diff(farthest) <= 2 && steps < farthest - 1, place);
        by_their_flag.add_if(is_off_road && steps == farthest - 1, place);
    }
    let mut put = |dice: &mut Dice, kind, value, places: Places| {
        let free = Places(places.0 & board.empty_places().0);
        if free.len() > 0 {
            let spawn = dice.land(Tile::of(kind, value), free);
            board.places[spawn.place] = Some(spawn.tile);
        }
    };

    put(dice, Kind::Mine, 1, by_their_flag);
    for _ in 0..size.cells() / 16 {
        if let Some(&kind) = [Kind::Bomb, Kind::Mine].get(dice.below(4) as usize) {
            put(dice, kind, 1, field);
        }
    }
    // A larger board has guards that only a winning tile can capture.
    for _ in 0..(size.cells() - 16) / 9 {
        put(dice, Kind::Enemy, goal / 2, theirs);
    }
    put(dice, Kind::Enemy, goal / 4, theirs);
    let mut supply = (goal / 8 * 7).min(goal - EARLY_LANDINGS - 2) - goal / 4;
    for _ in 0..2 {
        let value = (goal >> (4 + dice.below(2))).max(2);
        supply -= value;
        put(dice, Kind::Enemy, value, theirs);
    }
    for _ in 0..4 {
        let Some(most) = supply.checked_ilog2() else { break };
        let value = (goal >> (2 + dice.below(2))).min(1 << most);
        supply -= value;
        put(dice, Kind::Plain, value, ours);
    }
}
