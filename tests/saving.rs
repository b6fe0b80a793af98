//! The game in play, through reloads, failing writes, damage and other tabs.

mod common;

use common::memory::{Memory, import};
use common::{any_direction, any_options, board, long_game, next_move, seeded};
use flag2048::Direction::{self, Left};
use flag2048::save::{Held, Session};
use flag2048::{ErrorKind, Game};
use proptest::prelude::*;

const BIG: &str = "mode=classic&size=8&seed=1";

fn play(session: &mut Session, moves: usize) {
    for _ in 0..moves {
        session.keep_going();
        session.play(next_move(session.game()).unwrap()).unwrap();
    }
}

fn playing(options: &str, moves: usize) -> (Memory, Session) {
    let memory = Memory::default();
    let mut session = memory.tab();
    session.start(options).unwrap();
    play(&mut session, moves);
    (memory, session)
}

fn notices(session: &mut Session) -> Vec<ErrorKind> {
    session.take_notices().iter().map(flag2048::Error::kind).collect()
}

#[derive(Clone, Debug)]
enum Action {
    Move(Direction),
    Undo,
    Redo,
    Reload,
}

fn any_action() -> impl Strategy<Value = Action> {
    use Action::*;
    prop_oneof![5 => any_direction().prop_map(Move), 4 => Just(Undo), 2 => Just(Redo), 1 => Just(Reload)]
}

/// The model is a list of moves and a cursor.
fn follow_the_model(options: &str, opening: usize, actions: Vec<Action>) {
    let (memory, mut session) = playing(options, opening);
    let (mut moves, mut cursor) = (session.game().moves().to_vec(), opening);
    let replay = |moves: &[Direction]| {
        let mut game = Game::new(options).unwrap();
        moves.iter().all(|&direction| game.play(direction).is_some()).then_some(game)
    };
    for action in actions {
        session.keep_going();
        match action {
            Action::Move(direction) => {
                session.play(direction);
                let longer = [&moves[..cursor], &[direction]].concat();
                if replay(&longer).is_some() {
                    (moves, cursor) = (longer, cursor + 1);
                }
            }
            Action::Undo => (_, cursor) = (session.undo(), cursor.saturating_sub(1)),
            Action::Redo => (_, cursor) = (session.redo(), moves.len().min(cursor + 1)),
            Action::Reload => session = memory.tab(),
        }
        assert_eq!(session.game().moves(), moves);
        assert_eq!(session.game().position(), replay(&moves[..cursor]).unwrap().position());
        assert!(!session.catch_up());
    }
    let pages = memory.items().keys().filter(|key| key.starts_with("flag2048.page.")).count();
    assert_eq!(pages, 1 + moves.len() / 1024, "no page is left behind");
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_mix_of_moves_undo_redo_and_reload_matches_the_model(options in any_options(), actions in prop::collection::vec(any_action(), 80)) {
        follow_the_model(&options, 0, actions);
    }

    #[test]
    fn the_model_holds_at_the_edge_of_a_page(actions in prop::collection::vec(any_action(), 40)) {
        follow_the_model(BIG, 1023, actions);
    }
}

#[test]
fn whichever_writes_fail_a_reload_finds_a_position_that_was_played() {
    let (base, _) = playing(BIG, 1022);
    let steps: [fn(&mut Session); 7] = [
        |session| play(session, 1),
        |session| play(session, 1),
        |session| _ = session.undo(),
        |session| _ = session.play(Left).unwrap(),
        |session| play(session, 1),
        |session| session.start("seed=2").unwrap(),
        |session| play(session, 1),
    ];
    for (first, length, stop) in (0..30)
        .flat_map(|first| [1, 2, 3, 1000].map(|length| (first, length)))
        .flat_map(|(first, length)| (1..=steps.len()).map(move |stop| (first, length, stop)))
    {
        let memory = Memory::holding(base.items());
        let mut session = memory.tab();
        memory.fail(first..first + length);
        let mut since_saved = vec![session.game().position().clone()];
        for step in &steps[..stop] {
            step(&mut session);
            if session.save_fault().is_none() {
                since_saved.clear();
            }
            since_saved.push(session.game().position().clone());
        }
        assert!(length > 1 || since_saved.len() <= 2, "one failed write loses one step at most");
        memory.fail(0..0);
        let mut reloaded = memory.tab();
        assert!(since_saved.contains(reloaded.game().position()), "writes {first}+{length}, step {stop}");
        assert_eq!(notices(&mut reloaded), []);
    }
}

