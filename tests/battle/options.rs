//! A battle's option text: its defaults and its refusals.

use flag2048::ErrorKind::*;
use flag2048::{Game, Mode};

#[test]
fn defaults_follow_the_board() {
    for (text, written, goal, guard, spawn) in [
        ("mode=battle&seed=1", "mode=battle&seed=1", 128, true, true),
        ("MODE=Battle&goal=128&seed=1", "mode=battle&seed=1", 128, true, true),
        ("mode=battle&goal=32&size=2x8&seed=1", "mode=battle&size=2x8&goal=32&seed=1", 32, true, true),
        ("goal=1024&mode=battle&seed=1", "mode=battle&goal=1024&seed=1", 1024, true, true),
        ("mode=battle&ground=on&prisoners=on&seed=1", "mode=battle&ground=on&seed=1", 128, true, true),
        (
            "prisoners=off&mode=battle&ground=ON&seed=1",
            "mode=battle&ground=on&prisoners=off&seed=1",
            128,
            true,
            true,
        ),
        ("mode=battle&ground=off&prisoners=on&seed=1", "mode=battle&prisoners=on&seed=1", 128, true, true),
        (
            "queue=8, 4&next-enemy=16&prisoners=on&board=2,0/0,EF8&seed=1",
            "mode=battle&size=2x2&prisoners=on&board=2,0/0,EF8&next-enemy=16&queue=8,4&seed=1",
            8,
            false,
            true,
        ),
        ("board=f9,m/b,ef2&spawn=on&seed=1", "mode=battle&size=2x2&board=F9,M/B,EF2&seed=1", 2, true, true),
        (
            "board=E2,0/0,EF4096&spawn=off",
            "mode=battle&size=2x2&spawn=off&board=E2,0/0,EF4096",
            4096,
            false,
            false,
        ),
    ] {
        let game = Game::new(text).unwrap();
        let rules = game.position().rules();
        assert_eq!((game.options().as_str(), rules.mode()), (written, Mode::Battle));
        assert_eq!((rules.target(), rules.guard(), rules.spawn()), (goal, guard, spawn), "{text}");
        assert_eq!(rules.escort(), guard && spawn, "{text}");
    }
}

#[test]
fn a_refusal_names_its_cause() {
    for (text, kind, words) in [
        ("mode=battle&guard=on", NotInBattle, "guard"),
        ("mode=battle&reinforce=none", NotInBattle, "reinforce"),
        ("mode=battle&merge=never", NotInBattle, "merge"),
        ("board=2,0/0,EF8&escort=on", NotInBattle, "escort"),
        ("mode=battle&goal=16", BadValue, "goal takes a power of two from 32 to 1024"),
        ("mode=battle&goal=2048", BadValue, "goal"),
        ("mode=battle&goal=100", BadValue, "goal"),
        ("goal=64", NeedsBattle, "goal"),
        ("board=2,0/0,EF64&goal=64", GoalNeedsDeal, "goal"),
        ("mode=battle&spawn=on", NeedsBoard, "spawn"),
        ("board=2,0/0,0&spawn=off", NeedsBattle, "spawn"),
        ("board=2,0/0,EF8&spawn=no", BadValue, "spawn takes on or off"),
        ("mode=battle&elapsed=3", NeedsBoard, "elapsed"),
        ("board=2,0/0,0&elapsed=3", NeedsBoard, "elapsed"),
        ("board=2,0/0,EF8&spawn=off&elapsed=3", NeedsBoard, "elapsed"),
        ("board=2,0/0,EF8&elapsed=-1", BadValue, "elapsed"),
        ("board=2,0/0,EF8&elapsed=4294967296", BadValue, "elapsed"),
        ("ground=on", NeedsBattle, "ground takes on or off"),
        ("mode=classic&prisoners=on", NeedsBattle, "prisoners"),
        ("mode=battle&ground=yes", BadValue, "ground takes on or off"),
        ("board=2,0/0,EF8&ground=on", GroundNeedsDeal, "ground"),
        ("board=2,0/0,EF8&spawn=off&prisoners=on", PrisonersNeedLandings, "prisoners"),
        ("board=2,0/0,EF8&queue=4", QueueNeedsPrisoners, "prisoners=on"),
        ("board=2,0/0,EF8&prisoners=on&queue=4,3", BadValue, "queue"),
        (&format!("board=2,0/0,EF8&prisoners=on&queue={}2", "2,".repeat(64)), BadValue, "up to 64"),
        ("board=2,0/0,EF8&next-enemy=12", BadValue, "next"),
        ("board=2,0/0,EF8&spawn=off&next-enemy=4", NeedsBoard, "next"),
        ("mode=battle&ground=on&next-enemy=4", NeedsBoard, "next"),
        ("mode=battle&size=3x5", BattleTooSmall, "3x5"),
        ("board=2,E4/0,0", PieceNeedsBattle, "E4"),
        ("board=F9,M/0,0", PieceNeedsBattle, "M"),
        ("mode=siege&board=F9,B/0,0", PieceNeedsBattle, "B"),
        ("mode=classic&board=2,0/0,EF8", PieceNeedsBattle, "EF8"),
        ("mode=battle&board=F9,2/0,0", BattleFlags, "exactly one enemy flag"),
        ("board=EF8,2/0,EF8", BattleFlags, "exactly one enemy flag"),
        ("board=F9,F9/0,EF8", BattleFlags, "at most one"),
        ("board=E3,2/0,EF8", BoardTile, "E3"),
        ("board=E1,2/0,EF8", BoardTile, "E1"),
        ("board=E,2/0,EF8", BoardTile, "“E”"),
        ("board=M1,2/0,EF8", BoardTile, "M1"),
        ("board=0,2/0,EF100", BoardTile, "EF100"),
    ] {
        let error = Game::new(text).expect_err(text);
        assert_eq!(error.kind(), kind, "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}
