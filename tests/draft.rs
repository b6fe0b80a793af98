//! Custom game and the editor: a game that is set up one choice at a time.

use flag2048::corner::Corner;
use flag2048::draft::Draft;
use flag2048::{ErrorKind, Game};

fn draft(changes: &[(&str, &str)]) -> Draft {
    let mut draft = Draft::new(Game::new("escort=on").unwrap().position());
    changes.iter().for_each(|(key, text)| draft.set(key, text).unwrap());
    draft
}

/// A draft of a game, for a player whose headquarters is bottom left.
fn from_below(options: &str) -> Draft {
    let mut draft = Draft::new(Game::new(options).unwrap().position());
    draft.set_corner(Corner { bottom: true, right: false });
    draft
}

/// Makes the choices of Custom game, and goes on to the editor.
fn choose(draft: &mut Draft, choices: &str) {
    for (key, text) in choices.split('&').filter_map(|pair| pair.split_once('=')) {
        draft.set(key, text).unwrap();
    }
    draft.suit_board_to_rules();
}

/// The board as it is drawn, and the game that it starts.
fn outcome(draft: &Draft) -> [String; 2] {
    [draft.board.to_string(), draft.options().unwrap()]
}

#[test]
fn a_flag_that_comes_or_goes_leaves_the_drawing_as_it_is() {
    let mut draft = from_below("board=2,4/0,8");
    assert_eq!(draft.headquarters(), None);
    draft.paint((1, 0), "F9");
    assert_eq!(outcome(&draft), ["2,4/F9,8", "mode=flag&size=2x2&board=F9,8/2,4"]);
    assert_eq!(draft.headquarters(), Some((1, 0)));

    let mut draft = from_below("board=F9,8/2,4");
    draft.paint((1, 0), "0");
    assert_eq!(outcome(&draft), ["2,4/0,8", "mode=classic&size=2x2&board=2,4/0,8"]);
}

#[test]
fn a_change_of_mode_leaves_the_drawing_as_it_is() {
    let mut draft = from_below("board=F9,8/2,4");
    for (mode, game) in
        [("siege", "mode=siege&size=2x2&board=2,4/F9,8"), ("classic", "mode=flag&size=2x2&board=F9,8/2,4")]
    {
        draft.set("mode", mode).unwrap();
        assert_eq!(outcome(&draft), ["2,4/F9,8", game]);
    }
}

#[test]
fn a_board_is_pasted_as_written_and_a_link_as_it_opens() {
    let mut draft = from_below("mode=classic");
    for text in ["2,4/F9,8", "https://example.org/#mode=flag&size=2x2&board=F9,8/2,4&end"] {
        draft.set("board", text).unwrap();
        assert_eq!(outcome(&draft), ["2,4/F9,8", "mode=flag&size=2x2&board=F9,8/2,4"]);
    }
}

#[test]
fn a_spreadsheets_quoted_cells_are_read() {
    for text in ["\"2\",\"1,024\"\r\n\"\",\"F9\"\r\n", "\"2\";1024\n;\"F9\"", "\"2,1024/0,F9\""] {
        assert_eq!(draft(&[("board", text)]).board.to_string(), "2,1024/0,F9", "{text}");
    }
}

#[test]
fn a_change_of_size_keeps_the_flag_home() {
    let mut draft = from_below("board=F9,8/2,4");
    draft.set_corner(Corner { bottom: true, right: true });
    draft.set("size", "3").unwrap();
    assert_eq!(outcome(&draft), ["0,0,0/0,4,2/0,8,F9", "mode=flag&size=3x3&board=F9,8,0/2,4,0/0,0,0"]);
}

#[test]
fn custom_choices_are_the_ones_played() {
    let siege = "mode=siege&size=2x3&fours=50&merge=never";
    for (game, choices, expected) in [
        ("board=2,4/0,8", format!("{siege}&seed=7"), format!("{siege}&board=2,4,0/0,8,0&seed=7")),
        ("board=F9,8/2,4", "mode=classic&size=2".into(), "mode=classic&size=2x2&board=2,4/0,8".into()),
        ("board=2,4/0,8", "mode=flag&size=2".into(), "mode=flag&size=2x2&board=F1536,8/2,4".into()),
        (
            "board=2,F9/0,0&countdown=1",
            "size=2".into(),
            "mode=flag&size=2x2&board=2,F9/0,0&countdown=1".into(),
        ),
    ] {
        let mut draft = from_below(game);
        choose(&mut draft, &choices);
        assert_eq!(draft.options().unwrap(), expected);
    }
}

