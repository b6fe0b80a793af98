//! The check fails models and dice that are wrong.

use super::probes::{Turn, all_turns};
use super::tally::Tally;
use super::twin::Twin;
use super::{Check, NoCoach, play_alike};
use crate::analysis::{Hint, Review};
use crate::coach::battle::arena::Arena;
use crate::coach::packed_model::PackedTables;
use crate::coach::{Coach, Effort};
use crate::engine::dice::Spawn;
use crate::engine::piece::Kind;
use crate::{Direction, Game, Position, Rules, Tile};

fn game(options: &str) -> Game {
    Game::new(&format!("{options}&seed=test")).unwrap()
}

fn rules(options: &str) -> Rules {
    game(options).position().rules
}

/// Whether the general and the fast model pass the probes of `real` when they play by `believed`.
fn models_pass(real: &str, believed: &str) -> [bool; 2] {
    let (real, believed, mut tables) = (rules(real), rules(believed), PackedTables::default());
    let seen = |position: &Position| Position { rules: believed, ..position.clone() };
    let general = all_turns(real, &mut |turn| {
        Twin::general(&seen(&turn.before)).slides_as(&turn.before)
            && Twin::general(&seen(&turn.slid)).spawns_as(turn)
    });
    let fast = all_turns(real, &mut |turn| {
        Twin::fast(&mut tables, &seen(&turn.before)).is_none_or(|twin| twin.slides_as(&turn.before))
            && Twin::fast(&mut tables, &seen(&turn.slid)).is_none_or(|twin| twin.spawns_as(turn))
    });
    [general, fast]
}

#[test]
fn a_model_of_other_rules_fails_the_probes() {
    assert_eq!(models_pass("mode=flag", "mode=flag"), [true; 2]);
    for (real, believed) in [
        ("mode=flag", "mode=flag&merge=never"),
        ("mode=flag", "mode=flag&guard=off"),
        ("mode=flag", "mode=flag&escort=on"),
        ("mode=flag&escort=on", "mode=flag"),
        ("mode=siege", "mode=siege&reinforce=rising"),
        ("mode=classic&size=4x3", "mode=classic&size=4x3&fours=50"),
    ] {
        assert_eq!(models_pass(real, believed), [false; 2], "{believed} for {real}");
    }
}

#[test]
fn a_turn_that_the_models_would_not_play_fails() {
    let passes = |change: fn(&mut Turn)| {
        let mut turn = Turn::play(&mut game("board=F1500,2,2,0/0,0,0,0"), Direction::Right).unwrap();
        change(&mut turn);
        play_alike(&mut PackedTables::default(), None, &turn)
    };
    assert!(passes(|_| {}));
    assert!(!passes(|turn| turn.step.gained *= 2));
    assert!(!passes(|turn| turn.landed.away += 1));
    assert!(!passes(|turn| turn.landed.board.places[3] = None));
    assert!(!passes(|turn| {
        instead_lands(turn, Tile::of(Kind::Plain, 8));
    }));
}

fn instead_lands(turn: &mut Turn, tile: Tile) {
    turn.spawn = Some(Spawn { tile, ..spawn(turn) });
    turn.landed.place(spawn(turn));
}

fn spawn(turn: &Turn) -> Spawn {
    turn.spawn.unwrap()
}

#[test]
fn a_turn_that_the_arena_would_not_play_fails() {
    let passes = |change: fn(&mut Turn)| {
        let mut game = game("mode=battle&board=F1500,8,E4,0/0,0,0,0/M,0,0,EF32");
        let arena = Arena::new(game.position());
        let mut turn = Turn::play(&mut game, Direction::Right).unwrap();
        change(&mut turn);
        play_alike(&mut PackedTables::default(), arena.as_ref(), &turn)
    };
    assert!(passes(|_| {}));
    assert!(!passes(|turn| turn.spawn = None));
    assert!(!passes(|turn| turn.landed.away += 1));
    assert!(!passes(|turn| turn.landed.won = true));
    assert!(!passes(|turn| turn.landed.board.places[8] = None));
    assert!(!passes(|turn| turn.slid.rules.escort = false));
    assert!(!passes(|turn| turn.before.rules.guard = false));
    assert!(!passes(|turn| instead_lands(turn, Tile::of(Kind::Enemy, 4))));
}

#[test]
fn loaded_dice_fail_the_tally() {
    let passes = |options: &str, load: fn(&Turn) -> Spawn| {
        let mut tally = Tally::default();
        assert!(all_turns(rules(options), &mut |turn| {
            if turn.spawn.is_some() {
                tally.add(&turn.slid, &[load(turn)]);
            }
            true
        }));
        tally.is_as_stated(rules(options))
    };
    fn instead(turn: &Turn, applies: bool, kind: Kind, value: u64) -> Spawn {
        Spawn { tile: if applies { Tile::of(kind, value) } else { spawn(turn).tile }, ..spawn(turn) }
    }
    assert!(passes("mode=siege", spawn));
    assert!(passes("mode=battle", spawn));
    assert!(!passes("mode=battle", |turn| instead(turn, !spawn(turn).tile.is_plain(), Kind::Enemy, 4)));
    assert!(!passes("mode=classic", |turn| instead(turn, true, Kind::Plain, 2)));
    assert!(!passes("mode=classic", |turn| instead(turn, turn.before.moves == 0, Kind::Plain, 4)));
    assert!(!passes("mode=siege", |turn| instead(turn, spawn(turn).tile.is_flag(), Kind::Flag, 1500)));
    assert!(!passes("mode=classic", |turn| {
        Spawn { place: turn.slid.spawn_places().next().unwrap(), ..spawn(turn) }
    }));
}

#[test]
fn a_tile_that_the_models_cannot_hold_is_refused() {
    let mut position = game("board=2,2/0,0").position().clone();
    position.board.places[0] = Some(Tile::of(Kind::Plain, 6));
    assert_eq!(Coach::default().evaluate(&position, Effort::Quick), Err(NoCoach));
}

#[test]
fn every_piece_is_read_by_its_mark_and_refused_unless_the_models_were_written_for_it() {
    for kind in Kind::ALL.into_iter().filter(|&kind| kind != Kind::EnemyFlag) {
        let piece = Tile::of(kind, if kind.rules().has_number { 4 } else { 1 });
        let game = game(&format!("board=2,0,{piece}/0,0,EF8"));
        assert_eq!(game.position().board.tile((0, 2)), Some(piece));
        let refusal = (!["plain", "flag", "enemy", "mine", "bomb"].contains(&kind.name())).then_some(NoCoach);
        assert_eq!(Hint::new(&mut Coach::hurried(8), game.position()).err(), refusal, "{kind:?}");
    }
}

#[test]
fn rules_that_failed_get_no_advice_of_any_sort_and_others_still_do() {
    let (siege, classic) = (game("mode=siege"), game("mode=classic"));
    let check = Check { verdicts: vec![(siege.position().rules, false)] };
    let coach = &mut Coach { check, ..Coach::default() };
    assert_eq!(coach.evaluate(siege.position(), Effort::Play), Err(NoCoach));
    assert_eq!(Hint::new(coach, siege.position()), Err(NoCoach));
    assert_eq!(Review::new(siege).step(coach), Err(NoCoach));
    assert!(Hint::new(coach, classic.position()).unwrap().is_some());
}
