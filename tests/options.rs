//! The option text, as people type it and as they get it wrong.

use flag2048::ErrorKind::*;
use flag2048::{Game, Mode};

fn read(text: &str) -> String {
    Game::new(text).unwrap_or_else(|error| panic!("{text}: {error}")).options()
}

#[test]
fn every_spelling_means_the_same() {
    for text in [
        "mode=classic&size=3x5&fours=50&seed=Ab 7",
        "#MODE=Classic&Size=3X5&FOURS=50&SEED=Ab 7&",
        "\u{feff}  mode = classic & size = 3 × 5 &&\tfours=50\r\n& seed = Ab 7 \n",
        "fours=50&seed=Ab%207&size=3*5&mode=%63lassic",
        "ｍｏｄｅ＝ｃｌａｓｓｉｃ＆size=３ｘ５＆fours=５０＆seed=Ａｂ　７",
        "mode%3Dclassic%26seed%3DAb%207%26size%3D3%C3%975%26fours%3D50",
        "seed=Ab%207%EF%BC%86mode%EF%BC%9Dclassic&size=3x5\u{a0}&fours=50\u{200b}",
    ] {
        assert_eq!(read(text), "mode=classic&size=3x5&fours=50&seed=Ab%207", "{text}");
    }
    for board in [
        "F1500,2/0,4",
        "f1500 , 2 / 0, 4",
        "Ｆ１５００，２／０，４",
        "F1500%2C2%2F0%2C4",
        "F1500;2\r0;4",
        "F1500\t2\r\n0  4\r\n",
    ] {
        assert_eq!(read(&format!("seed=1&board={board}")), "mode=flag&size=2x2&board=F1500,2/0,4&seed=1");
    }
}

#[test]
fn a_seed_may_hold_anything() {
    for (typed, kept) in
        [("a%26b", "a%26b"), ("100%", "100%25"), ("a=b", "a%3Db"), ("%ff", "%25ff"), ("旗", "%E6%97%97")]
    {
        assert_eq!(read(&format!("seed={typed}")), format!("mode=flag&seed={kept}"));
    }
    assert!(Game::new(&format!("seed={}", "旗".repeat(64))).is_ok());
}

#[test]
fn defaults_follow_the_mode_and_the_board() {
    assert_eq!(read("seed=1&size=4&fours=10&guard=on&reinforce=none&merge=equal"), "mode=flag&seed=1");
    assert_eq!(read("seed=1&mode=siege&guard=off&reinforce=steady"), "mode=siege&seed=1");
    assert_eq!(read("seed=1&size=5"), "mode=flag&size=5x5&seed=1");
    assert_eq!(read("seed=1&board=2,0/0,0"), "mode=classic&size=2x2&board=2,0/0,0&seed=1");
}

#[test]
fn an_error_names_the_key_and_what_it_takes() {
    let [others @ .., last] = Mode::ALL.map(Mode::name);
    let no_such_mode = format!("mode takes {} or {last}, not “easy”", others.join(", "));
    let long_seed = format!("seed={}", "a".repeat(65));
    for (text, kind, words) in [
        ("colour=red", UnknownKey, "“colour”. The options are mode, size"),
        ("classic", UnknownKey, "“classic”"),
        (
            "mode=flag&MODE=flag",
            RepeatedKey,
            "mode is given twice. It takes one value: flag, battle, classic",
        ),
        ("mode=easy", BadValue, no_such_mode.as_str()),
        ("mode", BadValue, "mode takes flag"),
        ("size=9", BadValue, "size takes ROWSxCOLUMNS from 2x2 to 8x8"),
        ("size=1x4", BadValue, "size takes"),
        ("size=4294967300", BadValue, "size takes"),
        ("size=99999999999999999999999", BadValue, "size takes"),
        ("size=4x4x4", BadValue, "size takes"),
        ("fours=20", BadValue, "fours takes 10 or 50"),
        ("guard=yes", BadValue, "guard takes on or off"),
        ("reinforce=5", BadValue, "reinforce takes none, steady or rising"),
        ("merge=always", BadValue, "merge takes equal or never"),
        ("seed= ", BadValue, "seed takes any text of 1 to 64"),
        (&long_seed, BadValue, "seed takes any text of 1 to 64"),
        ("mode=classic&guard=off", NotInClassic, "guard takes on or off, but only"),
        ("board=2,2/0,0&merge=never", NotInClassic, "merge takes"),
        ("size=3&board=2,2/0,0", SizeDiffers, "size is 3, but board is 2x2"),
        ("mode=classic&escort=on", NotInClassic, "escort takes on or off, but only"),
        ("guard=off&escort=on", EscortNeedsGuard, "only when guard is on"),
        ("escort=yes", BadValue, "escort takes on or off"),
        ("board=2,F9/0,0&countdown=0", BadValue, "countdown takes 1, 2 or 3"),
        ("board=F9,2/0,0&countdown=1", CountdownNeedsFlagAway, "flag is away"),
        ("seed=1&beat=5", UnknownKey, "“beat”"),
        ("board=", BoardShape, "board takes 2 to 8 rows"),
        ("board=2,2", BoardShape, "row 2"),
        ("board=2,2/0,0/0", BoardShape, "row 3"),
        ("board=2,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0", BoardShape, "row 1"),
        ("board=2,2/0,3", BoardTile, "“3” in row 2, column 2"),
        ("board=1,2/0,0", BoardTile, "“1”"),
        ("board=-2,2/0,0", BoardTile, "“-2”"),
        ("board=F0,2/0,0", BoardTile, "“F0”"),
        ("board=,2/0,0", BoardTile, "row 1, column 1"),
        ("board=2199023255552,2/0,0", BoardTile, "2^40"),
        ("board=0,0/0,0", BoardEmpty, "board takes at least one tile"),
        ("mode=classic&board=F1500,0/0,0", BoardHasFlag, "board takes no flag"),
        ("mode=flag&board=2,0/0,0", BoardNeedsFlag, "board takes a flag"),
        (&"&".repeat(70_000), OptionsTooLong, "65536"),
    ] {
        let error = Game::new(text).unwrap_err();
        assert_eq!(error.kind(), kind, "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}
