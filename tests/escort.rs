//! The escort and the rescue advice, each held to a second, naive statement of it.

mod common;

use common::{any_direction, played, seeded};
use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::{Cell, Game, Position, Rescue};
use proptest::prelude::*;

/// The empty cells where the rules let a tile land after a slide.
fn landing_cells(slid: &Position) -> Vec<Cell> {
    let (board, rules) = (slid.board(), slid.rules());
    let (rows, columns) = (rules.size().rows(), rules.size().columns());
    let is_flag = |cell| board.tile(cell).is_some_and(|tile| tile.is_flag());
    let is_opening = rules.escort() && board.largest_plain() < 128.min(rules.target() / 4);
    let in_row = (0..columns).find(|&column| is_flag((0, column))).unwrap_or(0);
    let in_column = (0..rows).find(|&row| is_flag((row, 0))).unwrap_or(0);
    let on_road = |&(row, column): &Cell| {
        is_opening && ((row == 0 && column < in_row) || (column == 0 && row < in_column))
    };
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let empty: Vec<_> = cells.filter(|&cell| board.tile(cell).is_none()).collect();
    let off_road: Vec<_> = empty.iter().copied().filter(|cell| !on_road(cell)).collect();
    if off_road.is_empty() { empty } else { off_road }
}

fn with_tile(slid: &Position, (row, column): Cell, tile: &str) -> Position {
    let board = slid.board().to_string();
    let mut rows: Vec<Vec<_>> = board.split('/').map(|row| row.split(',').collect()).collect();
    rows[row][column] = tile;
    let countdown = if rows[0][0].starts_with('F') {
        String::new()
    } else {
        format!("&countdown={}", slid.guard().unwrap())
    };
    let board = rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("/");
    Game::new(&format!("{}&board={board}{countdown}&seed=1", slid.rules().text())).unwrap().position().clone()
}

/// The chance of getting home after this move, over every spawn and every reply.
fn exhaustive(position: &Position, direction: Direction) -> f64 {
    let Some(slid) = position.after_slide(direction) else { return 0.0 };
    let Some(left @ 1..) = slid.guard() else { return if slid.guard().is_none() { 1.0 } else { 0.0 } };
    let flags = if slid.rules().text().contains("steady") { 0.05 } else { 0.0 };
    let fours = f64::from(slid.rules().fours()) / 100.0;
    let unlike_any = format!("F{}", 7000 + u32::from(left));
    let tiles = [("2", (1.0 - flags) * (1.0 - fours)), ("4", (1.0 - flags) * fours), (&unlike_any, flags)];
    let cells = landing_cells(&slid);
    let mut chance = 0.0;
    for (tile, odds) in tiles.into_iter().filter(|(_, odds)| *odds > 0.0) {
        for &cell in &cells {
            let next = with_tile(&slid, cell, tile);
            let best =
                || Direction::ALL.map(|reply| exhaustive(&next, reply)).into_iter().fold(0.0, f64::max);
            chance += odds / cells.len() as f64 * if next.guard().is_none() { 1.0 } else { best() };
        }
    }
    chance
}