#[test]
fn a_mode_brings_its_own_rules_and_a_seed_may_hold_anything() {
    let chosen =
        draft(&[("fours", "50"), ("merge", "never"), ("mode", "siege"), ("size", "3x5"), ("seed", " a＆b")]);
    assert_eq!(chosen.deal(true).unwrap(), "mode=siege&size=3x5&fours=50&seed=a%26b");
}

#[test]
fn a_link_that_has_no_board_or_has_a_mistyped_key_is_refused() {
    let refusal = draft(&[]).set("board", "https://example.org/#board=2,4/8,16&sise=2").unwrap_err();
    assert_eq!(refusal.kind(), ErrorKind::KeySlip);
    assert_eq!(draft(&[]).set("board", "#seed=7&end").unwrap_err().kind(), ErrorKind::LinkHasNoBoard);
}

#[test]
fn any_board_with_a_tile_can_be_played() {
    let link = "Try https://example.org/#mode=flag&size=2x2&board=2,F9/0,0&countdown=1&end";
    for (changes, expected) in [
        (&[("board", "2 2\n0 0")][..], "mode=classic&size=2x2&board=2,2/0,0"),
        (&[("mode", "classic"), ("board", "F9,2/0,0")], "mode=flag&size=2x2&board=F9,2/0,0"),
        (&[("board", link)], "mode=flag&size=2x2&board=2,F9/0,0&countdown=1"),
    ] {
        assert_eq!(draft(changes).options().unwrap(), expected);
    }
}

#[test]
fn a_battle_is_dealt_with_its_goal_on_a_board_that_is_large_enough() {
    let dealt = |changes| draft(changes).deal(true).map_err(|error| error.kind());
    assert_eq!(
        dealt(&[("mode", "battle"), ("goal", "256"), ("spawn", "off")]).unwrap(),
        "mode=battle&goal=256&ground=on"
    );
    assert_eq!(dealt(&[("size", "3"), ("mode", "battle")]), Err(ErrorKind::BattleTooSmall));
    assert_eq!(dealt(&[("mode", "battle"), ("size", "3x5")]), Err(ErrorKind::BattleTooSmall));
    assert_eq!(
        dealt(&[("size", "2"), ("mode", "battle"), ("size", "2x8")]).unwrap(),
        "mode=battle&size=2x8&ground=on"
    );
    assert_eq!(draft(&[]).set("goal", "64").unwrap_err().kind(), ErrorKind::NeedsBattle);

    let mut puzzle = from_below("board=2,0/0,EF2&spawn=off");
    puzzle.set("size", "4").unwrap();
    assert_eq!(puzzle.deal(false).unwrap(), "mode=battle&goal=32&ground=off");
}

#[test]
fn an_enemy_flag_makes_a_battle_of_any_mode() {
    for mode in ["flag", "siege", "classic", "battle"] {
        let mut draft = draft(&[("board", "F9,2/M,EF4"), ("mode", mode), ("spawn", "off")]);
        assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&spawn=off&board=F9,2/M,EF4");
        draft.set("spawn", "on").unwrap();
        assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&prisoners=on&board=F9,2/M,EF4&next-enemy=4");
        draft.set("prisoners", "off").unwrap();
        assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&board=F9,2/M,EF4&next-enemy=4");
    }
}

#[test]
fn a_battle_without_its_flags_says_what_it_lacks() {
    for (mode, board, kind) in [
        ("battle", "F9,2/0,0", ErrorKind::BattleFlags),
        ("flag", "EF4,2/0,EF4", ErrorKind::BattleFlags),
        ("flag", "F9,2/0,E4", ErrorKind::PieceNeedsBattle),
    ] {
        assert_eq!(draft(&[("mode", mode), ("board", board)]).options().unwrap_err().kind(), kind);
    }
}

