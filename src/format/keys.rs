//! The keys of the option text, and the words that they take.

use crate::engine::mode::Mode;
use crate::engine::named::named;
use crate::engine::rules::{Merge, Reinforce};
use crate::error::{Error, ErrorKind, Result};

named! {
    /// A key of the option text.
    pub enum Key {
        Mode = "mode",
        Size = "size",
        Fours = "fours",
        Guard = "guard",
        Reinforce = "reinforce",
        Merge = "merge",
        Escort = "escort",
        Seed = "seed",
        Board = "board",
        Countdown = "countdown",
        Goal = "goal",
        Spawn = "spawn",
        Elapsed = "elapsed",
        Ground = "ground",
        Prisoners = "prisoners",
        NextEnemy = "next-enemy",
        Queue = "queue",
    }
}

impl Key {
    /// What it takes, for messages.
    fn takes(self) -> String {
        let takes = match self {
            Self::Mode => {
                let [others @ .., last] = Mode::ALL.map(Mode::name);
                return format!("{} or {last}", others.join(", "));
            }
            Self::Size => "ROWSxCOLUMNS from 2x2 to 8x8, or one number for both",
            Self::Fours => "10 or 50",
            Self::Guard | Self::Escort | Self::Spawn | Self::Ground | Self::Prisoners => "on or off",
            Self::Reinforce => "none, steady or rising",
            Self::Merge => "equal or never",
            Self::Seed => "any text of 1 to 64 characters",
            Self::Board => "rows joined by “/” and cells by “,”",
            Self::Countdown => "1, 2 or 3",
            Self::Goal => "a power of two from 32 to 1024",
            Self::Elapsed => "a whole number of moves",
            Self::NextEnemy => "a power of two from 2 to 2^40",
            Self::Queue => "up to 64 powers of two, joined by “,”",
        };
        takes.to_owned()
    }

    pub fn named(name: &str) -> Result<Self> {
        Self::from_word(name).ok_or_else(|| {
            ErrorKind::UnknownKey
                .error()
                .quote("key", name)
                .with("keys", &Self::ALL.map(Self::name).join(", "))
        })
    }

    pub fn error(self, kind: ErrorKind) -> Error {
        let error = kind.error().with("key", self.word()).with("takes", &self.takes());
        // So that no translation has to list them.
        if self == Self::Mode { error.with("modes", &Mode::ALL.map(Mode::name).join(", ")) } else { error }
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
pub trait Word: Copy + 'static {
    const VALUES: &[Self];

    fn word(self) -> &'static str;

    fn from_word(text: &str) -> Option<Self> {
        Self::VALUES.iter().copied().find(|value| value.word().eq_ignore_ascii_case(text))
    }
}

macro_rules! spelt_by_name {
    ($($named:ty),+) => {$(
        impl Word for $named {
            const VALUES: &[Self] = &Self::ALL;

            fn word(self) -> &'static str {
                self.name()
            }
        }
    )+};
}

spelt_by_name!(Key, Mode, Reinforce, Merge);

impl Word for bool {
    const VALUES: &[Self] = &[true, false];

    fn word(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}

/// The chance of a 4, in percent.
impl Word for u32 {
    const VALUES: &[Self] = &[10, 50];

    fn word(self) -> &'static str {
        if self == 50 { "50" } else { "10" }
    }
}

/// A dealt battle's goal, as a power of two. No other goal has a word.
impl Word for u8 {
    const VALUES: &[Self] = &[5, 6, 7, 8, 9, 10];

    fn word(self) -> &'static str {
        ["32", "64", "128", "256", "512", "1024"].get(usize::from(self.wrapping_sub(5))).unwrap_or(&"")
    }
}
