//! Which of two copies of a game came from the other, with no clock.
//!
//! A *sitting* is one tab's unbroken hold on a game, and has a random name. A copy lists the sittings
//! that made it, each with a counter of its changes.

use crate::engine::dice;
use crate::error::Result;
use crate::format::envelope::checksum;

/// Older sittings are forgotten. A copy from one of those is then judged by its moves.
const MOST_SITTINGS: usize = 16;

/// Each sitting's name and counter, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lineage(Vec<[u64; 2]>);

pub(crate) fn new_sitting() -> Result<u32> {
    Ok(checksum(dice::random_name()?.as_bytes()))
}

impl Lineage {
    pub fn from_numbers(numbers: &[u64]) -> Self {
        Self(
            numbers
                .as_chunks()
                .0
                .iter()
                .map(|&[name, changes]| [name, changes.min(u32::MAX.into())])
                .collect(),
        )
    }

    pub fn numbers(&self) -> &[u64] {
        self.0.as_flattened()
    }

    pub fn latest_sitting(&self) -> u64 {
        self.0.last().map_or(0, |&[name, _]| name)
    }

    pub fn count_change(&mut self, sitting: u32) {
        match self.0.last_mut() {
            Some([name, changes]) if *name == u64::from(sitting) => *changes += 1,
            _ => self.0.push([sitting.into(), 1]),
        }
        if self.0.len() > MOST_SITTINGS {
            self.0.remove(0);
        }
    }

    /// Whether this copy is the other, or was made from it.
    pub fn includes(&self, other: &Self) -> bool {
        let has =
            |&[name, changes]: &[u64; 2]| self.0.iter().any(|ours| ours[0] == name && ours[1] >= changes);
        other.0.last().is_none_or(has)
    }
}
