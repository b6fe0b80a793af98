//! Links, records, backups and boards, after what mail, chat programs and people do to them.

mod common;

use common::memory::Memory;
use common::{any_game, long_game, seeded};
use flag2048::{ErrorKind, Game};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

const SITE: &str = "https://example.org/2048/";
/// A daily's challenge, as release 1.1 wrote it.
const RELEASED: &str = "https://example.org/2048/#mode=siege&seed=daily-2026-12-25&beat=91&end";

/// A game's options and moves, its figure to beat, and what the player is warned of.
type Opened = (String, usize, Option<u64>, Vec<ErrorKind>);

fn paste(text: &str) -> Result<Opened, ErrorKind> {
    let mut session = Memory::default().tab();
    session.import(text).map_err(|error| error.kind())?;
    let warnings = session.notices();
    Ok((
        session.game().options(),
        session.game().moves().len(),
        session.entry().marks.challenges.first().and_then(|challenge| challenge.beat),
        warnings,
    ))
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

/// The text as programs pass it on.
fn passed_on(text: &str) -> Vec<String> {
    vec![
        format!("Hi Sam,\n\ntry this #1 game: {text}\n\nBest regards,\nAlex #2048"),
        format!("“{text}”."),
        format!("快来玩{text}。我得了 91 分！"),
        format!("> > {text}\r\n> >\r\n"),
        format!("4x4 again? ({text})"),
        format!("[{text}]({text})"),
        format!("{text}<{text}>"),
        format!("<a href=\"{}\">Play</a>", text.replace('&', "&amp;")),
        text.replace('&', "&amp;amp;"),
        text.replace('#', "%23"),
        text.replace('#', "＃").replace('&', "＆"),
        format!(
            "https://forward.example/?to={}&id=7",
            escaped(text).replace("%2E", ".").replace("%2D", "-").replace("%5F", "_")
        ),
    ]
}

/// The text with one break, at each place, in each of these ways.
fn broken<'a>(text: &'a str, gaps: &'a [&str]) -> impl Iterator<Item = String> {
    let with = move |at, gap| format!("Look:\n{}{gap}{}\nBye", &text[..at], &text[at..]);
    (1..text.len()).flat_map(move |at| gaps.iter().map(move |gap| with(at, gap)))
}

fn wrapped(text: &str) -> impl Iterator<Item = String> {
    broken(text, &["\n", "\r\n", "\n> ", "\r\n> > ", "\n    "])
}

/// Each start and each end of the text, alone and with words around it.
fn cut(text: &str) -> impl Iterator<Item = String> {
    let pieces = (1..text.len()).flat_map(|at| [&text[..at], &text[at..]]);
    pieces.flat_map(|piece| [piece.to_owned(), format!("Look: {piece}… and so on.\nBye")])
}

fn mailed(text: &str) -> impl Iterator<Item = String> {
    let narrow =
        text.as_bytes().chunks(7).map(|line| format!("> {}\n", str::from_utf8(line).unwrap())).collect();
    passed_on(text).into_iter().chain(wrapped(text)).chain([narrow])
}

/// What is not undone: quoted-printable, Markdown, JSON, most of HTML, and strays.
fn mangled(text: &str) -> impl Iterator<Item = String> {
    let printable = (1..text.len())
        .map(|at| [&text[..at], &text[at..]].map(|part| part.replace('=', "=3D")).join("=\r\n"));
    let escapes = [('-', "\\-"), ('&', "\\&"), ('&', "\\u0026"), ('&', "&#38;")];
    let strays = broken(text, &[" ", "!\n ", "\u{200b}", "<br>\n&gt; ", "<wbr>", "\\"]);
    printable.chain(strays).chain(escapes.map(|(plain, escaped)| text.replace(plain, escaped)))
}

fn assert_survives(text: &str, expected: &Opened) {
    for damaged in mailed(text) {
        assert_eq!(paste(&damaged).as_ref(), Ok(expected), "{damaged}");
    }
}

