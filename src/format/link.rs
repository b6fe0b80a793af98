//! What follows the `#` of a link: option text, a whole game or a level, and perhaps a figure to beat.
//!
//! Chat programs add keys to a link, mail wraps and escapes it, and people add words after it, so a
//! link is read more loosely than option text is. One that we write starts with a check and stops
//! with an end mark, so it either opens its own game or says that it can't.

use super::challenge::{ANSWERED, Challenge, MOVES, SENDER};
use super::envelope::checksum;
use super::keys::{Key, Word};
use super::options::{self, CHECK, Values};
use super::{characters, record};
use crate::daily::{self, Date};
use crate::engine::game::{Game, Start};
use crate::engine::setup::Setup;
use crate::error::{Error, ErrorKind, Result};

const GAME: &str = "game";
const LEVEL: &str = "level";
/// The last key of every link that we write. Whatever follows its letters is not ours.
const END: &str = "end";
/// The keys that the links of one release or another start with.
pub const FIRST_KEYS: [&str; 4] = [CHECK, GAME, LEVEL, "mode"];
const CHECK_DIGITS: usize = 6;
/// A link is escaped once more by each program that forwards it.
const MOST_ESCAPINGS: usize = 3;

/// What a link opens.
#[derive(Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a link is read once, and never stored")]
pub enum Target {
    Setup(Setup),
    /// A game with its moves.
    Record(Game),
    /// The ID of a level of the campaign, which may not exist.
    Level(String),
}

#[derive(Debug)]
pub struct Link {
    /// The text that [`Link::parse`] read.
    pub fragment: String,
    pub target: Target,
    pub challenge: Option<Challenge>,
    /// The side that it answers, if it is a reply.
    pub answers: Option<Challenge>,
    /// Why this may not be the game that was meant, such as a key that looks like a slip for one of ours.
    pub warnings: Vec<Error>,
    /// Whether the link leaves the escort to the player's setting.
    pub leaves_escort_open: bool,
}

/// Two links are the same if they open the same game and challenge.
impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        self.target == other.target && self.challenge == other.challenge
    }
}

/// Those that tell our links from others. The rest of a race's keys are too common for that.
fn our_keys() -> impl Iterator<Item = &'static str> {
    Key::ALL.into_iter().map(Key::name).chain([GAME, LEVEL, CHECK, SENDER[0], SENDER[1], ANSWERED[0]])
}

pub fn our_key(name: &str) -> Option<&'static str> {
    our_keys().find(|key| key.eq_ignore_ascii_case(name))
}

/// Undoes what pages and forwarding addresses do to a link's own `=` and `&`, and leaves its seed's escapes.
pub fn unescape(fragment: &str) -> String {
    let mut text = fragment.to_owned();
    for _ in 0..MOST_ESCAPINGS {
        text =
            Vec::from_iter(text.split('&').map(|pair| pair.strip_prefix("amp;").unwrap_or(pair))).join("&");
        let (first, rest) = text.find('&').and_then(|at| text.split_at_checked(at)).unwrap_or((&text, ""));
        if !first.contains(['=', '＝']) || options::pairs(first).nth(1).is_some() {
            text = characters::percent_decoded(first)
                .map(|(character, _)| character)
                .chain(rest.chars())
                .collect();
        }
    }
    text
}

/// A fragment's keys and values, up to its end mark.
pub struct Pairs {
    pairs: Vec<(String, String)>,
    pub has_end: bool,
}

