//! Achievements: values that only grow, and outlast the games that set them.

use super::value::Value;

/// Merging two gives the same in any order and however often, so tabs, the archive, backups and old
/// games can all be entered freely.
pub(crate) trait Achievement: Value + Clone + PartialEq {
    /// The one of the same name with nothing in it.
    fn blank(&self) -> Self;
    fn merge(&mut self, other: &Self);
}