#[test]
fn a_move_writes_as_much_late_in_a_game_as_early() {
    let written = |moves| {
        let memory = Memory::default();
        let mut session = memory.tab();
        import(&mut session, long_game(BIG, moves).export().unwrap()).unwrap();
        let before = memory.0.borrow().written;
        play(&mut session, 1024);
        memory.0.borrow().written - before
    };
    assert!(written(50_000) < written(1000) * 11 / 10);
}

#[test]
fn a_game_too_long_for_the_storage_is_not_written_out_on_every_move() {
    let memory = Memory::default();
    memory.0.borrow_mut().quota = Some(15_000);
    let mut session = memory.tab();
    import(&mut session, long_game(BIG, 50_000).export().unwrap()).unwrap();
    let before = memory.0.borrow().written;
    play(&mut session, 130);
    assert!(session.save_fault().is_some() && memory.0.borrow().written - before < 130 * 1500);
    memory.0.borrow_mut().quota = None;
    play(&mut session, 15);
    assert_eq!(memory.tab().game(), session.game());
}

#[test]
fn damage_to_any_value_is_told_and_kept_aside() {
    let (base, original) = playing(BIG, 1100);
    for (key, text) in base.items() {
        // Not the last character, whose spare bits mean nothing.
        let (front, back) = text.split_at(text.len() - 3);
        let altered = format!("{front}{}{}", if back.starts_with('A') { 'B' } else { 'A' }, &back[1..]);
        for damaged in [&text[..text.len() / 2], "", "{\"board\":[[3,-2]]}", &altered] {
            let memory = Memory::holding(base.items().into_iter().chain([(key.clone(), damaged.to_owned())]));
            let mut session = memory.tab();
            assert_eq!(notices(&mut session), [ErrorKind::SaveUnreadable], "{key}");
            assert!(
                memory.items().iter().any(|(aside, text)| aside.ends_with(&key) && text == damaged),
                "{key}"
            );
            if key.contains(".current.") || key.contains(".best.") {
                assert_eq!((session.game(), session.best()), (original.game(), original.best()));
            }
            play(&mut session, 1);
            let mut again = memory.tab();
            assert_eq!(
                (again.game().position().clone(), notices(&mut again)),
                (session.game().position().clone(), vec![])
            );
        }
    }
}

#[test]
fn a_newer_format_is_left_untouched() {
    let (base, _) = playing(BIG, 10);
    for (key, text) in base.items() {
        let newer =
            (key.clone(), text.replacen(&format!(".{}.", text.split('.').nth(2).unwrap()), ".99.", 1));
        let memory = Memory::holding(base.items().into_iter().chain([newer.clone()]));
        let (before, mut session) = (memory.items(), memory.tab());
        play(&mut session, 2);
        session.start("").unwrap();
        if key.contains(".best.") || key.contains(".career.") {
            assert_eq!(memory.items()[&key], newer.1);
        } else {
            assert_eq!(session.save_fault().unwrap(), ErrorKind::SaveNewer);
            assert_eq!(memory.items(), before, "{key}");
        }
    }
}

#[test]
fn with_storage_blocked_nothing_is_lost_until_the_tab_closes() {
    let memory = Memory::default();
    memory.fail(0..usize::MAX);
    let mut session = memory.tab();
    session.start("mode=classic&seed=1").unwrap();
    play(&mut session, 30);
    let (id, score) = (session.entry().id.clone(), session.entry().score);
    session.start("mode=classic").unwrap();
    assert_eq!((session.save_fault().unwrap(), session.best().score), (ErrorKind::NotSaved, score));
    session.resume(&id).unwrap();
    memory.fail(0..0);
    play(&mut session, 1);
    assert_eq!((session.save_fault(), memory.tab().entry().moves), (None, 31));
}

#[test]
fn games_and_bests_that_storage_refused_are_written_once_it_recovers() {
    let (memory, mut session) = playing("mode=classic&seed=7", 4);
    memory.fail(0..usize::MAX);
    play(&mut session, 60);
    let (entry, best) = (session.entry().clone(), session.best());
    session.start("seed=1").unwrap();
    memory.fail(0..0);
    play(&mut session, 1);
    assert_eq!(session.save_fault(), None);
    assert!(memory.tab().entries().contains(&&entry) && memory.tab().bests().contains(&best));
}