impl Pairs {
    pub fn new(fragment: &str) -> Self {
        let mut pairs = Vec::new();
        for (name, value) in options::pairs(&unescape(fragment)) {
            let name = characters::without_breaks(&name);
            if name.starts_with(END) {
                return Self { pairs, has_end: true };
            }
            pairs.push((our_key(&name).map_or(name, str::to_owned), value));
        }
        Self { pairs, has_end: false }
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.pairs.iter().rfind(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.pairs.iter().map(|(name, _)| name.as_str())
    }

    /// In any other place than the first, `check` is some other program's key, unless it has our form and follows a level.
    pub fn check(&self) -> Option<&str> {
        let first = self.pairs.first().filter(|(name, _)| name == CHECK).map(|(_, value)| value.as_str());
        first.or(self.get(LEVEL).and(self.get(CHECK)).filter(|check| check.len() == CHECK_DIGITS))
    }

    /// Whether it has a check, which is not that of this text.
    fn fails_check(&self, text: &str) -> bool {
        self.check().is_some_and(|given| !given.eq_ignore_ascii_case(&check(text)))
    }

    /// With a check to judge the result, it is safe to leave out what looks like a line's break.
    fn open(&self) -> Result<Link> {
        if self.check().is_none() {
            return self.link();
        }
        let pairs = self.pairs.iter().map(|(name, value)| {
            let is_name = options::NAMES.contains(&name.as_str());
            (name.clone(), if is_name { value.clone() } else { characters::without_breaks(value) })
        });
        Self { pairs: pairs.collect(), has_end: self.has_end }.link().or_else(|_| self.link())
    }

    fn link(&self) -> Result<Link> {
        if let Some(record) = self.get(GAME) {
            return Ok(Link::to(Target::Record(record::read(record)?)));
        }
        if self.check().is_some() && !self.has_end {
            return Err(ErrorKind::LinkCutShort.error());
        }
        match self.get(LEVEL) {
            Some(id) => self.level_link(id),
            None => self.setup_link(),
        }
    }

    fn level_link(&self, text: &str) -> Result<Link> {
        // With no end mark, the sentence that it stands in may go on.
        let ends_id = |c: &char| !self.has_end && (!c.is_ascii() || b".,;:!?)]*\"'".contains(&(*c as u8)));
        let id: String = characters::without_breaks(text).chars().take_while(|c| !ends_id(c)).collect();
        if self.fails_check(&level_text(&id)) {
            return Err(ErrorKind::LinkChanged.error());
        }
        self.with_sides(Link::to(Target::Level(id)), true)
    }

    /// Adds the challenge, with its moves if they can be read, and the side that it answers.
    fn with_sides(&self, mut link: Link, is_battle: bool) -> Result<Link> {
        let get = |key: &str| self.get(key);
        let Some(mut challenge) = Challenge::read(SENDER, &get, is_battle)? else { return Ok(link) };
        link.warnings.extend(self.get(MOVES).and_then(|text| challenge.read_moves(text).err()));
        link.answers = Challenge::read(ANSWERED, &get, is_battle).unwrap_or_default();
        Ok(Link { challenge: Some(challenge), ..link })
    }

    fn setup_link(&self) -> Result<Link> {
        let (mut values, mut unknown) = (Values::default(), Vec::new());
        for (name, value) in &self.pairs {
            match Key::from_word(name) {
                Some(key) => values.add(key, value.clone())?,
                None if our_key(name).is_none()
                    && ![&SENDER[..], &ANSWERED, &[MOVES]].concat().contains(&name.as_str()) =>
                {
                    unknown.push(name)
                }
                None => {}
            }
        }
        let mut setup = values.setup()?;
        let (is_checked, is_changed) = (self.check().is_some(), self.fails_check(&setup.text()));
        // No program names a key so. It is what is left of one of ours, and to pass over it would deal other tiles.
        let is_mangled = |name: &str| {
            name.contains(|c: char| c.is_ascii_punctuation() && !matches!(c, '_' | '-' | '.' | '[' | ']'))
        };
        if let Some(name) = unknown.iter().find(|name| is_mangled(name)) {
            return Err(unclear(name));
        }
        // A newer release's option would fail the check too, and is the likelier cause.
        if let Some(name) = unknown.first().filter(|_| values.is_empty() || is_changed) {
            Key::named(name)?;
        }
        if is_changed {
            return Err(ErrorKind::LinkChanged.error());
        }
        if let Some(text) = self.get(SENDER[0]).filter(|_| setup.seed.is_none() && setup.rules().spawn()) {
            return Err(ErrorKind::BadChallenge.error().quote("found", text));
        }
        let broken_daily = setup.seed.as_deref().filter(|seed| !is_checked && is_broken_daily(seed));
        let doubt = broken_daily.map(|seed| ErrorKind::LinkDoubtful.error().quote("found", seed));
        // The page puts its random battles on ground.
        if setup.is_random_deal() && setup.rules().has_enemies() && values.get(Key::Ground).is_none() {
            values.add(Key::Ground, true.word().to_owned())?;
            setup = values.setup()?;
        }
        let link = Link {
            warnings: unknown.iter().filter_map(|name| slip(name)).chain(doubt).collect(),
            leaves_escort_open: setup.is_random_deal() && values.get(Key::Escort).is_none(),
            ..Link::to(Target::Setup(setup.clone()))
        };
        let mut link = self.with_sides(link, setup.rules().has_enemies())?;
        link.check_moves(&setup.into());
        Ok(link)
    }
}

impl Link {
    pub fn parse(fragment: &str) -> Result<Self> {
        let pairs = Pairs::new(fragment);
        if pairs.get(GAME).is_none() {
            options::check_length(fragment)?;
        }
        Ok(Self { fragment: fragment.to_owned(), ..pairs.open()? })
    }

