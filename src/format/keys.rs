//! The keys of the option text, and the words that they take.

use crate::engine::rules::{Merge, Mode, Reinforce};
use crate::error::{Error, ErrorKind, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Mode,
    Size,
    Fours,
    Guard,
    Reinforce,
    Merge,
    Escort,
    Goal,
    Spawn,
    Seed,
    Board,
    Countdown,
    Elapsed,
}

impl Key {
    /// What it takes, for messages.
    fn takes(self) -> &'static str {
        match self {
            Self::Mode => "flag, siege, classic or battle",
            Self::Size => "ROWSxCOLUMNS from 2x2 to 8x8, or one number for both",
            Self::Fours => "10 or 50",
            Self::Guard | Self::Escort | Self::Spawn => "on or off",
            Self::Reinforce => "none, steady or rising",
            Self::Merge => "equal or never",
            Self::Seed => "any text of 1 to 64 characters",
            Self::Board => "rows joined by “/” and cells by “,”",
            Self::Countdown => "1, 2 or 3",
            Self::Goal => "a power of two from 32 to 1024",
            Self::Elapsed => "a whole number of moves",
        }
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::from_word(name).ok_or_else(|| {
            let keys: Vec<_> = Self::WORDS.iter().map(|(word, _)| *word).collect();
            ErrorKind::UnknownKey.error().quote("key", name).with("keys", &keys.join(", "))
        })
    }

    pub fn error(self, kind: ErrorKind) -> Error {
        kind.error().with("key", self.word()).with("takes", self.takes())
    }

    pub fn refuse(self, found: &str) -> Error {
        self.error(ErrorKind::BadValue).quote("found", found)
    }

    /// Reads the value of a key that takes one of a few words.
    pub fn choose<T: Word>(self, text: &str) -> Result<T> {
        T::from_word(text).ok_or_else(|| self.refuse(text))
    }
}

/// A value that option text spells as one of a few words.
pub trait Word: Copy + PartialEq + 'static {
    const WORDS: &[(&str, Self)];

    fn word(self) -> &'static str {
        Self::WORDS.iter().find(|(_, value)| *value == self).map_or("", |(word, _)| word)
    }

    fn from_word(text: &str) -> Option<Self> {
        Self::WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text)).map(|(_, value)| *value)
    }
}

impl Word for Key {
    const WORDS: &[(&str, Self)] = &[
        ("mode", Self::Mode),
        ("size", Self::Size),
        ("fours", Self::Fours),
        ("guard", Self::Guard),
        ("reinforce", Self::Reinforce),
        ("merge", Self::Merge),
        ("escort", Self::Escort),
        ("seed", Self::Seed),
        ("board", Self::Board),
        ("countdown", Self::Countdown),
        ("goal", Self::Goal),
        ("spawn", Self::Spawn),
        ("elapsed", Self::Elapsed),
    ];
}

impl Word for Mode {
    const WORDS: &[(&str, Self)] =
        &[("flag", Self::Flag), ("siege", Self::Siege), ("classic", Self::Classic), ("battle", Self::Battle)];
}

impl Word for Reinforce {
    const WORDS: &[(&str, Self)] =
        &[("none", Self::None), ("steady", Self::Steady), ("rising", Self::Rising)];
}

impl Word for Merge {
    const WORDS: &[(&str, Self)] = &[("equal", Self::Equal), ("never", Self::Never)];
}

impl Word for bool {
    const WORDS: &[(&str, Self)] = &[("on", true), ("off", false)];
}

/// The chance of a 4, in percent.
impl Word for u32 {
    const WORDS: &[(&str, Self)] = &[("10", 10), ("50", 50)];
}

/// A dealt battle's goal, as a power of two.
impl Word for u8 {
    const WORDS: &[(&str, Self)] = &[("32", 5), ("64", 6), ("128", 7), ("256", 8), ("512", 9), ("1024", 10)];
}
