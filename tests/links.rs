//! Links as the address bar hands them over.

mod common;

use common::memory::Memory;
use common::tab::Tab;
use flag2048::{Error, ErrorKind, Game};

fn follow(fragment: &str) -> Result<Tab, Error> {
    let mut tab = Memory::default().tab();
    tab.start(fragment)?;
    Ok(tab)
}

/// The level's ID or the game's options, and the figure to beat.
fn opened(fragment: &str) -> (String, Option<u64>) {
    let tab = follow(fragment).unwrap_or_else(|error| panic!("{fragment}: {error}"));
    (tab.level().map_or_else(|| tab.game().options(), |level| level.id.to_owned()), tab.beat())
}

fn refusal(fragment: &str) -> ErrorKind {
    follow(fragment).err().expect(fragment).kind()
}

const DAILY: &str = "check=512c0b&mode=siege&seed=daily-2026-12-25&beat=91&end";

#[test]
fn the_check_is_the_documented_one() {
    let game = Game::new("mode=siege&seed=daily-2026-12-25").unwrap();
    assert_eq!(game.start_link(Some(91)), DAILY);
    assert_eq!(Game::new(DAILY.split("&beat").next().unwrap()), Ok(game));
}

#[test]
fn nothing_that_follows_our_link_changes_it() {
    let game = Game::new("mode=siege&seed=a%26end。").unwrap();
    for fragment in [game.start_link(Some(120)), format!("game={}&end", game.export().unwrap())] {
        for tail in ["。", " Good luck!", "Good%20luck!", "7", "=", "%", "&seed=2", "&shareTo=weixin", "?a=b"]
        {
            assert_eq!(opened(&format!("{fragment}{tail}")), opened(&fragment), "{tail}");
        }
    }
    assert_eq!(opened(&game.start_link(Some(120))), (game.options(), Some(120)));
}

#[test]
fn a_wrapped_link_opens_from_the_address_bar() {
    for at in 0..DAILY.len() {
        for stray in ["%20", "%0D%0A", "%20%3E%20"] {
            assert_eq!(opened(&[&DAILY[..at], stray, &DAILY[at..]].concat()), opened(DAILY));
        }
    }
}

#[test]
fn a_link_that_was_cut_or_changed_says_so() {
    for at in "check".len()..DAILY.len() {
        assert_eq!(refusal(&DAILY[..at]), ErrorKind::LinkCutShort, "{}", &DAILY[..at]);
    }
    assert_eq!(refusal(&DAILY.replace("12-25", "12-26")), ErrorKind::LinkChanged);
    assert_eq!(refusal(&DAILY.replace("mode=siege&", "")), ErrorKind::LinkChanged);
    assert_eq!(refusal(&DAILY.replace("mode=siege", "fog=on")), ErrorKind::UnknownKey);
    assert_eq!(opened(&DAILY.replace("91", "5")).1, Some(5));
}

#[test]
fn a_battles_challenge_is_a_win_in_so_many_moves_or_a_loss() {
    for options in
        ["mode=battle&goal=64&seed=7", "board=2,M/B,EF2&spawn=off", "board=2,E4/0,EF8&elapsed=9&seed=1"]
    {
        let game = Game::new(options).unwrap();
        for (keys, beat, assisted) in [
            ("beat=40", Some(40), false),
            ("beat=40&assisted=on", Some(40), true),
            ("beat=none", None, false),
        ] {
            let tab = follow(&game.start_link(None).replace("&end", &format!("&{keys}&end"))).unwrap();
            let challenge = &tab.entry().marks.challenges[0];
            assert_eq!(
                (tab.game().options(), challenge.beat, challenge.assisted),
                (game.options(), beat, assisted)
            );
        }
    }
    assert_eq!([refusal("seed=1&beat=none"), refusal("mode=battle&beat=none")], [ErrorKind::BadChallenge; 2]);
}

#[test]
fn a_levels_link_is_read_as_loosely_as_any() {
    for fragment in [
        "level=home-first&end",
        "LEVEL=home-first",
        "level%3Dhome-first",
        "level=home-first。加油",
        "level=home-first&from=x",
        "ｌｅｖｅｌ＝ｈｏｍｅ－ｆｉｒｓｔ",
    ] {
        assert_eq!(opened(fragment).0, "home-first", "{fragment}");
    }
}

#[test]
fn a_shared_level_opens_itself_or_no_level() {
    let shared = "check=5d8b25&level=home-first&end";
    for at in "check".len()..shared.len() {
        assert_eq!(refusal(&shared[..at]), ErrorKind::LinkCutShort, "{}", &shared[..at]);
        assert_eq!(opened(&[&shared[..at], "%0A%3E%20", &shared[at..]].concat()).0, "home-first");
    }
    assert_eq!(refusal(&shared.replace("-first", "")), ErrorKind::LinkChanged);
    assert_eq!(opened("level=home-first&check=5d8b25&end").0, "home-first");
    assert_eq!(refusal("level=home&check=5d8b25&end"), ErrorKind::LinkChanged);
}

#[test]
fn other_programs_keys_change_nothing() {
    for key in ["x.size=5", "utm.mode=share", "check=1", "beat=5"] {
        assert_eq!(opened(&format!("seed=7&{key}&beat=9")), ("mode=flag&seed=7".to_owned(), Some(9)));
    }
    assert_eq!(opened("mode%3Dflag&seed=a%26b").0, "mode=flag&seed=a%26b");
    assert_eq!(refusal(&format!("seed=1&x=flag2048.{}", "&".repeat(70_000))), ErrorKind::OptionsTooLong);
}

#[test]
fn strange_keys_are_passed_over_and_slips_are_told() {
    let mut tab = follow("seed=7&shareTo=weixin&from=x&utm_mode=a&Sise=5&renforse=none").unwrap();
    let notices = tab.take_notices();
    let meant: Vec<_> = notices.iter().filter_map(|slip| slip.detail("key")).collect();
    assert_eq!(meant, ["size", "reinforce"]);
    assert_eq!(refusal("sise=5"), ErrorKind::UnknownKey);
    assert_eq!([refusal("beat=5"), refusal("seed=1&beat=lots")], [ErrorKind::BadChallenge; 2]);
}
