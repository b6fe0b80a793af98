//! Challenges: resuming one, several on the same tiles, and the answer that a link finds.

use crate::battle::{length, replay, two_wins};
use crate::common::directions;
use crate::common::memory::Memory;
use crate::common::tab::Tab;
use crate::{TO_THE_END, add, play_on};
use flag2048::Figure;
use flag2048::library::Reply;
use flag2048::store::{Challenge, Verdict};

const BATTLE: &str = "mode=battle&seed=friends";

/// Opens a challenge, and returns the verdict, the player's figure, and whether that had help.
fn open(tab: &mut Tab, tiles: &str, beat: impl std::fmt::Display) -> Option<(Verdict, Figure, bool)> {
    tab.start(&format!("{tiles}&beat={beat}")).unwrap();
    assert!(tab.take_new_challenge().is_some() && tab.take_new_challenge().is_none());
    let answer = tab.library().answer(&tab.entry().id).unwrap()?.clone();
    Some((answer.verdict_on(tab.beat()), answer.figure(), answer.assisted))
}

#[test]
fn a_reply_tells_the_sender_who_won_in_every_mode() {
    for rules in ["mode=flag", "mode=classic&size=3", "mode=siege", "board=2,4/0,8"] {
        let mut tab = Memory::default().tab();
        add(&mut tab, rules, TO_THE_END);
        let (tiles, figure) = (tab.game().options(), tab.entry().figure().unwrap());
        add(&mut tab, "mode=classic", 2);
        assert_eq!(open(&mut tab, &tiles, figure + 1), Some((Verdict::Lost, Some(figure), false)), "{tiles}");
        assert_eq!(open(&mut tab, &tiles, figure).unwrap().0, Verdict::Tied);
        assert_eq!(tab.entry().moves, 0, "the rematch is dealt");
        assert_eq!(open(&mut tab, &format!("{tiles}x"), 1), None, "other tiles");
    }
}

#[test]
fn a_reply_says_who_won_in_a_browser_that_has_neither_game() {
    for (link, verdict) in [
        ("mode=classic&seed=1&beat=54&answers=93", Some(Verdict::Won)),
        ("mode=battle&seed=1&beat=54&answers=93", Some(Verdict::Lost)),
        ("mode=battle&seed=1&beat=none&answers=93", Some(Verdict::Won)),
        ("mode=battle&seed=1&beat=none&answers=none", Some(Verdict::Tied)),
        ("mode=battle&seed=1&beat=54", None),
        ("mode=classic&seed=1&beat=54&answers=lots", None),
    ] {
        let mut tab = Memory::default().tab();
        tab.start(link).unwrap();
        assert_eq!(Reply::read(&tab.take_new_challenge().unwrap()).map(|it| it.verdict), verdict, "{link}");
    }
}

#[test]
fn a_puzzle_is_answered_by_its_board() {
    let (mut tab, puzzle) = (Memory::default().tab(), "board=2,2/0,EF4&spawn=off");
    assert_eq!(open(&mut tab, puzzle, 2), None);
    directions("rd").for_each(|direction| _ = tab.play(direction).unwrap());
    assert_eq!(open(&mut tab, puzzle, 3), Some((Verdict::Won, Some(2), false)));
    assert_eq!(open(&mut tab, puzzle, "none").unwrap().0, Verdict::Won);
    assert_eq!(open(&mut tab, "board=2,2/2,EF4&spawn=off", 3), None);
}

#[test]
fn the_best_unassisted_attempt_answers_or_else_an_assisted_one_and_never_an_import() {
    let (mut tab, [quick, slow]) = (Memory::default().tab(), two_wins(32));
    let (tiles, beat) = (quick.options(), length(&slow));
    tab.import(quick.export().unwrap()).unwrap();
    assert_eq!(open(&mut tab, &tiles, beat), None);
    tab.assist();
    quick.moves().iter().for_each(|&direction| _ = tab.play(direction).unwrap());
    assert_eq!(open(&mut tab, &tiles, beat), Some((Verdict::Won, Some(length(&quick) as u64), true)));
    replay(&mut tab, &slow, "");
    assert_eq!(open(&mut tab, &tiles, beat), Some((Verdict::Tied, Some(beat as u64), false)));
    replay(&mut tab, &quick, "");
    let id = tab.entry().id.clone();
    assert_eq!(open(&mut tab, &tiles, beat), Some((Verdict::Won, Some(length(&quick) as u64), false)));
    tab.delete(&id);
    assert_eq!(open(&mut tab, &tiles, beat).unwrap().0, Verdict::Tied);
}

#[test]
fn a_link_resumes_the_game_under_way_wherever_it_is() {
    for tiles in [BATTLE, "mode=classic&seed=1", "board=2,2,0/0,0,0/0,4,EF64&spawn=off", "mode=siege"] {
        let memory = Memory::default();
        let mut tab = memory.tab();
        let id = add(&mut tab, tiles, 3);
        let tiles = tab.game().options();
        assert_eq!((open(&mut tab, &tiles, 90), &tab.entry().id), (None, &id), "in play: {tiles}");
        add(&mut tab, "mode=flag", 1);
        assert_eq!((open(&mut tab, &tiles, 90), &tab.entry().id), (None, &id), "in its seat: {tiles}");
        assert_eq!((memory.tab().entry().moves, memory.tab().beat()), (3, Some(90)));
        let is_puzzle = tiles.contains("spawn=off");
        add(
            &mut tab,
            if is_puzzle { "board=4,0/0,EF4&spawn=off" } else { tiles.split('&').next().unwrap() },
            1,
        );
        add(&mut tab, "mode=flag", 1);
        open(&mut tab, &tiles, 90);
        let library = tab.library();
        assert_eq!(library.under_way(&tab.entry().id).unwrap().unwrap().id, id, "in the archive: {tiles}");
    }
}

#[test]
fn a_rematch_of_a_random_deal_is_on_its_tiles_and_resumes_too() {
    let mut tab = Memory::default().tab();
    add(&mut tab, "mode=siege", 3);
    let tiles = tab.game().options();
    open(&mut tab, &tiles, 90);
    play_on(&mut tab, TO_THE_END);
    tab.try_again().unwrap();
    assert_eq!(tab.take_new_challenge(), None);
    play_on(&mut tab, 4);
    assert!(open(&mut tab, &tiles, 90).is_some());
    assert_eq!((tab.game().options(), tab.entry().moves, tab.beat()), (tiles, 4, Some(90)));
}

#[test]
fn two_friends_figures_are_both_kept_with_their_marks() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    open(&mut tab, BATTLE, "120&assisted=on");
    open(&mut tab, BATTLE, "none");
    play_on(&mut tab, 2);
    for _ in 0..2 {
        open(&mut tab, BATTLE, 90);
    }
    let expected = [(Some(90), false), (None, false), (Some(120), true)];
    let expected = expected.map(|(beat, assisted)| Challenge { beat, assisted });
    assert_eq!(memory.tab().entry().marks.challenges, expected);
    play_on(&mut tab, TO_THE_END);
    tab.try_again().unwrap();
    assert_eq!((tab.notices(), tab.entry().marks.challenges.as_slice()), (vec![], &expected[..]));
}
