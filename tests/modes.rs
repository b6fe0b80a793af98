//! What holds of every row in the table of modes.

mod common;

use common::long_game;
use flag2048::analysis::{Hint, Review};
use flag2048::coach::{Coach, NoCoach};
use flag2048::{Game, Mode};

fn played(mode: Mode) -> Game {
    long_game(&format!("mode={}&seed=1", mode.name()), 12)
}

#[test]
fn every_mode_plays_and_is_read_back() {
    for mode in Mode::ALL {
        let game = played(mode);
        assert_eq!((game.position().rules().mode(), game.position().moves() > 3), (mode, true));
        assert_eq!(game.options(), format!("mode={}&seed=1", mode.name()));
        assert_eq!(Game::import(game.export().unwrap().as_bytes()).as_ref(), Ok(&game));
        let from_here = Game::new(&game.position().options().unwrap()).unwrap();
        assert_eq!(from_here.position().board(), game.position().board());
    }
}

#[test]
fn the_coach_refuses_every_mode_that_it_was_not_written_for() {
    let coach = &mut Coach::hurried(8);
    for mode in Mode::ALL {
        let refusal = (!["flag", "battle", "siege", "classic"].contains(&mode.name())).then_some(NoCoach);
        assert_eq!(Hint::new(coach, played(mode).position()).err(), refusal, "{mode:?}");
        assert_eq!(Review::new(played(mode)).step(coach).err(), refusal, "{mode:?}");
    }
}
