//! A position as text: for a game to start from, and for the coach.

use flag2048::{Direction, Game, Position};

#[test]
fn a_battles_position_starts_a_game_that_stands_where_it_stood() {
    let given = ["board=F9,2,M/B,E4,0/0,8,EF64&elapsed=21&seed=1", "board=2,M,0/E2,0,EF4&spawn=off"];
    for options in ["mode=battle&goal=32&seed=1", "mode=battle&size=5&fours=50&seed=2"].iter().chain(&given) {
        let mut game = Game::new(options).unwrap();
        for direction in Direction::ALL.into_iter().cycle().take(60) {
            game.play(direction);
            let ours = game.position();
            if ours.won() || ours.guard() == Some(0) {
                break;
            }
            let copy = Game::new(&ours.options().unwrap()).unwrap();
            assert_eq!(copy.position().serialize(), ours.serialize());
            assert_eq!(copy.position().moves_to_enemy(), ours.moves_to_enemy());
        }
    }
}

#[test]
fn a_battle_that_is_won_has_no_position() {
    let mut game = Game::new("board=0,0/4,EF4").unwrap();
    game.play(Direction::Right);
    assert_eq!(game.position().options(), None);
}

#[test]
fn only_a_position_that_can_be_is_read() {
    let text = "mode=flag&size=2x2 2,F9/0,4 2 true true 0";
    assert_eq!(Position::deserialize(text).unwrap().serialize(), text);
    for (right, wrong) in [("0,4", "0,6"), (" 2 ", " 0 "), (" 2 ", " 5 "), ("2x2", "3x3"), ("F9", "8")] {
        assert_eq!(Position::deserialize(&text.replace(right, wrong)), None, "{wrong}");
    }
}