#[test]
fn a_mode_brings_or_removes_a_battles_pieces() {
    for (game, choices, board) in [
        ("board=2,4/0,8", "mode=battle&size=2x8", "F1536,8,0,0,0,0,0,0/2,4,0,0,0,0,0,EF128"),
        ("board=F9,F7/2,4", "mode=battle&size=2x8&goal=64", "F9,0,0,0,0,0,0,0/2,4,0,0,0,0,0,EF64"),
        ("board=F9,EF4/2,4", "mode=battle&size=2x8", "F9,EF4,0,0,0,0,0,0/2,4,0,0,0,0,0,0"),
        ("board=F9,EF4/2,4", "mode=battle&size=2x8&goal=64", "F9,EF64,0,0,0,0,0,0/2,4,0,0,0,0,0,0"),
        ("board=F9,B,2/M,E4,EF8", "mode=flag&size=2x3", "F9,0,2/0,0,0"),
        ("board=F9,B,2/M,E4,EF8&spawn=off", "mode=classic&size=2x3", "0,0,0/0,0,2"),
    ] {
        let mut draft = from_below(game);
        choose(&mut draft, choices);
        assert_eq!(Game::new(&draft.options().unwrap()).unwrap().position().board().to_string(), board);
        assert_eq!(draft.played_rules().mode(), draft.chosen_rules().mode());
    }
}

#[test]
fn a_position_keeps_its_schedule_until_its_board_is_changed() {
    let text = "mode=battle&size=2x2&board=2,F9/0,EF8&countdown=2&elapsed=13";
    for mut draft in [from_below(text), draft(&[("board", &format!("#{text}&end"))])] {
        assert_eq!(outcome(&draft)[1], text);
        draft.set("spawn", "off").unwrap();
        assert_eq!(outcome(&draft)[1], "mode=battle&size=2x2&spawn=off&board=2,F9/0,EF8&countdown=2");
        draft.set("spawn", "on").unwrap();
        assert_eq!(outcome(&draft)[1], text);
        draft.paint((0, 0), "B");
        assert!(!draft.options().unwrap().contains("elapsed"));
    }
}

#[test]
fn the_flags_keep_opposite_corners_wherever_the_headquarters_is() {
    for (bottom, right, drawn) in [
        (false, false, "F9,M,0/2,0,EF64"),
        (false, true, "0,M,F9/EF64,0,2"),
        (true, false, "2,0,EF64/F9,M,0"),
        (true, true, "EF64,0,2/0,M,F9"),
    ] {
        let mut draft = from_below("board=F9,M/2,EF8");
        draft.set_corner(Corner { bottom, right });
        draft.set("size", "2x3").unwrap();
        draft.set("goal", "64").unwrap();
        assert_eq!(outcome(&draft), [drawn, "mode=battle&size=2x3&board=F9,M,0/2,0,EF64"]);
        assert!(draft.board.tile(draft.headquarters().unwrap()).unwrap().is_flag());
    }
}

#[test]
fn a_board_that_shrinks_and_grows_again_loses_nothing() {
    for board in ["F9,2,4/8,16,32/64,128,256", "2,4,8/16,32,64/128,256,F9", "F9,2,M/B,E4,8/16,32,EF64"] {
        let mut draft = from_below(&format!("board={board}"));
        let drawn = outcome(&draft);
        for size in ["2x3", "2x2", "3x2", "4x4", "3x3"] {
            draft.set("size", size).unwrap();
        }
        assert_eq!(outcome(&draft), drawn);

        draft.set("size", "2").unwrap();
        draft.clear();
        draft.set("size", "3").unwrap();
        assert_eq!(draft.board.to_string(), "0,0,0/0,0,0/0,0,0");
    }
}

#[test]
fn painting_twice_empties_a_cell_and_a_battle_has_one_of_each_flag() {
    let mut battle = draft(&[("board", "0,2,0/0,0,F9/EF4,0,0"), ("size", "3x2")]);
    for (cell, text) in [((0, 1), "2"), ((0, 0), "F1500"), ((1, 1), "EF8")] {
        battle.paint(cell, text);
    }
    battle.set("size", "3").unwrap();
    assert_eq!(battle.board.to_string(), "F1500,0,0/0,EF8,0/0,0,0");

    let mut siege = draft(&[("mode", "siege"), ("board", "F9,0/0,0")]);
    siege.paint((1, 1), "F1500");
    assert_eq!(siege.board.to_string(), "F9,0/0,F1500");
}

#[test]
fn a_mode_offers_only_the_rules_that_it_takes() {
    for (mode, keys) in [
        ("siege", "fours guard reinforce merge"),
        ("battle", "fours goal ground prisoners"),
        ("classic", "fours"),
    ] {
        let choices = draft(&[("mode", mode)]).choices();
        assert_eq!(Vec::from_iter(choices.iter().map(|choice| choice.key.name())).join(" "), keys);
    }
}
