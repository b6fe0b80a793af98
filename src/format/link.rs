//! What follows the `#` of a link: option text or a whole game, and perhaps a figure to beat.
//!
//! Chat programs add keys to a link and people add words after it, so a link is read more loosely
//! than option text is.

use super::keys::{Key, Word};
use super::options::{self, Values};
use super::{record, typed};
use crate::engine::game::Game;
use crate::engine::setup::Setup;
use crate::error::{Error, ErrorKind, Result};

const GAME: &str = "game";
const BEAT: &str = "beat";
/// The last key of every link that we write. Whatever follows its letters is not ours.
const END: &str = "end";
/// How many `#` from the end of a text are tried. Each try reads all that follows it.
const MOST_MARKS: usize = 4;
/// JavaScript's numbers are exact below this.
const LARGEST_BEAT: u64 = 1 << 53;

/// What a link opens.
#[derive(Debug)]
#[expect(clippy::large_enum_variant, reason = "a link is read once, and never stored")]
pub enum Target {
    Setup(Setup),
    /// A game with its moves.
    Record(Game),
}

#[derive(Debug)]
pub struct Link {
    pub target: Target,
    /// A challenge's score to beat, or in Siege its moves.
    pub beat: Option<u64>,
    /// A warning for each key that was passed over, but looks like a slip for one of ours.
    pub slips: Vec<Error>,
}

fn our_keys() -> impl Iterator<Item = &'static str> {
    Key::WORDS.iter().map(|(word, _)| *word).chain([GAME, BEAT])
}

fn pairs(fragment: &str) -> impl Iterator<Item = (String, String)> {
    options::pairs(fragment).take_while(|(name, _)| !name.starts_with(END))
}

/// The fragment of the link in a text, if it has one of our keys. A shared link comes after a sentence.
pub fn find(text: &str) -> Option<&str> {
    let is_ours = |fragment: &&str| {
        pairs(fragment).any(|(name, _)| our_keys().any(|key| key.eq_ignore_ascii_case(&name)))
    };
    let mut fragments =
        text.rmatch_indices('#').filter_map(|(mark, _)| text.get(mark + 1..)).take(MOST_MARKS);
    if text.contains('#') { fragments.find(is_ours) } else { Some(text).filter(is_ours) }
}

impl Link {
    /// `escort` is whether a random deal gets the escort when the link does not say.
    pub fn parse(fragment: &str, escort: bool) -> Result<Self> {
        let (mut values, mut beat, mut unknown) = (Values::default(), None, Vec::new());
        for (name, value) in pairs(fragment) {
            if name.eq_ignore_ascii_case(GAME) {
                return Ok(Self {
                    target: Target::Record(record::read(&value)?),
                    beat: None,
                    slips: Vec::new(),
                });
            }
            options::check_length(fragment)?;
            match Key::from_word(&name) {
                Some(key) => values.add(key, value)?,
                None if name.eq_ignore_ascii_case(BEAT) => beat = Some(value),
                None => unknown.push(name),
            }
        }
        if let Some(name) = unknown.first().filter(|_| values.is_empty()) {
            Key::named(name)?;
        }
        let mut setup = values.setup()?;
        if setup.is_random_deal() && values.get(Key::Escort).is_none() {
            setup = Setup::dealt(setup.rules().with_escort(escort), None);
        }
        let beat = beat.map(|text| read_beat(&text, &setup)).transpose()?;
        Ok(Self {
            target: Target::Setup(setup),
            beat,
            slips: unknown.iter().filter_map(|name| slip(name)).collect(),
        })
    }
}

fn read_beat(text: &str, setup: &Setup) -> Result<u64> {
    let beat = typed::number(text).filter(|&beat| beat < LARGEST_BEAT && setup.seed.is_some());
    beat.ok_or_else(|| ErrorKind::BadChallenge.error().quote("found", text))
}

fn slip(name: &str) -> Option<Error> {
    let lower = name.to_ascii_lowercase();
    let meant = our_keys().find(|key| strsim::osa_distance(&lower, key) <= 1 + key.len() / 7)?;
    Some(ErrorKind::KeySlip.error().quote("found", name).with("key", meant))
}

/// The fragment that deals a game's tiles again, as a challenge if there is a figure to beat.
pub fn to_start(setup: &Setup, beat: Option<u64>) -> String {
    let challenge = beat.map(|beat| format!("&{BEAT}={beat}")).unwrap_or_default();
    format!("{}{challenge}&{END}", setup.text())
}

/// The fragment that holds a whole game, up to its position.
pub fn to_record(game: &Game) -> Result<String> {
    Ok(format!("{GAME}={}&{END}", game.export()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(fragment: &str) -> (String, Option<u64>) {
        let link = Link::parse(fragment, true).unwrap();
        match link.target {
            Target::Setup(setup) => (setup.text(), link.beat),
            Target::Record(game) => (game.export().unwrap(), link.beat),
        }
    }

    #[test]
    fn only_a_guarded_random_deal_gets_the_escort_unasked() {
        for (fragment, expected) in [
            ("", "mode=flag&escort=on"),
            ("mode=siege&guard=on", "mode=siege&guard=on&escort=on"),
            ("escort=off", "mode=flag"),
            ("seed=1", "mode=flag&seed=1"),
            ("board=F9,0/0,0", "mode=flag&size=2x2&board=F9,0/0,0"),
            ("mode=siege", "mode=siege"),
        ] {
            assert_eq!(opened(fragment).0, expected);
        }
    }

    #[test]
    fn nothing_that_follows_our_link_changes_it() {
        let game = Game::new("mode=siege&seed=a%26end。").unwrap();
        for fragment in [to_start(&game.start().setup, Some(120)), to_record(&game).unwrap()] {
            for tail in
                ["。", " Good luck!", "Good%20luck!", "7", "=", "%", "&seed=2", "&shareTo=weixin", "?a=b"]
            {
                assert_eq!(opened(&format!("{fragment}{tail}")), opened(&fragment), "{tail}");
            }
        }
        assert_eq!(opened(&to_start(&game.start().setup, Some(120))), (game.options(), Some(120)));
    }

    #[test]
    fn a_link_is_found_among_words_whichever_key_comes_first() {
        for text in
            ["from=x&seed=7", "#from=x&seed=7", "My #1 game: https://example.org/?a&size=big#from=x&seed=7"]
        {
            assert_eq!(find(text), Some("from=x&seed=7"), "{text}");
        }
        assert_eq!([find("https://example.org/#top"), find("Dear Sam")], [None, None]);
    }

    #[test]
    fn strange_keys_are_passed_over_and_slips_are_told() {
        let link = Link::parse("seed=7&shareTo=weixin&from=x&Sise=5&renforse=none", true).unwrap();
        let meant: Vec<_> = link.slips.iter().filter_map(|slip| slip.detail("key")).collect();
        assert_eq!(meant, ["size", "reinforce"]);
        let refusal = |fragment| Link::parse(fragment, true).unwrap_err().kind();
        assert_eq!(refusal("sise=5"), ErrorKind::UnknownKey);
        assert_eq!([refusal("beat=5"), refusal("seed=1&beat=lots")], [ErrorKind::BadChallenge; 2]);
    }
}
