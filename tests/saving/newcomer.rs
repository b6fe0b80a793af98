//! The move that is held back from a newcomer, and what they are led to.

use crate::common::memory::Memory;
use crate::common::tab::Tab;
use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::player::Lead;
use flag2048::{Mode, Rescue, Status};
use rand::{RngExt, SeedableRng, rngs::Xoshiro128PlusPlus as Random};

/// Right takes the flag out. Down then cuts it off, and left brings it home.
const OPENING: &str = "escort=on&seed=1";

fn opened(tab: &mut Tab, options: &str) -> Option<Direction> {
    tab.start(options).unwrap();
    tab.play(Right).unwrap();
    tab.hold_back(Down)
}

#[test]
fn a_risky_move_is_held_back_once_and_that_is_no_help() {
    let mut tab = Memory::default().tab();
    assert_eq!(opened(&mut tab, OPENING), Some(Left));
    assert_eq!([Left, Down].map(|direction| tab.hold_back(direction)), [None, None]);
    assert_eq!((tab.entry().moves, tab.entry().assisted), (1, false));
}

#[test]
fn no_move_is_held_back_in_a_puzzle_or_a_lesson() {
    let mut tab = Memory::default().tab();
    let battle = "board=F1500,0,0,0/0,0,0,2/0,0,0,0/4,0,0,EF64&seed=1";
    assert_eq!(opened(&mut tab, battle), Some(Left));
    assert_eq!(opened(&mut tab, &format!("{battle}&spawn=off")), None);
    tab.start("level=blocked").unwrap();
    assert_eq!(Direction::ALL.map(|direction| tab.hold_back(direction)), [None; 4]);
}

#[test]
fn four_rescues_in_a_row_with_no_slip_end_the_shelter_for_good() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let rescue = |tab: &mut Tab, times| {
        for _ in 0..times {
            tab.start(OPENING).unwrap();
            assert!(tab.play(Right).and_then(|_| tab.play(Left)).is_some());
        }
    };
    rescue(&mut tab, 3);
    assert!(opened(&mut tab, OPENING).is_some());
    tab.play(Left).unwrap();
    rescue(&mut tab, 3);
    assert!(!tab.skills().is_learnt("rescue"));
    rescue(&mut tab, 1);
    assert_eq!(opened(&mut memory.tab(), OPENING), None);
}

/// Of 200 newcomers, how many are alive after 20 moves, and how many moves were held back.
fn swipe_at_random(options: &str, is_sheltered: bool) -> (usize, usize) {
    let (mut alive, mut held) = (0, 0);
    for seed in 0..200 {
        let (mut tab, mut random) = (Memory::default().tab(), Random::seed_from_u64(seed));
        tab.start(&format!("{options}&seed=newcomer-{seed}")).unwrap();
        while tab.entry().moves < 20 && tab.held().is_none() {
            let swipe = [Left, Right, Up, Down][random.random_range(0..4)];
            let better = is_sheltered.then(|| tab.hold_back(swipe)).flatten();
            held += usize::from(better.is_some());
            tab.play(better.unwrap_or(swipe));
        }
        let is_cut_off = Rescue::find(tab.game().position()).is_some_and(|it| it.direction.is_none());
        alive += usize::from(tab.entry().status == Status::Playing && !is_cut_off);
    }
    (alive, held)
}

#[test]
fn newcomers_who_swipe_at_random_last_20_moves() {
    assert!(swipe_at_random("escort=on", false).0 < 100);
    for (options, most_held) in [("escort=on", 800), ("escort=off", 2000), ("mode=battle", 800)] {
        let (alive, held) = swipe_at_random(options, true);
        println!("{options}: {alive} of 200 alive, {held} of 4000 moves held back");
        assert!(alive >= 190 && held < most_held, "{options}: {alive} alive, {held} held");
    }
}

#[test]
fn a_newcomer_is_led_through_the_lessons_to_a_battle() {
    let mut tab = Memory::default().tab();
    let mut lessons = Vec::new();
    while tab.lead() == Some(Lead::Lessons) {
        tab.follow_lead().unwrap();
        lessons.push(tab.level().unwrap().id.clone());
        crate::solve(&mut tab);
    }
    assert_eq!(lessons, ["take-the-flag", "big-enough", "sortie", "first-blood", "even-trade"]);
    assert_eq!(tab.lead(), Some(Lead::Battle));
    tab.follow_lead().unwrap();
    assert_eq!((tab.entry().rules.mode(), tab.entry().rules.target()), (Mode::Battle, 64));
    crate::play_on(&mut tab, 1);
    assert_eq!(tab.lead(), None);
}

#[test]
fn the_escort_setting_reaches_a_deal_with_no_move_and_no_other_game() {
    let mut tab = Memory::default().tab();
    for escort in [true, false, true] {
        tab.set_escort(escort);
        assert_eq!(tab.entry().rules.escort(), escort);
    }
    crate::play_on(&mut tab, 1);
    let played = tab.entry().clone();
    tab.set_escort(false);
    assert_eq!(*tab.entry(), played);
}