#[test]
fn a_stale_tab_catches_up_and_no_best_goes_down() {
    let (memory, mut stale) = playing(BIG, 5);
    let mut fresh = memory.tab();
    assert!(!stale.catch_up(), "opening a tab changes nothing");
    play(&mut fresh, 40);
    assert!(stale.catch_up());
    assert_eq!((stale.game(), stale.best()), (fresh.game(), fresh.best()));
    fresh.start("size=5&seed=2").unwrap();
    play(&mut fresh, 1);
    assert!(stale.catch_up());
    assert_eq!((board(stale.game()), stale.entries().len()), (board(fresh.game()), 2));
}

#[test]
fn moves_that_a_stale_tab_could_not_save_become_a_game_of_their_own() {
    let (memory, mut stale) = playing(BIG, 5);
    memory.fail(0..usize::MAX);
    play(&mut stale, 20);
    memory.fail(0..0);
    play(&mut memory.tab(), 1);
    assert!(stale.catch_up());
    let mut lengths: Vec<_> = memory.tab().entries().iter().map(|entry| entry.moves).collect();
    lengths.sort();
    assert_eq!(lengths, [6, 25]);
}

#[test]
fn a_game_survives_its_storage_being_cleared() {
    let (memory, mut session) = playing(BIG, 1100);
    memory.0.borrow_mut().items.clear();
    assert!(!session.catch_up());
    assert_eq!((memory.tab().game(), memory.tab().best()), (session.game(), session.best()));
}

#[test]
fn a_win_holds_moves_back_and_is_announced_once() {
    let (memory, mut session) = playing("board=1024,1024,0,0/0,0,0,0/0,0,0,0/1024,0,512,512&seed=1", 1);
    assert_eq!(memory.tab().held(), Some(Held::Won));
    assert_eq!(session.play(Direction::Down), None);
    session.undo();
    assert_eq!(session.held(), None);
    session.play(Left);
    assert_eq!(session.held(), Some(Held::Won));
    session.keep_going();
    session.undo();
    session.redo();
    assert!(session.entry().won && memory.tab().held().is_none());
}

#[test]
fn each_set_of_rules_has_its_own_best_and_assisted_games_theirs() {
    let (_, mut session) = playing("mode=siege&seed=1", 15);
    let best = session.best();
    assert_eq!((best.score, best.moves), (session.entry().score, 15));
    session.undo();
    play(&mut session, 10);
    assert!(session.best().assisted && session.best().score > best.score);
    for (options, score) in [
        ("mode=siege", best.score),
        ("guard=off&reinforce=steady", best.score),
        ("mode=siege&size=5", 0),
        ("mode=siege&fours=50", 0),
        ("", 0),
    ] {
        session.start(options).unwrap();
        assert_eq!(session.best().score, score, "{options}");
    }
    session.start("board=512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0").unwrap();
    play(&mut session, 1);
    assert_eq!(session.best().score, 0, "a given position");
    import(&mut session, long_game("mode=classic&seed=1", 50).export().unwrap()).unwrap();
    play(&mut session, 1);
    assert_eq!(session.best().score, 0, "an import");
}

#[test]
fn a_first_visit_carries_other_games_over_and_leaves_their_keys() {
    let cells =
        r#"[[{"value":8},null,null,null],[null,null,null,null],[null,null,null,null],[null,null,null,null]]"#;
    let foreign = [
        ("gameState", format!(r#"{{"grid":{{"size":4,"cells":{cells}}},"score":20}}"#)),
        ("bestScore", "7000".into()),
        ("flag2048_board", "[[1500,2,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]".into()),
        ("flag2048_score", "300".into()),
        ("flag2048_high", "900".into()),
    ];
    let memory = Memory::holding(foreign.clone());
    memory.tab();
    let mut session = memory.tab();
    assert_eq!(
        (session.entry().rules.text().as_str(), session.entry().score, session.best().score),
        ("mode=siege", 300, 900)
    );
    assert_eq!(session.entries().len(), 2);
    session.start("mode=classic").unwrap();
    assert_eq!(session.best().score, 7000);
    assert!(foreign.iter().all(|(key, text)| memory.items()[*key] == *text));
    assert_eq!(notices(&mut Memory::holding([("flag2048_board", "[[")]).tab()), [ErrorKind::CarryFailed]);
}
