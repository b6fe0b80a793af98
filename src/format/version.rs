//! The versions of our formats, and which of them a game needs.

use super::keys::Key;
use crate::engine::mode::Mode;
use crate::engine::rules::{Merge, Reinforce};
use crate::engine::setup::Setup;

/// Every version is read, and a value is written in the lowest that holds it. So an older release
/// still opens what it can, and calls the rest newer, not damaged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    #[default]
    One = 1,
    /// Adds the options `escort` and `countdown`, the career tile and days.
    Two = 2,
    /// Adds whole saved games, and battles.
    Three = 3,
}

impl Version {
    pub fn numbered(number: u64) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|&version| version as u64 == number)
    }

    /// The lowest that can spell a setup. A new key or word does not compile until it has a version here.
    pub fn needed_by(setup: &Setup) -> Self {
        let rules = setup.rules();
        let two_if = |is_used| if is_used { Self::Two } else { Self::One };
        let needed_for = |key| match key {
            Key::Mode => match rules.mode {
                Mode::Flag | Mode::Siege | Mode::Classic => Self::One,
                Mode::Battle => Self::Three,
            },
            Key::Reinforce => match rules.reinforce {
                Reinforce::None | Reinforce::Steady | Reinforce::Rising => Self::One,
            },
            Key::Merge => match rules.merge {
                Merge::Equal | Merge::Never => Self::One,
            },
            Key::Size | Key::Fours | Key::Guard | Key::Seed | Key::Board => Self::One,
            // Only a battle has these.
            Key::Goal | Key::Spawn | Key::Elapsed => Self::One,
            Key::Escort => two_if(rules.escort),
            Key::Countdown => two_if(setup.short_countdown().is_some()),
        };
        Key::ALL.into_iter().map(needed_for).max().unwrap_or_default()
    }
}