fn assert_none_opens_another_game(texts: impl Iterator<Item = String>, expected: &Opened) {
    for text in texts {
        let Ok((options, moves, beat, _)) = paste(&text) else { continue };
        assert_eq!((options, moves, beat, vec![]), *expected, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn our_link_opens_its_own_game_or_none(game in any_game(), beat in prop::option::of(0..99_999u64)) {
        let link = format!("{SITE}#{}", game.start_link(beat));
        let expected = (game.options(), 0, beat, vec![]);
        assert_survives(&link, &expected);
        assert_survives(&link[SITE.len()..], &expected);
        assert_none_opens_another_game(cut(&link).chain(mangled(&link)), &expected);
        for text in [escaped(&link), escaped(&escaped(&link)), format!("[{}…]({link})", &link[..35])] {
            prop_assert_eq!(paste(&text), Ok(expected.clone()));
        }
    }

    #[test]
    fn a_record_opens_its_own_game_or_none(game in any_game()) {
        let record = game.export().unwrap();
        let expected = (game.options(), game.moves().len(), None, vec![]);
        for text in [format!("{SITE}#game={record}&end"), record.replace("flag", "Flag"), record] {
            assert_survives(&text, &expected);
            assert_none_opens_another_game(cut(&text).chain(mangled(&text)), &expected);
            prop_assert_eq!(paste(&format!("{text} my seed=5")), Ok(expected.clone()));
        }
    }
}

#[test]
fn a_released_link_is_found_by_its_end_mark() {
    let expected = ("mode=siege&seed=daily-2026-12-25".to_owned(), 0, Some(91), vec![]);
    assert_survives(RELEASED, &expected);
    assert_none_opens_another_game(mangled(RELEASED), &expected);
    for text in [&RELEASED.replace('&', "%26"), &RELEASED[SITE.len() + 1..]] {
        assert_eq!(paste(text), Ok(expected.clone()), "{text}");
    }
    assert_eq!(paste("ge&seed=daily-2026-12-25&beat=91&end"), Err(ErrorKind::LinkCutShort));
}

#[test]
fn a_link_with_no_check_is_refused_if_it_takes_a_guess() {
    for (text, seed) in [
        ("My #1 game: https://example.org/#mode=flag&seed=7\n", "7"),
        ("mode = flag\n& seed = 7", "7"),
        ("https://example.org/?from=x%23mode=flag&seed=7", "7"),
        ("#mode=flag&seed=Ab%207&end", "Ab%207"),
        ("https://example.org/#seed=7&from=chat", "7"),
        ("https://example.org/#mode=flag&seed=7\n> 8&end", "78"),
    ] {
        assert_eq!(paste(text), Ok((format!("mode=flag&seed={seed}"), 0, None, vec![])), "{text}");
    }
    assert_eq!(paste("#sise=5&seed=7").unwrap().3, [ErrorKind::KeySlip]);
    for text in [
        "Try mode=siege&seed=7",
        "#seed=a#b",
        "#seed=7 good luck",
        "https://example.org/#mode=flag&seed=7 8&end",
        "https://example.org/#mode=flag&seed=7|8&end",
        "https://example.org/#mode=flag&seed=7。快来玩",
        "https://example.org/#mode=flag&seed=7\n8",
        "https://example.org/#ege&seed=7&end",
        "https://example.org/#mode=siege&#38;seed=7",
        "https://example.org/#mode=flag&seed=daily-2026-1",
    ] {
        assert_eq!(paste(text), Err(ErrorKind::LinkUnclear), "{text}");
    }
    for text in [
        "https://example.org/#top",
        "https://shop.example/?size=5&colour=red",
        "Dear Sam",
        "flag2048.html is attached",
    ] {
        assert!(paste(text).is_err(), "{text}");
    }
}

#[test]
fn two_games_in_one_text_are_refused() {
    let record = |moves| long_game("mode=classic&seed=1", moves).export().unwrap();
    let reply = RELEASED.replace("91", "93");
    assert_eq!(paste(&format!("{SITE}#seed=1\n{SITE}#seed=2")), Err(ErrorKind::SeveralGames));
    for [first, second] in [[reply, RELEASED.into()], [record(5), record(6)], [record(5), RELEASED.into()]] {
        assert_eq!(paste(&format!("{first}\n\nYou wrote:\n> {second}")), Err(ErrorKind::SeveralGames));
    }
}

#[test]
fn a_backup_is_found_in_a_letter() {
    let mut session = Memory::default().tab();
    session.import(long_game("mode=classic&seed=1", 30).export().unwrap()).unwrap();
    let backup = session.back_up();
    let restored = |text: &str| {
        let outcome = Memory::default().tab().import(text).map_err(|error| error.kind());
        outcome.map(|restored| restored.unwrap())
    };
    for text in passed_on(&backup).into_iter().chain(wrapped(&backup)).chain([backup.replace("flag", "Flag")])
    {
        assert_eq!(restored(&text), Ok(1), "{text}");
    }
    for at in 30..backup.len() - 8 {
        assert_eq!(restored(&format!("“{}”. Bye", &backup[..at])), Err(ErrorKind::CutShort), "{at}");
    }
}

#[test]
fn a_spreadsheets_blank_cells_are_empty() {
    for (sheet, board) in [
        ("2\t\t4\r\n8\t\t2\r\n4\t\t8\r\n", "2,0,4/8,0,2/4,0,8"),
        ("\t2\t4\n\t8\t2\n\t\t\n", "0,2,4/0,8,2/0,0,0"),
        ("F1500,,\n,2,\n", "F1500,0,0/0,2,0"),
        ("2;;4\n;;\n", "2,0,4/0,0,0"),
        ("\t2 4\n\t0 8\n", "2,4/0,8"),
        ("2\t4\t\n0\t8\n", "2,4/0,8"),
    ] {
        assert_eq!(sheet.parse::<flag2048::Board>().unwrap().to_string(), board, "{sheet:?}");
    }
    assert_eq!(Game::new("board=2\t\t4\n8\t2").unwrap_err().kind(), ErrorKind::BoardShape);
}

#[test]
fn only_a_guarded_random_deal_gets_the_escort_unasked() {
    let mut session = Memory::default().tab();
    session.set_escort(true);
    for (fragment, has_escort) in [
        ("", true),
        ("mode=siege&guard=on", true),
        ("escort=off", false),
        ("seed=1", false),
        ("board=F9,0/0,0", false),
        ("mode=siege", false),
    ] {
        session.start(fragment).unwrap();
        assert_eq!(session.entry().rules.escort(), has_escort, "{fragment}");
    }
}
