//! The escort: during the opening, no new tile lands on the flag's road home.
//!
//! On a nearly empty board the flag can't help leaving its corner, and without this one unlucky
//! tile would decide the game.

use super::board::{Board, Places};
use super::rules::Rules;
use super::tile::Tile;

/// The plain tile that ends the opening.
pub fn leaves_at(rules: Rules) -> u64 {
    (rules.target() / 4).min(128)
}

/// Whether the game has an escort, and is still in its opening. Some modes keep it to the end.
pub fn is_on_duty(rules: Rules, board: &Board) -> bool {
    rules.escort && (rules.keeps_escort() || board.largest_plain() < leaves_at(rules))
}

/// The cells between the headquarters and the first flag of the top row, and of the left column.
/// There are none while a flag is home, or once the escort has left.
pub fn road(rules: Rules, board: &Board) -> Places {
    if !is_on_duty(rules, board) {
        return Places::default();
    }
    let size = board.size();
    let before_flag = |stride: usize, length: usize| {
        let line = (0..length).map(move |step| step * stride);
        let flag = line.clone().position(|place| board.places[place].is_some_and(Tile::is_flag));
        line.take(flag.unwrap_or(0))
    };
    before_flag(1, size.columns()).chain(before_flag(size.columns(), size.rows())).collect()
}

/// Where the spawn may land on a board that has just slid: off the road, if there is room.
pub fn spawn_places(rules: Rules, slid: &Board) -> Places {
    let empty = slid.empty_places();
    let off_road = empty.without(road(rules, slid));
    if off_road.len() > 0 { off_road } else { empty }
}
