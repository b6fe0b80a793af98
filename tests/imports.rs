//! Other games' formats, and files as people really save them.

mod common;

use common::{board, long_game, seeded};
use flag2048::Direction::{Down, Left};
use flag2048::{ErrorKind, Game, Mode};
use proptest::prelude::*;

/// A 2x3 game: 2s in the top corners, left (a 4 lands top right), left (a 2 lands bottom middle).
const VERSE: &str = "2x3-any tag_00000w00C01i";
const ORIGINAL: &str = r#"{"grid":{"size":2,"cells":[[{"position":{"x":0,"y":0},"value":2},
    {"position":{"x":0,"y":1},"value":1024}],[null,null]]},"score":9000,"over":true,"won":true,"keepPlaying":false}"#;

fn import(text: &str) -> Game {
    Game::import(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[test]
fn a_verse_replay_plays_its_own_spawns() {
    let game = import(VERSE);
    assert_eq!((board(&game).as_str(), game.position().score()), ("8,0,0/0,2,0", 12));
    assert_eq!(game.position().rules().text(), "mode=classic&size=2x3");
    assert_eq!(game.export_verse().unwrap(), "2x3-1_¾ú0¾úw¾úC¾ûi");
}

#[test]
fn the_recorded_moves_always_bring_the_recorded_spawns() {
    let mut game = import(VERSE);
    game.seek(0);
    game.play(Down);
    let mut game = import(&game.export().unwrap());
    game.undo();
    game.play(Left);
    game.play(Left);
    assert_eq!(board(&game), "8,0,0/0,2,0");
}

#[test]
fn a_bad_verse_replay_names_its_record() {
    for (text, kind, record) in [
        ("2x3-1_", ErrorKind::VerseCut, Some("1")),
        ("2x3-1_00000w00", ErrorKind::VerseCut, Some("3")),
        ("2x3-1_000000", ErrorKind::VerseCell, Some("2")),
        ("2x3-1_00000w00C0?i", ErrorKind::VerseDigit, Some("4")),
        ("2x3-1_00000w01g", ErrorKind::VerseMove, Some("3")),
        ("2x3-1_00000w00G", ErrorKind::VerseValue, Some("3")),
        ("2x3-1_00000w002", ErrorKind::VerseCell, Some("3")),
        ("2x3-1_00000w022", ErrorKind::VerseCell, Some("3")),
        ("2x3-1_00000w00O", ErrorKind::VerseCell, Some("3")),
        ("9x9-1_00000w", ErrorKind::VerseHeader, None),
        ("4x4-1", ErrorKind::VerseHeader, None),
        ("replay_abc", ErrorKind::VerseOldForm, None),
        (&format!("4x4-1_{}", "000".repeat(2_000_003)), ErrorKind::GameTooLong, None),
    ] {
        let error = Game::import(text.as_bytes()).unwrap_err();
        assert_eq!((error.kind(), error.detail("record")), (kind, record), "{text:.30}");
    }
}

#[test]
fn only_a_dealt_classic_game_fits_a_verse_replay() {
    for options in ["mode=flag", "board=2,2/2,0", "board=8,2/0,0"] {
        assert_eq!(Game::new(options).unwrap().export_verse().unwrap_err().kind(), ErrorKind::VerseUnfit);
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn a_classic_game_survives_verse(options in "mode=classic&size=[2-8]x[2-8]&fours=(10|50)&seed=[a-z]{4}", moves in 0..300usize) {
        let game = long_game(&options, moves);
        let imported = import(&game.export_verse().unwrap());
        prop_assert_eq!((board(&imported), imported.position().score(), imported.moves()), (board(&game), game.position().score(), game.moves()));
        prop_assert_eq!(import(&imported.export().unwrap()), imported);
    }
}

#[test]
fn the_original_is_read_column_first_and_its_status_afresh() {
    let game = import(ORIGINAL);
    assert_eq!((board(&game).as_str(), game.position().score()), ("2,0/1024,0", 9000));
    assert_eq!(game.position().status().name(), "playing");
    assert_eq!(import(&game.export().unwrap()), game);
}

#[test]
fn the_flag_edition_gets_its_flags_back() {
    for (text, expected) in [
        ("[[1500,2],[2048,1777]]", "F1500,2/2048,F1777"),
        ("[[1024,2],[2048,4096]]", "1024,2/F2048,4096"),
        ("[[0,1024],[1024,0]]", "0,F1024/1024,0"),
        ("[[2,4],[0,0]]", "2,4/0,0"),
        (r#"[[1500.0,"4"],[0.0,0]]"#, "F1500,4/0,0"),
    ] {
        let game = import(text);
        assert_eq!((board(&game).as_str(), game.position().rules().mode()), (expected, Mode::Siege));
    }
}

#[test]
fn a_bad_board_says_where() {
    for (text, words) in [
        ("[[2,0],\n[0,0],]", "line 2, column 7"),
        ("[[2,0],[0,0]] x", "line 1, column 15"),
        (&"[".repeat(100_000), "column 128"),
        (&ORIGINAL.replace("9000", "-1"), "“score”"),
        (&ORIGINAL.replace("[null,null]", "[null]"), "“cells”"),
        (&ORIGINAL.replace("1024", "3"), "“3” in row 2, column 1"),
        ("2,4\nNaN,0", "“NaN” in row 2, column 1"),
        ("[[2,-4],[0,0]]", "“-4” in row 1, column 2"),
    ] {
        let message = Game::import(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(words), "{text:.30}: {message}");
    }
}

#[test]
fn another_programs_file_is_named_as_none_of_ours() {
    let json: [&[u8]; 5] =
        [b"{}", br#"{"grid":[[2,0],[0,0]],"score":4}"#, br#"{"cells":[2,0]}"#, b"[2,0,0,4]", b"{a:1}"];
    for file in json {
        assert_eq!(Game::import(file).unwrap_err().kind(), ErrorKind::UnknownFormat);
    }
}

#[test]
fn a_file_that_is_not_text_says_what_it_is() {
    let record = long_game("mode=classic&seed=1", 9).export().unwrap();
    for (file, kind) in [
        (b"\x1f\x8b\x08\0\x9c\xd2".to_vec(), ErrorKind::Compressed),
        (b"PK\x03\x04\x14\0".to_vec(), ErrorKind::Compressed),
        (
            [b"\x89PNG\r\n\x1a\n<rdf xmlns='http://example.org/ns#'>", &[7; 70_000][..]].concat(),
            ErrorKind::NotUtf8,
        ),
        (record.encode_utf16().flat_map(u16::to_le_bytes).collect(), ErrorKind::NotUtf8),
        (
            format!("\u{feff}{record}").chars().flat_map(|c| (c as u32).to_le_bytes()).collect(),
            ErrorKind::NotUtf8,
        ),
    ] {
        assert_eq!(Game::import(&file).unwrap_err().kind(), kind);
    }
}

fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let lines: Vec<String> = text.chars().collect::<Vec<_>>().chunks(13).map(String::from_iter).collect();
    let marked = format!("\u{feff}{text}\r\n");
    vec![
        marked.clone().into(),
        format!("\n\n  {text} \r\n\r\n").into(),
        format!("```text\n{text}\n```\n").into(),
        lines.join("\r\n").into(),
        lines.join("=\r\n").into(),
        format!("> {}", lines.join("\n> ")).into(),
        text.chars().map(|c| c as u8).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let game = long_game("mode=classic&seed=1", 80);
    for text in
        [&game.export().unwrap(), &game.export_verse().unwrap(), ORIGINAL, "[[1500,2,131072],[0,4,2]]"]
    {
        for (variant, file) in as_people_save(text).iter().enumerate() {
            let opened = Game::import(file).unwrap_or_else(|error| panic!("{variant} of {text}: {error}"));
            assert_eq!(opened.position(), import(text).position());
        }
    }
}
