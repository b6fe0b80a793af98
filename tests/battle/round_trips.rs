//! A battle comes back the same from each of its texts, and from undo.

use crate::common::{played, seeded};
use crate::{any_battle, any_moves, guarded};
use flag2048::{Direction, ErrorKind, Game, Position, Rescue};
use proptest::prelude::*;

fn game_after(options: &str, moves: &[Direction]) -> Game {
    let mut game = Game::new(options).unwrap();
    for &direction in moves {
        game.play(guarded(&game, direction));
    }
    game
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn options_and_records_bring_the_game_back(options in any_battle(), moves in any_moves()) {
        let game = game_after(&options, &moves);
        prop_assert_eq!(&game_after(&game.options(), &moves), &game);
        let record = game.export().unwrap();
        prop_assert!(record.starts_with("flag2048.game.4."));
        prop_assert_eq!(Game::import(record.as_bytes()).unwrap(), game);
    }

    #[test]
    fn the_coach_and_a_link_are_sent_the_same_position(options in any_battle(), moves in any_moves()) {
        let game = game_after(&options, &moves[..moves.len() / 4]);
        let (ours, copy) = (game.position(), Position::deserialize(&game.position().serialize()));
        prop_assert_eq!(copy.is_none(), ours.won());
        let Some(copy) = copy else { return Ok(()) };
        let seen = |it: &Position| {
            let rules = (it.rules().target(), it.rules().fours(), it.rules().escort());
            (it.board().clone(), it.guard(), it.moves_to_enemy(), it.next_enemy(), it.prisoners(), rules, Rescue::find(it), it.serialize())
        };
        prop_assert_eq!(seen(&copy), seen(ours));
        if ours.guard() != Some(0) {
            prop_assert_eq!(seen(Game::new(&ours.options().unwrap()).unwrap().position()), seen(ours));
        }
    }

    #[test]
    fn undo_and_redo_retrace_every_position(options in any_battle(), moves in any_moves()) {
        let (mut game, mut history) = (Game::new(&options).unwrap(), Vec::new());
        for direction in moves {
            let before = game.position().clone();
            history.extend(game.play(guarded(&game, direction)).map(|step| (before, step)));
        }
        let end = game.clone();
        for (before, _) in history.iter().rev() {
            prop_assert!(game.undo());
            prop_assert_eq!(game.position(), before);
        }
        for (_, step) in history {
            prop_assert_eq!(game.redo(), Some(step));
        }
        prop_assert_eq!(game, end);
    }
}

#[test]
fn a_puzzle_needs_no_seed() {
    let game = played("board=2,2/0,EF4&spawn=off", "rd");
    assert!(game.position().won() && !game.options().contains("seed"));
    assert_eq!(Game::import(game.export().unwrap().as_bytes()), Ok(game));
}

#[test]
fn a_released_games_record_is_as_it_was() {
    assert_eq!(
        played("seed=7", "rdl").export().unwrap(),
        "flag2048.game.4.FRBtb2RlPWZsYWcmc2VlZD03AAADJ4JoDMY"
    );
}

#[test]
fn a_battle_is_no_verse_replay() {
    for options in ["mode=battle", "board=2,2/0,EF4", "board=2,0/0,EF4&spawn=off"] {
        assert_eq!(played(options, "").export_verse().unwrap_err().kind(), ErrorKind::VerseUnfit);
    }
}
