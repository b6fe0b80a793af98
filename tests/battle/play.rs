//! Whole games, move by move beside the model.

use crate::common::seeded;
use crate::model::{Battle, Journey, Meeting, Piece, pieces_of};
use crate::{any_battle, any_given, any_moves, guarded};
use flag2048::{Direction, Game, Slide, Tile};
use proptest::prelude::*;
use std::collections::BTreeMap;

fn piece(tile: Tile) -> Piece {
    Piece::read(&tile.to_string()).unwrap()
}

fn journey(slide: &Slide) -> Journey {
    let merge = slide.merged.map(|made| Meeting { name: "merge", left: Some(piece(made)), beaten: None });
    let fight = slide.fight.map(|fight| Meeting {
        name: fight.kind.name(),
        left: fight.winner.map(piece),
        beaten: fight.beaten.map(Tile::value),
    });
    (slide.from, slide.to, merge.xor(fight))
}

/// Makes a move in both, and checks that they agree.
fn step(game: &mut Game, model: &mut Battle, direction: Direction) {
    let (step, expected) = (game.play(direction), model.slide(direction));
    assert_eq!(step.is_some(), expected.is_some(), "{direction:?} on {model:?}");
    if let Some((step, (mut next, journeys))) = step.zip(expected) {
        assert_eq!(Vec::from_iter(step.slides.iter().map(journey)), journeys, "{direction:?} on {model:?}");
        assert_eq!(step.gained, next.score - model.score);
        let landed = step.landed().map(|(cell, tile)| (cell, piece(tile)));
        let allowed = Vec::from_iter(next.landings().into_iter().map(|(cell, piece, _)| (cell, piece)));
        assert!(landed.map_or(allowed.is_empty(), |it| allowed.contains(&it)), "{landed:?} on {next:?}");
        assert_eq!(step.is_prisoner, landed.is_some_and(|(cell, piece)| next.land(cell, piece)));
        if let (Some((_, Piece::Enemy(_))), Some(_)) = (landed, next.next_enemy) {
            next.next_enemy = game.position().next_enemy();
            assert!(next.enemies_on_ground().contains(&next.next_enemy.unwrap()));
        }
        *model = next;
    }
    let position = game.position();
    assert_eq!(pieces_of(game), model.pieces);
    assert_eq!((position.score(), position.beaten(), position.won()), (model.score, model.beaten, model.won));
    assert_eq!((position.guard(), position.status().name()), (model.countdown, model.status()));
    assert_eq!(position.moves_to_enemy(), model.moves_to_enemy());
    assert_eq!(position.prisoners(), model.prisoners);
    assert_eq!(position.next_enemy(), model.next_enemy.filter(|_| !model.won));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_slide_is_the_models(options in any_given(8)) {
        for direction in Direction::ALL {
            step(&mut Game::new(&options).unwrap(), &mut Battle::new(&options), direction);
        }
    }

    #[test]
    fn every_game_is_the_models(options in any_battle(), moves in any_moves()) {
        let (mut game, mut model) = (Game::new(&options).unwrap(), Battle::new(&options));
        for direction in moves {
            let direction = guarded(&game, direction);
            step(&mut game, &mut model, direction);
        }
    }
}

#[test]
fn what_lands_has_the_models_odds() {
    const GAMES: usize = 2000;
    for (goal, elapsed) in
        [(128, 6), (128, 7), (128, 23), (128, 31), (128, 55), (128, 799), (1024, 799), (4, 799)]
    {
        // The 256 would have ended a Flag game's escort.
        let options = format!("board=F9,0,0/256,0,0/EF{goal},M,0&elapsed={elapsed}");
        let mut counts = BTreeMap::<_, usize>::new();
        for seed in 0..GAMES {
            let step = Game::new(&format!("{options}&seed={seed}")).unwrap().play(Direction::Right).unwrap();
            let (cell, tile) = step.landed().unwrap();
            *counts.entry((cell, format!("{:?}", piece(tile)))).or_default() += 1;
        }
        for (cell, piece, odds) in Battle::new(&options).slide(Direction::Right).unwrap().0.landings() {
            let (count, mean) =
                (counts.remove(&(cell, format!("{piece:?}"))).unwrap_or(0), odds * GAMES as f64);
            assert!(
                (count as f64 - mean).abs() < 4.0 * mean.sqrt(),
                "{options}: {count} of {piece:?} on {cell:?}"
            );
        }
        assert_eq!(counts, BTreeMap::new(), "{options}");
    }
}