/// A crowded board whose flag is away, under any guarded rules.
fn any_alarm() -> impl Strategy<Value = Position> {
    let rules =
        "escort=(on|off)&fours=(10|50)&reinforce=(none|none|steady)&merge=(equal|never)&countdown=[1-3]";
    let tile = prop::sample::select(&["0", "0", "0", "2", "2", "4", "8", "16"][..]);
    let flag = prop::sample::select(&["F1500", "F8"][..]);
    (
        rules,
        2..=4usize,
        2..=4usize,
        prop::collection::vec(tile, 16),
        prop::collection::vec((1..16usize, flag), 1..=2),
    )
        .prop_map(|(rules, rows, columns, mut cells, flags)| {
            for (place, flag) in flags {
                cells[1 + place % (rows * columns - 1)] = flag;
            }
            let board: Vec<_> = cells.chunks(columns).take(rows).map(|row| row.join(",")).collect();
            Game::new(&format!("{rules}&board={}&seed=1", board.join("/"))).unwrap().position().clone()
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_advice_is_the_best_of_an_exhaustive_search(position in any_alarm()) {
        let chances = Direction::ALL.map(|direction| exhaustive(&position, direction));
        let best = chances.into_iter().fold(0.0, f64::max);
        let rescue = Rescue::find(&position).unwrap();
        prop_assert!((rescue.chance - best).abs() < 1e-9, "{} against {best}", rescue.chance);
        prop_assert_eq!(rescue.direction.is_some(), best > 0.0);
        if let Some(direction) = rescue.direction {
            prop_assert!((chances[direction as usize] - best).abs() < 1e-9);
            prop_assert!(position.ways_home().next().is_none() || position.ways_home().any(|way| way == direction));
            prop_assert!(position.board().tile(rescue.path[0]).unwrap().is_flag());
        }
        for direction in Direction::ALL {
            let is_fatal = position.allows(direction) && chances[direction as usize] == 0.0 && best > 0.0;
            prop_assert_eq!(Rescue::is_thrown_away(&position, direction), is_fatal, "{:?}", direction);
        }
    }

    #[test]
    fn an_escorted_tile_lands_off_the_road_and_has_the_value_it_would_have_had(
        options in "size=[2-8]x[2-8]&reinforce=(none|steady)&seed=[a-z]{4}",
        moves in prop::collection::vec(any_direction(), 60),
    ) {
        let [mut game, mut plain] = ["on", "off"].map(|escort| Game::new(&format!("{options}&escort={escort}")).unwrap());
        for direction in moves {
            let direction = Rescue::find(game.position()).and_then(|rescue| rescue.direction).unwrap_or(direction);
            let Some(slid) = game.position().after_slide(direction) else { continue };
            let in_step = game.position().board() == plain.position().board() && game.moves() == plain.moves();
            let (cell, tile) = game.play(direction).unwrap().spawn.unwrap();
            prop_assert!(landing_cells(&slid).contains(&cell), "{cell:?} on {}", slid.board());
            if in_step {
                let (plain_cell, plain_tile) = plain.play(direction).unwrap().spawn.unwrap();
                prop_assert_eq!(tile, plain_tile);
                prop_assert!(cell == plain_cell || slid.guard().is_some());
            }
        }
    }
}

#[test]
fn a_tile_lands_on_the_road_only_when_there_is_no_other_cell_or_the_opening_is_over() {
    let lands = |board: &str, seed| {
        played(&format!("escort=on&board={board}&seed={seed}"), "r").position().board().tile((0, 0)).is_some()
    };
    assert!(
        lands("F9,0,0/2,4,2/4,2,4", 1) || lands("F9,0,0/2,4,2/4,2,4", 2) || lands("F9,0,0/2,4,2/4,2,4", 3)
    );
    assert!(!(0..60).any(|seed| lands("F9,0,0,0/0,0,0,0/0,0,0,0/0,0,0,64", seed)));
    assert!((0..60).any(|seed| lands("F9,0,0,0/0,0,0,0/0,0,0,0/0,0,64,64", seed)), "judged after the slide");
}

#[test]
fn a_blocked_headquarters_gets_advice_that_works() {
    let mut game = played("seed=28", "d");
    let rescue = Rescue::find(game.position()).unwrap();
    assert!(rescue.blocked && rescue.direction == Some(Right), "{rescue:?}");
    assert_eq!(rescue.path.last(), Some(&(0, 0)));
    for direction in [Right, Up, Left] {
        assert_eq!(Rescue::find(game.position()).unwrap().direction, Some(direction));
        game.play(direction);
    }
    assert_eq!(Rescue::find(game.position()), None);
}

#[test]
fn a_flag_that_cannot_be_saved_is_said_to_be_so() {
    let game = Game::new("board=2,F1675,8,2/0,0,0,8/0,0,0,2/0,0,0,0").unwrap();
    assert_eq!(Rescue::find(game.position()).unwrap().direction, None);
    assert!(!Rescue::is_thrown_away(game.position(), Down), "no other move would save it");
}

#[test]
fn a_position_keeps_its_countdown_in_a_record() {
    let game = played("board=0,0,0/0,0,F9/2,0,0&countdown=2&seed=1", "l");
    let imported = Game::import(game.export().unwrap().as_bytes()).unwrap();
    assert_eq!((imported.position().guard(), &imported), (Some(1), &game));
}
