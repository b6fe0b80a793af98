//! The option text: `key=value` pairs joined by `&`, for `Game::new`, links and the settings.

use crate::board::{Board, Size};
use crate::error::{Error, ErrorKind, Result};
use crate::rules::{Merge, Mode, Reinforce, Rules};
use crate::typed;
use std::fmt::Write;

const LONGEST_TEXT: usize = 65_536;
const LONGEST_SEED: usize = 64;

/// One key of the option text.
struct Key {
    name: &'static str,
    /// What it takes, for messages.
    takes: &'static str,
    /// Its values, if it is a choice among words, in the order of the matching list below.
    words: &'static [&'static str],
}

const KEYS: [Key; 8] = [
    Key { name: "mode", takes: "flag, siege or classic", words: &["flag", "siege", "classic"] },
    Key { name: "size", takes: "ROWSxCOLUMNS from 2x2 to 8x8, or one number for both", words: &[] },
    Key { name: "fours", takes: "10 or 50", words: &["10", "50"] },
    Key { name: "guard", takes: "on or off", words: &["off", "on"] },
    Key { name: "reinforce", takes: "none, steady or rising", words: &["none", "steady", "rising"] },
    Key { name: "merge", takes: "equal or never", words: &["equal", "never"] },
    Key { name: "seed", takes: "any text of 1 to 64 characters", words: &[] },
    Key { name: "board", takes: "rows joined by “/” and cells by “,”", words: &[] },
];
const MODE: usize = 0;
const SIZE: usize = 1;
const FOURS: usize = 2;
const GUARD: usize = 3;
const REINFORCE: usize = 4;
const MERGE: usize = 5;
const SEED: usize = 6;
const BOARD: usize = 7;

const MODES: [Mode; 3] = [Mode::Flag, Mode::Siege, Mode::Classic];
const CHANCES_OF_FOUR: [u32; 2] = [10, 50];
const REINFORCEMENTS: [Reinforce; 3] = [Reinforce::None, Reinforce::Steady, Reinforce::Rising];
const MERGES: [Merge; 2] = [Merge::Equal, Merge::Never];

impl Key {
    fn error(&self, kind: ErrorKind) -> Error {
        kind.error().with("key", self.name).with("takes", self.takes)
    }

    fn refuse(&self, found: &str) -> Error {
        self.error(ErrorKind::BadValue).quote("found", found)
    }
}

/// The text given for each key.
struct Values([Option<String>; KEYS.len()]);

impl Values {
    fn read(text: &str) -> Result<Self> {
        let mut values = Self(Default::default());
        let mut rest = typed::trim(text);
        rest = rest.strip_prefix('#').unwrap_or(rest);
        while !rest.is_empty() {
            let (name, value) = take_pair(&mut rest);
            let (name, value) = (typed::trim(&name), typed::trim(&value));
            if name.is_empty() && value.is_empty() {
                continue;
            }
            let Some(key) = KEYS.iter().position(|key| key.name.eq_ignore_ascii_case(name)) else {
                let error = ErrorKind::UnknownKey.error().quote("key", name);
                let keys = "mode, size, fours, guard, reinforce, merge, seed, board";
                return Err(error.with("keys", keys));
            };
            if values.0[key].replace(value.to_owned()).is_some() {
                return Err(KEYS[key].error(ErrorKind::RepeatedKey));
            }
        }
        Ok(values)
    }

    /// Which of its words a key was given, if it was given.
    fn choice(&self, key: usize) -> Result<Option<usize>> {
        let Some(value) = &self.0[key] else { return Ok(None) };
        match KEYS[key].words.iter().position(|word| word.eq_ignore_ascii_case(value)) {
            None => Err(KEYS[key].refuse(value)),
            chosen => Ok(chosen),
        }
    }
}

/// Takes one key and its value off the text.
///
/// Some programs percent-encode a whole link, so `%3D` and `%26` act as `=` and `&`. The exception
/// is `%26` after a plain `seed=`, which is how a seed holds an `&`.
fn take_pair(text: &mut &str) -> (String, String) {
    let mut pair = [String::new(), String::new()];
    let (mut half, mut in_seed) = (0, false);
    while let Some((typed, encoded)) = typed::take_char(text) {
        let escaped = encoded && typed.is_ascii();
        match typed::half_width(typed) {
            '&' if !(escaped && in_seed) => break,
            '=' if half == 0 => {
                half = 1;
                in_seed = !escaped && typed::trim(&pair[0]).eq_ignore_ascii_case("seed");
            }
            c => pair[half].push(c),
        }
    }
    pair.into()
}