    /// Leaves out the challenge's moves, with a warning, unless they give its figure from this start.
    pub(crate) fn check_moves(&mut self, start: &Start) {
        self.warnings
            .extend(self.challenge.as_mut().and_then(|challenge| challenge.check_moves(start).err()));
    }

    fn to(target: Target) -> Self {
        let (fragment, warnings) = (String::new(), Vec::new());
        Self { fragment, target, challenge: None, answers: None, warnings, leaves_escort_open: false }
    }
}

/// The refusal of a link that could only be read by a guess.
pub fn unclear(near: &str) -> Error {
    ErrorKind::LinkUnclear.error().quote("found", near)
}

/// Links of releases 1.0 and 1.1 have no check, but a daily's seed shows when it has lost a piece or gained a space.
pub fn is_broken_daily(seed: &str) -> bool {
    let joined = characters::without_breaks(seed);
    let date = joined.strip_prefix(daily::PREFIX).filter(|rest| rest.starts_with('2') || rest.is_empty());
    date.is_some_and(|date| joined != seed || Date::parse(date).is_none())
}

fn slip(name: &str) -> Option<Error> {
    let lower = name.to_ascii_lowercase();
    let meant = our_keys().find(|key| strsim::osa_distance(&lower, key) <= 1 + key.len() / 7)?;
    Some(ErrorKind::KeySlip.error().quote("found", name).with("key", meant))
}

/// It covers what deals the tiles, and not the figure to beat, which is taken on trust.
fn check(text: &str) -> String {
    format!("{:0CHECK_DIGITS$x}", checksum(text.as_bytes()) & 0xff_ffff)
}

/// The option text of a level.
pub fn level_text(id: &str) -> String {
    format!("{LEVEL}={id}")
}

/// The fragment that opens the tiles of an option text, as a challenge if it has a side, and as a reply if it has two.
pub fn to_tiles(text: &str, challenge: Option<&Challenge>, answers: Option<&Challenge>) -> String {
    let sender = challenge.map(|it| it.spell(SENDER)).unwrap_or_default();
    let answered = answers.map(|it| it.spell(ANSWERED)).unwrap_or_default();
    let moves = challenge.map(Challenge::spell_moves).unwrap_or_default();
    // The check comes first, so that no piece from a link's start can pass for a whole link.
    format!("{CHECK}={}&{text}{sender}{answered}{moves}&{END}", check(text))
}

/// The fragment that deals a game's tiles again.
pub fn to_start(setup: &Setup) -> String {
    to_tiles(&setup.text(), None, None)
}

/// The fragment that holds a whole game, up to its position. A record has its own length and check.
pub fn to_record(game: &Game) -> Result<String> {
    Ok(format!("{GAME}={}&{END}", game.export()?))
}

impl Game {
    /// The link's fragment that deals these tiles again, as a challenge if there is a figure to beat.
    #[doc(hidden)]
    pub fn start_link(&self, beat: Option<u64>) -> String {
        to_tiles(&self.options(), beat.map(|_| Challenge { beat, ..Challenge::default() }).as_ref(), None)
    }
}
