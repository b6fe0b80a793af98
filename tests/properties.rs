//! What holds for every game.

mod common;

use common::{any_direction, any_game, any_options, seeded};
use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::{Board, Game, Status};
use proptest::prelude::*;

type Grid = Vec<Vec<String>>;

fn any_grid() -> impl Strategy<Value = Grid> {
    let cell = prop_oneof![9 => "0|2|2|4|4|8|1024|F1024|F1500", 1 => "16|32|64"];
    (2..=8usize, 2..=8usize)
        .prop_flat_map(move |(rows, columns)| {
            prop::collection::vec(prop::collection::vec(cell.clone(), columns), rows)
        })
        .prop_filter("a board has a tile", |grid| grid.concat().iter().any(|cell| cell != "0"))
}

fn start(grid: &Grid, merge: &str) -> Game {
    let rows: Vec<_> = grid.iter().map(|row| row.join(",")).collect();
    Game::new(&format!("mode=siege&merge={merge}&board={}", rows.join("/"))).unwrap()
}

fn slid(grid: &Grid, merge: &str, direction: Direction) -> Grid {
    let Some(after) = start(grid, merge).position().after_slide(direction) else { return grid.clone() };
    after.board().to_string().split('/').map(|row| row.split(',').map(String::from).collect()).collect()
}

fn mirrored(grid: &Grid) -> Grid {
    grid.iter().map(|row| row.iter().rev().cloned().collect()).collect()
}

fn transposed(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().map(|row| row[column].clone()).collect()).collect()
}

fn sum(board: &Board) -> u64 {
    board.cells().iter().flatten().map(|tile| tile.value()).sum()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_move_keeps_the_sum_of_the_tiles(mut game in any_game(), direction in any_direction()) {
        game.undo();
        let before = sum(game.position().board());
        let spawned = game.play(direction).map_or(0, |step| step.spawn.unwrap().1.value());
        prop_assert_eq!(sum(game.position().board()), before + spawned);
    }

    #[test]
    fn the_directions_mirror_each_other(grid in any_grid(), merge in "equal|never") {
        prop_assert_eq!(slid(&grid, &merge, Right), mirrored(&slid(&mirrored(&grid), &merge, Left)));
        prop_assert_eq!(slid(&grid, &merge, Up), transposed(&slid(&transposed(&grid), &merge, Left)));
        prop_assert_eq!(slid(&grid, &merge, Down), transposed(&slid(&transposed(&grid), &merge, Right)));
    }

    #[test]
    fn stuck_means_full_with_no_neighbours_that_merge(cells in prop::collection::vec("0|2|4|8|16|32|F8|F9", 6), merge in "equal|never") {
        prop_assume!(cells.iter().any(|cell| cell != "0"));
        let grid: Grid = cells.chunks(3).map(<[_]>::to_vec).collect();
        let merges = |pair: &[String]| {
            pair[0].replace('F', "") == pair[1].replace('F', "") && (merge == "equal" || !pair.concat().contains('F'))
        };
        let can_merge = grid.iter().chain(&transposed(&grid)).any(|line| line.windows(2).any(merges));
        let stuck = !can_merge && !cells.contains(&"0".into());
        prop_assert_eq!(start(&grid, &merge).position().status() == Status::Stuck, stuck);
        prop_assert_eq!(Direction::ALL.iter().all(|&direction| slid(&grid, &merge, direction) == grid), stuck);
    }

    #[test]
    fn a_step_tells_all_that_happened(grid in any_grid(), direction in any_direction()) {
        let (mut game, mut drawn, mut gained) = (start(&grid, "equal"), grid, 0);
        if let Some(step) = game.play(direction) {
            for slide in &step.slides {
                let tile = std::mem::replace(&mut drawn[slide.from.0][slide.from.1], "0".into());
                drawn[slide.to.0][slide.to.1] = slide.merged.map_or(tile, |made| made.to_string());
                gained += slide.merged.map_or(0, |made| made.value());
            }
            let ((row, column), tile) = step.spawn.unwrap();
            prop_assert_eq!(std::mem::replace(&mut drawn[row][column], tile.to_string()), "0");
            prop_assert_eq!(step.gained, gained);
        }
        let expected = start(&drawn, "equal");
        prop_assert_eq!(game.position().board(), expected.position().board());
    }

    #[test]
    fn option_text_reads_back_as_the_same_game(options in any_options()) {
        let game = Game::new(&options).unwrap();
        prop_assert_eq!(Game::new(&game.options()).unwrap(), game);
    }

    #[test]
    fn seeking_anywhere_gives_the_position_that_was_played(mut game in any_game(), stops in prop::collection::vec(0..220usize, 8)) {
        let mut fresh = Game::new(&game.options()).unwrap();
        let mut positions = vec![fresh.position().clone()];
        for &direction in game.moves() {
            fresh.play(direction);
            positions.push(fresh.position().clone());
        }
        for stop in stops {
            game.seek(stop);
            prop_assert_eq!(game.position(), &positions[stop.min(positions.len() - 1)]);
        }
    }
}