/// What an option text asks for. The board, if any, suits the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Options {
    pub rules: Rules,
    pub seed: Option<String>,
    pub board: Option<Board>,
}

impl Options {
    pub fn parse(text: &str) -> Result<Self> {
        if text.len() > LONGEST_TEXT {
            return Err(ErrorKind::OptionsTooLong.error().number("limit", LONGEST_TEXT));
        }
        let mut values = Values::read(text)?;
        let board = values.0[BOARD].as_deref().map(str::parse::<Board>).transpose()?;
        let rules = read_rules(&values, board.as_ref())?;
        let seed = values.0[SEED].take();
        match &seed {
            Some(seed) if seed.is_empty() || seed.chars().nth(LONGEST_SEED).is_some() => {
                Err(KEYS[SEED].refuse(seed))
            }
            _ => Self::new(rules, seed, board),
        }
    }

    pub fn new(rules: Rules, seed: Option<String>, board: Option<Board>) -> Result<Self> {
        let refusal = match &board {
            Some(board) if board.cells().iter().all(Option::is_none) => ErrorKind::BoardEmpty,
            Some(board) if rules.mode == Mode::Classic && board.has_flag() => ErrorKind::BoardHasFlag,
            Some(board) if rules.guard && !board.has_flag() => ErrorKind::BoardNeedsFlag,
            _ => return Ok(Self { rules, seed, board }),
        };
        Err(refusal.error())
    }

    /// The text that [`Options::parse`] reads back as these options. It is safe in a link.
    pub fn text(&self) -> String {
        let mut text = self.rules.text();
        if let Some(board) = &self.board {
            let _ = write!(text, "&board={board}");
        }
        if let Some(seed) = &self.seed {
            text.push_str("&seed=");
            typed::push_percent_encoded(&mut text, seed);
        }
        text
    }
}

fn read_rules(values: &Values, board: Option<&Board>) -> Result<Rules> {
    let mut size = board.map_or(Size::USUAL, Board::size);
    if let Some(text) = &values.0[SIZE] {
        let asked = Size::parse(text).ok_or_else(|| KEYS[SIZE].refuse(text))?;
        if board.is_some() && asked != size {
            let error = KEYS[SIZE].error(ErrorKind::SizeDiffers).quote("found", text);
            return Err(error.with("size", &size.to_string()));
        }
        size = asked;
    }
    let mode = match values.choice(MODE)? {
        Some(word) => MODES[word],
        None if board.is_some_and(|board| !board.has_flag()) => Mode::Classic,
        None => Mode::Flag,
    };
    let mut rules = Rules::of(mode, size);
    for key in [FOURS, GUARD, REINFORCE, MERGE] {
        let Some(word) = values.choice(key)? else { continue };
        match key {
            FOURS => rules.fours = CHANCES_OF_FOUR[word],
            _ if mode == Mode::Classic => return Err(KEYS[key].error(ErrorKind::NotInClassic)),
            GUARD => rules.guard = word == 1,
            REINFORCE => rules.reinforce = REINFORCEMENTS[word],
            _ => rules.merge = MERGES[word],
        }
    }
    Ok(rules)
}

impl Rules {
    /// The value of `mode`, `fours`, `guard`, `reinforce` and `merge`, as option text spells it.
    pub(crate) fn words(self) -> [&'static str; 5] {
        [
            KEYS[MODE].words[self.mode as usize],
            KEYS[FOURS].words[usize::from(self.fours == 50)],
            KEYS[GUARD].words[usize::from(self.guard)],
            KEYS[REINFORCE].words[self.reinforce as usize],
            KEYS[MERGE].words[self.merge as usize],
        ]
    }

    /// The option text for these rules: the mode, and whatever differs from the mode's own.
    pub fn text(self) -> String {
        let (words, usual) = (self.words(), Self::of(self.mode, self.size).words());
        let mut text = format!("mode={}", words[0]);
        if self.size != Size::USUAL {
            let _ = write!(text, "&size={}", self.size);
        }
        for (index, key) in [(1, FOURS), (2, GUARD), (3, REINFORCE), (4, MERGE)] {
            if words[index] != usual[index] {
                let _ = write!(text, "&{}={}", KEYS[key].name, words[index]);
            }
        }
        text
    }
}
