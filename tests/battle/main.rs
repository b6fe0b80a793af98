//! Battle: its worked examples, and the engine against a plain model of the rules.

mod advice;
#[path = "../common/mod.rs"]
mod common;
mod examples;
mod ground;
mod model;
mod options;
mod pinned;
mod play;
mod round_trips;

use flag2048::{Direction, Game};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A given battle with every sort of piece, at any point of the countdown and of the enemies' schedule.
fn any_given(longest_side: usize) -> impl Strategy<Value = String> {
    const CELLS: &[&str] = &[
        "0", "0", "0", "0", "0", "0", "0", "2", "2", "2", "4", "4", "8", "16", "E2", "E4", "E4", "E8", "M",
        "B",
    ];
    let cells = prop::collection::vec(select(CELLS), longest_side * longest_side);
    let flags = (any::<[Index; 2]>(), select(&["F4", "F8", "F1500", "F1500", "F1500", "0"][..]), 1..8u32);
    let clocks = (prop::option::weighted(0.75, (0..12usize, select(&[0, 3, 5, 6, 6, 7, 7][..]))), 1..=3u8);
    let reserves = "(&prisoners=on(&queue=(2|8|16,4|4,4,8))?)?(&next-enemy=(2|8|32))?";
    (2..=longest_side, 2..=longest_side, cells, flags, clocks, "&fours=(10|50)&seed=[a-z]{4}", reserves)
        .prop_map(
            |(rows, columns, cells, ([ours, theirs], flag, goal), (schedule, countdown), rest, reserves)| {
                let mut cells: Vec<_> = cells[..rows * columns].iter().map(ToString::to_string).collect();
                *ours.get_mut(&mut cells) = flag.to_owned();
                *theirs.get_mut(&mut cells) = format!("EF{}", 1 << goal);
                let rows: Vec<_> = cells.chunks(columns).map(|row| row.join(",")).collect();
                let mut text = format!("board={}{rest}", rows.join("/"));
                if cells[1..].iter().any(|cell| cell.starts_with('F')) {
                    text += &format!("&countdown={countdown}");
                }
                match schedule {
                    Some((landed, since)) => format!("{text}{reserves}&elapsed={}", 8 * landed + since),
                    None => text + "&spawn=off",
                }
            },
        )
}

fn any_battle() -> impl Strategy<Value = String> {
    let dealt = "mode=battle&size=(4|2x8|3x6|5|8)&goal=(32|64|128|1024)&fours=(10|50)&seed=[a-z]{4}(&ground=on)?(&prisoners=(on|off))?";
    prop_oneof![2 => dealt, 3 => any_given(8)]
}

fn any_moves() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(common::any_direction(), 1..100)
}

/// This move, unless the flag needs another. Random swipes alone would lose it in a few moves.
fn guarded(game: &Game, direction: Direction) -> Direction {
    game.position().ways_home().next().unwrap_or(direction)
}
