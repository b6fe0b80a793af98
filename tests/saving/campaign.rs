//! The campaign's stars, and the attempt that each level keeps.

use crate::common::memory::Memory;
use crate::common::tab::Tab;
use crate::formats::items;
use crate::playing;
use flag2048::Direction::{self, Down, Left, Right, Up};
use flag2048::campaign::{Attempt, Level, Task};
use flag2048::save::{Stars, attempts};

/// Right wins. Left and Right also do, and so do the longer ways round.
fn puzzle() -> Level {
    let (task, options) = (Task::Puzzle { par: 1 }, "board=0,0,0/0,0,0/0,4,EF4&spawn=off");
    Level { id: "trial", chapter: "", number: (1, 1), task, options, teaches: vec![] }
}

fn attempt(moves: &[Direction], is_helped: bool) -> Attempt {
    Attempt::resumed(puzzle(), moves, moves.len(), is_helped).unwrap()
}

fn win(tab: &mut Tab, moves: &[Direction], is_helped: bool) {
    tab.keep(&[Stars::of(&attempt(moves, is_helped)).unwrap().to_keep()]).unwrap();
    tab.archive();
}

fn earned(tab: &Tab) -> (u8, Option<usize>) {
    let Stars { stars, fewest, .. } = tab.library().stars("trial");
    (stars, fewest)
}

const LONG_WAY: [Direction; 4] = [Left, Up, Down, Right];

#[test]
fn stars_only_grow_and_touch_no_game() {
    let (_, mut tab) = playing("seed=1", 3);
    let before = tab.entries();
    assert_eq!(Stars::of(&attempt(&[Left], false)), None);
    for (moves, is_helped, record) in [
        (&LONG_WAY[..], false, (1, Some(4))),
        (&[Right], true, (2, Some(4))),
        (&[Right], false, (3, Some(1))),
        (&LONG_WAY, true, (3, Some(1))),
    ] {
        win(&mut tab, moves, is_helped);
        assert_eq!(earned(&tab), record);
    }
    assert_eq!(tab.entries(), before);
}

#[test]
fn stars_come_back_from_a_backup_and_after_a_crash() {
    let memory = Memory::default();
    let (mut tab, mut other) = (memory.tab(), Memory::default().tab());
    win(&mut tab, &[Right], true);
    win(&mut other, &LONG_WAY, false);
    other.import(tab.back_up()).unwrap();
    assert_eq!(earned(&other), (2, Some(4)), "each figure is the better of the two devices'");

    memory.0.borrow_mut().put("flag2048.stars.trial", None);
    let reopened = memory.tab();
    assert!(reopened.items().iter().any(|(key, _)| key == "flag2048.stars.trial"));
}

#[test]
fn an_attempt_comes_back_with_its_help_and_its_undone_moves() {
    let (mut memory, mut left) = (Memory::default(), attempt(&[Left, Up], true));
    left.seek(1);
    attempts::keep(&mut memory, &left);
    let back = attempts::last(&memory, &puzzle()).unwrap();
    assert_eq!((back.game(), back.is_helped()), (left.game(), true));

    let changed = Level { options: "board=0,0,0/0,4,0/0,0,EF4&spawn=off", ..puzzle() };
    assert!(attempts::last(&memory, &changed).is_none(), "its moves could be made, but on another board");
    attempts::keep(&mut memory, &attempt(&[], false));
    assert!(memory.items().is_empty());
}

#[test]
fn stars_and_attempts_of_format_3_open_whole() {
    let memory = Memory::holding(items(include_str!("../data/format-3/campaign.json")));
    assert_eq!(earned(&memory.tab()), (2, Some(2)));
    let attempt = attempts::last(&memory, &puzzle()).unwrap();
    assert_eq!((attempt.game().moves(), attempt.is_helped()), (&[Left, Up][..], true));
}
