//! The game in play, through reloads, failing writes, damage and other tabs.

use crate::common::memory::{Memory, wait};
use crate::common::tab::Tab;
use crate::common::{any_direction, any_options, board, long_game, seeded};
use crate::{TO_THE_END, add, change_course, lengths, play_on, playing};
use flag2048::Direction::{self, Left};
use flag2048::player::Held;
use flag2048::store::{Origin, Verdict};
use flag2048::{ErrorKind, Game, Mode};
use proptest::prelude::*;

const BIG: &str = "mode=classic&size=8&seed=1";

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
fn follow_the_model(options: &str, actions: Vec<Action>) {
    let (memory, mut tab) = playing(options, 0);
    let (mut moves, mut cursor) = (tab.game().moves().to_vec(), 0usize);
    let replay = |moves: &[Direction]| {
        let mut game = Game::new(options).unwrap();
        moves.iter().all(|&direction| game.play(direction).is_some()).then_some(game)
    };
    for action in actions {
        tab.keep_going();
        match action {
            Action::Move(direction) => {
                tab.play(direction);
                let longer = [&moves[..cursor], &[direction]].concat();
                if replay(&longer).is_some() {
                    (moves, cursor) = (longer, cursor + 1);
                }
            }
            Action::Undo => (_, cursor) = (tab.undo(), cursor.saturating_sub(1)),
            Action::Redo => (_, cursor) = (tab.redo(), moves.len().min(cursor + 1)),
            Action::Reload => tab = memory.tab(),
        }
        assert_eq!(tab.game().moves(), moves);
        assert_eq!(tab.game().position(), replay(&moves[..cursor]).unwrap().position());
        assert!(!tab.catch_up());
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_mix_of_moves_undo_redo_and_reload_matches_the_model(options in any_options(), actions in prop::collection::vec(any_action(), 80)) {
        follow_the_model(&options, actions);
    }
}

#[test]
fn whichever_writes_fail_a_reload_finds_a_position_that_was_played() {
    let (base, _) = playing(BIG, 22);
    let steps: [fn(&mut Tab); 7] = [
        |tab| play_on(tab, 1),
        |tab| play_on(tab, 1),
        |tab| _ = tab.undo(),
        |tab| _ = tab.play(Left).unwrap(),
        |tab| play_on(tab, 1),
        |tab| tab.start("seed=2").unwrap(),
        |tab| play_on(tab, 1),
    ];
    for (first, length, stop) in (0..30)
        .flat_map(|first| [1, 2, 3, 1000].map(|length| (first, length)))
        .flat_map(|(first, length)| (1..=steps.len()).map(move |stop| (first, length, stop)))
    {
        let memory = Memory::holding(base.items()).without_archive();
        let mut tab = memory.tab();
        memory.fail(first..first + length);
        let mut since_saved = vec![tab.game().position().clone()];
        for step in &steps[..stop] {
            step(&mut tab);
            if tab.save_fault().is_none() {
                since_saved.clear();
            }
            since_saved.push(tab.game().position().clone());
        }
        assert!(length > 1 || since_saved.len() <= 2, "one failed write loses one step at most");
        memory.fail(0..0);
        let mut reloaded = memory.tab();
        assert!(since_saved.contains(reloaded.game().position()), "writes {first}+{length}, step {stop}");
        assert_eq!(reloaded.notices(), []);
    }
}

#[test]
fn with_no_archive_games_fill_local_storage_and_then_the_player_is_told() {
    let memory = Memory::default().without_archive();
    memory.leave_room(5000);
    let mut tab = memory.tab();
    let saved =
        (1..).take_while(|_| add(&mut tab, "mode=siege", 30).len() > 1 && tab.save_fault().is_none()).count();
    assert_eq!((tab.save_fault(), tab.entries().len()), (Some(ErrorKind::NotSaved), saved + 1));
    assert!(saved > 20 && memory.tab().entries().len() >= saved);
    memory.0.borrow_mut().archive_lasts = None;
    assert!(tab.archive() && tab.save_fault().is_none());
}

#[test]
fn damage_to_any_value_is_told_and_kept_aside() {
    let (base, original) = playing(BIG, 1100);
    for (key, text) in base.items() {
        // Not the last character, whose spare bits mean nothing.
        let (front, back) = text.split_at(text.len() - 3);
        let altered = format!("{front}{}{}", if back.starts_with('A') { 'B' } else { 'A' }, &back[1..]);
        for damaged in [&text[..text.len() / 2], "", "{\"board\":[[3,-2]]}", &altered] {
            let memory = Memory::holding(base.items().into_iter().chain([(key.clone(), damaged.to_owned())]))
                .without_archive();
            let mut tab = memory.tab();
            assert_eq!(tab.notices(), [ErrorKind::SaveUnreadable], "{key}");
            assert!(
                memory.items().iter().any(|(aside, text)| aside.ends_with(&key) && text == damaged),
                "{key}"
            );
            if [".best.", ".career.", ".skills."].iter().any(|kind| key.contains(kind)) {
                assert_eq!((tab.game(), tab.best()), (original.game(), original.best()));
                assert_eq!(tab.career().tile, original.career().tile);
            }
            play_on(&mut tab, 1);
            let mut again = memory.tab();
            assert_eq!(
                (again.game().position().clone(), again.notices()),
                (tab.game().position().clone(), vec![])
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
        let (before, mut tab) = (memory.items(), memory.tab());
        play_on(&mut tab, 2);
        tab.start("").unwrap();
        if [".best.", ".career.", ".skills."].iter().any(|kind| key.contains(kind)) {
            assert_eq!(memory.items()[&key], newer.1);
        } else {
            assert_eq!(tab.save_fault(), Some(ErrorKind::SaveNewer), "{key}");
            assert_eq!(memory.items(), before, "{key}");
        }
    }
}

#[test]
fn with_storage_blocked_nothing_is_lost_until_the_tab_closes() {
    let memory = Memory::default().without_archive();
    memory.fail(0..usize::MAX);
    let mut tab = memory.tab();
    tab.start("mode=classic&seed=1").unwrap();
    play_on(&mut tab, 30);
    let (id, score) = (tab.entry().id.clone(), tab.entry().score);
    tab.start("mode=classic").unwrap();
    assert_eq!((tab.save_fault().unwrap(), tab.best().score), (ErrorKind::NotSaved, score));
    tab.resume(&id).unwrap();
    memory.fail(0..0);
    play_on(&mut tab, 1);
    assert_eq!((tab.save_fault(), memory.tab().entry().moves), (None, 31));
}

#[test]
fn games_and_bests_that_storage_refused_are_written_once_it_recovers() {
    let (memory, mut tab) = playing("mode=classic&seed=7", 4);
    memory.fail(0..usize::MAX);
    play_on(&mut tab, 60);
    let (entry, best) = (tab.entry().clone(), tab.best());
    tab.start("seed=1").unwrap();
    memory.fail(0..0);
    play_on(&mut tab, 1);
    assert_eq!(tab.save_fault(), None);
    assert!(memory.tab().entries().contains(&entry) && memory.tab().library().bests().contains(&best));
}

#[test]
fn a_stale_tab_catches_up_and_no_best_goes_down() {
    let (memory, mut stale) = playing(BIG, 5);
    let mut fresh = memory.tab();
    assert!(!stale.catch_up(), "opening a tab changes nothing");
    play_on(&mut fresh, 40);
    assert!(stale.catch_up());
    assert_eq!((stale.game(), stale.best()), (fresh.game(), fresh.best()));
    fresh.start("size=5&seed=2").unwrap();
    play_on(&mut fresh, 1);
    assert!(stale.catch_up());
    assert_eq!((board(stale.game()), stale.entries().len()), (board(fresh.game()), 2));
}

#[test]
fn moves_that_a_stale_tab_could_not_save_become_a_game_of_their_own() {
    let (memory, mut stale) = playing(BIG, 5);
    memory.fail(0..usize::MAX);
    memory.0.borrow_mut().archive_lasts = Some(0);
    play_on(&mut stale, 20);
    memory.fail(0..0);
    change_course(&mut memory.tab(), 1);
    assert!(stale.catch_up());
    assert_eq!(lengths(&memory.tab()), [5, 25]);
}

#[test]
fn a_game_survives_its_storage_being_cleared() {
    let (memory, mut tab) = playing(BIG, 1100);
    memory.items().keys().for_each(|key| memory.0.borrow_mut().put(key, None));
    assert!(!tab.catch_up());
    assert_eq!((memory.tab().game(), memory.tab().best()), (tab.game(), tab.best()));
}

#[test]
fn a_win_holds_moves_back_and_is_announced_once() {
    let (memory, mut tab) = playing("board=1024,1024,0,0/0,0,0,0/0,0,0,0/1024,0,512,512&seed=1", 1);
    assert_eq!(memory.tab().held(), Some(Held::Won));
    assert_eq!(tab.play(Direction::Down), None);
    tab.undo();
    assert_eq!(tab.held(), None);
    tab.play(Left);
    assert_eq!(tab.held(), Some(Held::Won));
    tab.keep_going();
    tab.undo();
    tab.redo();
    assert!(tab.entry().won && memory.tab().held().is_none());
}

#[test]
fn each_set_of_rules_has_its_own_best_and_assisted_games_theirs() {
    let (_, mut tab) = playing("mode=siege&seed=1", 15);
    let best = tab.best();
    assert_eq!((best.score, best.moves), (tab.entry().score, 15));
    tab.undo();
    play_on(&mut tab, 10);
    assert!(tab.best().assisted && tab.best().score > best.score);
    for (options, score) in [
        ("mode=siege", best.score),
        ("guard=off&reinforce=steady", best.score),
        ("mode=siege&size=5", 0),
        ("mode=siege&fours=50", 0),
        ("", 0),
    ] {
        tab.start(options).unwrap();
        assert_eq!(tab.best().score, score, "{options}");
    }
    tab.start("board=512,512,0,0/0,0,0,0/0,0,0,0/0,0,0,0").unwrap();
    play_on(&mut tab, 1);
    assert_eq!(tab.best().score, 0, "a given position");
    tab.import(long_game("mode=classic&seed=1", 50).export().unwrap()).unwrap();
    play_on(&mut tab, 1);
    assert_eq!(tab.best().score, 0, "an import");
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
    let mut tab = memory.tab();
    assert_eq!(
        (tab.entry().rules.text().as_str(), tab.entry().score, tab.best().score),
        ("mode=siege", 300, 900)
    );
    assert_eq!(tab.entries().len(), 2);
    tab.start("mode=classic").unwrap();
    assert_eq!(tab.best().score, 7000);
    assert!(foreign.iter().all(|(key, text)| memory.items()[*key] == *text));
    assert_eq!(Memory::holding([("flag2048_board", "[[")]).tab().notices(), [ErrorKind::CarryFailed]);
}

#[test]
fn another_games_best_score_and_state_are_passed_over_in_silence() {
    for state in [None, Some("{"), Some(r#"{"level":3}"#), Some(r#"{"grid":{"cells":[1,2]}}"#)] {
        let foreign = state.map(|text| ("gameState", text)).into_iter().chain([("bestScore", "987654")]);
        let mut tab = Memory::holding(foreign).tab();
        assert_eq!((tab.notices(), tab.library().bests()), (vec![], vec![]), "{state:?}");
    }
}

#[test]
fn a_stale_tab_catches_up_in_place_of_moving() {
    let (memory, mut stale) = playing(BIG, 5);
    let tries: [fn(&mut Tab) -> bool; 4] =
        [|tab| tab.play(Left).is_some(), |tab| tab.undo(), |tab| tab.redo().is_some(), |tab| tab.seek(1)];
    for moves in tries {
        let (mut fresh, revision) = (memory.tab(), stale.revision());
        play_on(&mut fresh, 3);
        fresh.undo();
        assert!(!moves(&mut stale));
        assert_eq!((stale.notices(), stale.game()), (vec![ErrorKind::CaughtUp], fresh.game()));
        assert_ne!(stale.revision(), revision);
    }
}

#[test]
fn of_two_tabs_that_write_in_the_same_instant_neither_loses_a_move() {
    // Each tab of a browser sees its own writes first, and then whichever came last.
    let (memory, mut loser) = playing(BIG, 30);
    let other_view = Memory::holding(memory.items());
    Tab::open(&other_view).play(Left).unwrap();
    loser.play(Direction::Right).unwrap();
    (0..2).for_each(|_| _ = Direction::ALL.into_iter().find_map(|direction| loser.play(direction)));
    other_view.items().iter().for_each(|(key, text)| memory.0.borrow_mut().put(key, Some(text)));
    assert!(loser.catch_up());
    assert_eq!((loser.entry().moves, lengths(&memory.tab())), (31, vec![31, 33]));

    play_on(&mut loser, 4);
    change_course(&mut memory.tab(), 3);
    assert!(loser.catch_up());
    assert_eq!(lengths(&loser), [33, 33], "moves that were undone on purpose stay undone");
}

#[test]
fn seeking_back_is_an_undo_that_leaves_the_unassisted_best_standing() {
    let (memory, mut tab) = playing(BIG, 40);
    let (score, tile) = (tab.entry().score, tab.entry().top_tile);
    assert!(!tab.seek(99) && !tab.entry().assisted);
    assert!(tab.seek(3));
    let reloaded = memory.tab();
    assert_eq!((reloaded.entry().moves, reloaded.entry().assisted), (3, true));
    assert_eq!((reloaded.unassisted_best().score, reloaded.career().tile), (score, tile));
    assert_eq!(reloaded.best().score, reloaded.entry().score);
    play_on(&mut tab, 200);
    assert!(tab.entry().top_tile > tile && tab.career().tile == tile);
}

#[test]
fn a_new_best_is_one_that_beats_another_games() {
    let (memory, mut tab) = playing("mode=siege&seed=1", 20);
    assert!(!tab.is_new_best(), "a first game has nothing to beat");
    add(&mut tab, "mode=siege&seed=2", 20);
    assert!(!tab.is_new_best(), "a tie");
    let second = add(&mut tab, "mode=siege&seed=2", 21);
    assert!(tab.is_new_best() && memory.tab().is_new_best());
    add(&mut tab, "mode=siege&seed=1", 23);
    tab.resume(&second).unwrap();
    play_on(&mut tab, 2);
    assert!(!tab.is_new_best(), "another game raised the best meanwhile");
    play_on(&mut tab, 1);
    assert!(tab.is_new_best());
}

#[test]
fn time_played_starts_with_the_first_move_and_leaves_breaks_out() {
    let (memory, mut tab) = playing(BIG, 0);
    for pause in [2000, 29_000, 31_000, 3_600_000, 4000] {
        wait(pause);
        play_on(&mut tab, 1);
    }
    assert_eq!(memory.tab().entry().marks.time_played / 1000, 29 + 30 + 30 + 4);
    wait(5000);
    assert_eq!(tab.time_played() / 1000, 98, "the clock runs between moves");
}

#[test]
fn an_unguarded_siege_does_not_stop_for_the_target() {
    for (guard, held) in [("off", None), ("on", Some(Held::Won))] {
        let (_, tab) =
            playing(&format!("mode=siege&guard={guard}&board=F1500,1024,1024,0/0,0,0,0/0,0,0,0/0,0,0,0"), 1);
        assert_eq!((tab.entry().won, tab.held()), (true, held));
    }
}

#[test]
fn try_again_repeats_a_chosen_start_and_new_game_leaves_it() {
    let mut tab = Memory::default().tab();
    tab.set_escort(true);
    for (options, repeats) in [("seed=7", true), ("board=F9,2/0,0", true), ("size=5", false)] {
        add(&mut tab, options, 1);
        let before = tab.game().options();
        tab.try_again().unwrap();
        assert_eq!((tab.game().options() == before, tab.entry().moves), (repeats, 0), "{options}");
        assert_eq!(tab.entry().rules.escort(), !repeats, "only random deals get the escort");
        tab.new_game().unwrap();
        assert!(tab.entry().origin == Origin::Dealt && tab.entry().rules.escort());
    }
}

#[test]
fn a_mode_brings_back_its_unfinished_game() {
    let (memory, mut tab) = playing("size=5&guard=off", 12);
    let first = tab.entry().id.clone();
    tab.choose_mode(Mode::Classic).unwrap();
    assert_eq!(tab.entry().rules.text(), "mode=classic&size=5x5");
    memory.tab().choose_mode(Mode::Flag).unwrap();
    assert_eq!(memory.tab().entry().id, first);

    add(&mut tab, "mode=flag", 1);
    tab.resume(&first).unwrap();
    add(&mut tab, "mode=siege&seed=1", TO_THE_END);
    tab.choose_mode(Mode::Flag).unwrap();
    assert_eq!(tab.entry().id, first, "the one that was open last");
    tab.choose_mode(Mode::Siege).unwrap();
    assert_eq!(tab.entry().origin, Origin::Dealt, "not a finished game");
}

#[test]
fn a_challenge_outlasts_a_reload_and_ends_in_a_verdict() {
    let end = long_game("mode=siege&seed=1", TO_THE_END).position().moves();
    for (beat, verdict) in [(end - 1, Verdict::Won), (end, Verdict::Tied), (end + 1, Verdict::Lost)] {
        let (memory, mut tab) = playing(&format!("mode=siege&seed=1&beat={beat}"), TO_THE_END);
        assert_eq!(memory.tab().verdict(), verdict);
        tab.try_again().unwrap();
        assert_eq!(memory.tab().beat(), Some(beat as u64));
        tab.new_game().unwrap();
        assert_eq!(tab.beat(), None);
    }
    let (_, mut tab) = playing("mode=classic&seed=1&beat=20&sise=5", 0);
    assert_eq!(tab.notices(), [ErrorKind::KeySlip]);
    while tab.entry().score <= 20 {
        assert_eq!(tab.verdict(), Verdict::Behind);
        play_on(&mut tab, 1);
    }
    assert_eq!(tab.verdict(), Verdict::Passed);
}

#[test]
fn play_stops_at_the_longest_game_that_a_backup_holds() {
    let mut tab = Memory::default().tab();
    tab.import(long_game(BIG, 1_999_999).export().unwrap()).unwrap();
    play_on(&mut tab, 1);
    assert!(Direction::ALL.into_iter().all(|direction| tab.play(direction).is_none()));
    assert_eq!((tab.entry().moves, tab.notices()), (2_000_000, vec![ErrorKind::MoveLimit]));
    assert!(tab.back_up().len() > 2_000_000 / 3 && tab.notices().is_empty());
}

#[test]
fn a_win_without_help_is_never_unmade() {
    for options in ["board=0,0,0/4,4,EF8&spawn=off", "mode=classic&size=2x2&seed=kept"] {
        let (memory, mut tab) = playing(options, 0);
        while !tab.entry().is_win() {
            let direction = crate::common::next_move(tab.game()).filter(|_| tab.entry().rules.spawn());
            tab.play(direction.unwrap_or(flag2048::Direction::Right)).unwrap();
        }
        tab.archive();
        let (won, kept) = (tab.entry().clone(), (tab.entries(), tab.library().statistics()));
        assert!(tab.undo() && !tab.entry().is_win());
        tab.archive();
        assert_eq!((tab.entries(), tab.library().statistics()), kept, "{options}");

        let mut tab = memory.tab();
        tab.redo().unwrap();
        assert_eq!(*tab.entry(), won, "redone, it is the game itself");
        let winning_move = *tab.game().moves().last().unwrap();
        assert!(tab.undo() && tab.play(winning_move).is_some());
        assert_eq!(*tab.entry(), won, "and so it is with its move made again");
        if won.status != flag2048::Status::Playing {
            continue;
        }

        // Once the player has gone on, playing from before the win is a game of its own, whose win is announced too.
        tab.keep_going();
        tab.undo();
        tab.play(winning_move).unwrap();
        tab.archive();
        assert_eq!((tab.entries().len(), tab.held().is_some()), (2, true));
        assert!(!tab.library().entry(&won.id).unwrap().assisted);
    }
}

#[test]
fn an_emptied_archive_is_reported_once_and_only_if_games_were_in_it_alone() {
    let (memory, mut tab) = playing("seed=1", 3);
    let loses_games = || {
        memory.0.borrow_mut().archive.clear();
        memory.tab().has_lost_games
    };
    assert!(!loses_games());
    ["seed=2", "seed=3"].iter().for_each(|options| _ = add(&mut tab, options, 3));
    assert!(!memory.tab().has_lost_games);
    assert_eq!([loses_games(), loses_games()], [true, false]);
}

#[test]
fn a_position_that_was_only_set_up_is_no_game_and_ones_own_file_opens_the_game_itself() {
    let (_, mut tab) = playing("mode=classic", 5);
    let (id, file) = (tab.entry().id.clone(), tab.game().export().unwrap());
    play_on(&mut tab, 2);
    for options in ["board=2,2/0,0", "board=2,4/0,0", "mode=classic"] {
        add(&mut tab, options, 0);
    }
    tab.import(file).unwrap();
    assert_eq!((&tab.entry().id, crate::lengths(&tab)), (&id, vec![7]));
}
