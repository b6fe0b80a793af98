//! What a seed deals on ground, and the prisoners' worked examples.

use crate::common::{board, played};
use crate::model::{Piece, pieces_of};
use flag2048::analysis::Risks;
use flag2048::{Direction, Game};
use std::collections::HashSet;

fn grounds(sizes: &[&str], seeds: u32) -> Vec<Game> {
    let mut games = Vec::new();
    for size in sizes {
        for goal in [32, 64, 128, 256, 512, 1024] {
            let options = |seed| format!("mode=battle&ground=on&size={size}&goal={goal}&seed={seed}");
            games.extend((0..seeds).map(|seed| Game::new(&options(seed)).unwrap()));
        }
    }
    games
}

#[test]
fn each_army_starts_on_its_own_half_and_no_mine_on_the_flags_road() {
    let sizes = (2..=8).flat_map(|rows| (2..=8).map(move |columns| (rows, columns)));
    let sizes =
        Vec::from_iter(sizes.filter(|(rows, columns)| rows * columns >= 16).map(|(a, b)| format!("{a}x{b}")));
    for game in grounds(&Vec::from_iter(sizes.iter().map(String::as_str)), 20) {
        let (size, goal) = (game.position().board().size(), game.position().rules().target());
        let (farthest, mut supply, mut counts) = (size.rows() + size.columns() - 2, 0, [0; 3]);
        for ((row, column), piece) in pieces_of(&game) {
            let steps = row + column;
            let (is_in_place, worth) = match piece {
                Piece::Flag(_) => (steps == 0, 0),
                Piece::EnemyFlag(value) => (steps == farthest && value == goal, 0),
                Piece::Tile(value) => (2 * steps < farthest, value),
                Piece::Enemy(value) => (2 * steps > farthest, value % (goal / 2)),
                Piece::Mine | Piece::Bomb => (row > 0 && column > 0, 0),
            };
            assert!(is_in_place, "{piece:?} in {}", board(&game));
            supply += worth;
            counts[0] += usize::from(matches!(piece, Piece::Tile(_)));
            counts[1] += usize::from(matches!(piece, Piece::Enemy(_)));
            counts[2] += usize::from(piece == Piece::Mine && steps == farthest - 1);
        }
        assert!(counts[0] >= 2 && counts[1] >= 3 && counts[2] == 1 && supply + 8 < goal, "{}", board(&game));
    }
}

fn can_win(game: &Game, moves: u32) -> bool {
    let after = |direction| {
        let mut next = game.clone();
        next.play(direction).is_some_and(|_| can_win(&next, moves - 1))
    };
    game.position().won() || (moves > 0 && Direction::ALL.into_iter().any(after))
}

#[test]
fn no_ground_is_won_in_six_moves() {
    for game in grounds(&["4", "2x8"], 8) {
        assert!(!can_win(&game, 6), "{}", game.options());
    }
    assert!(can_win(&Game::new("board=0,0,0/16,0,E8/8,0,EF32&prisoners=on&seed=4").unwrap(), 6));
}

#[test]
fn every_ground_has_a_first_move_with_next_to_no_risk() {
    for game in grounds(&["4", "2x8", "8x2", "3x6"], 12) {
        let risks = Risks::new(game.position(), 1_000_000);
        let is_safe = |direction| risks.chance(direction).is_some_and(|risk| risk < 0.05);
        assert!(risks.horizon == 4 && Direction::ALL.into_iter().any(is_safe), "{}", board(&game));
    }
}

#[test]
fn grounds_differ_and_some_have_a_bomb_or_a_second_mine() {
    let boards = Vec::from_iter(
        (0..400).map(|seed| board(&played(&format!("mode=battle&ground=on&seed={seed}"), ""))),
    );
    // The flag's number is no part of the look.
    let looks = HashSet::<_>::from_iter(boards.iter().map(|board| &board[5..]));
    let count = |wanted: &dyn Fn(&String) -> bool| boards.iter().filter(|board| wanted(board)).count();
    assert!(looks.len() >= 395, "{}", looks.len());
    assert!((60..140).contains(&count(&|board| board.contains('B'))));
    assert!((60..140).contains(&count(&|board| board.matches('M').count() == 2)));
}

#[test]
fn prisoners_land_one_a_move_in_the_order_of_their_cells_and_wait_for_an_enemy() {
    let options =
        "board=E2,16,E4,0/16,E8,16,0/0,0,0,0/0,0,0,EF64&prisoners=on&next-enemy=32&elapsed=3&seed=1";
    let mut game = played(options, "");
    let mut landed = |direction| game.play(direction).unwrap().spawn.unwrap().1.to_string();
    assert_eq!(landed(Direction::Down), "E32");
    assert_eq!([Direction::Up, Direction::Down, Direction::Up].map(landed), ["2", "8", "4"]);
    assert_eq!(played(options, "d").position().prisoners(), [2, 8, 4]);
}

#[test]
fn a_trade_or_a_bomb_takes_no_prisoner() {
    let game = played("board=8,E8,0/B,E4,0/0,0,EF64&prisoners=on&next-enemy=4&elapsed=3&seed=1", "l");
    assert_eq!((game.position().beaten(), game.position().prisoners()), (2, vec![]));
}

#[test]
fn a_trade_is_foretold_where_another_move_would_capture() {
    let trade = |rule| {
        played(&format!("board=0,16,0/8,E8,0/32,0,EF64&prisoners={rule}"), "")
            .position()
            .poor_trade(Direction::Left)
    };
    let found = trade("on").unwrap();
    assert_eq!((found.at, found.value, found.instead), ((1, 0), 8, Some(Direction::Up)));
    assert_eq!(trade("off"), None);
}
