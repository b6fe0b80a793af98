//! The four moves.

use super::named::named;
use crate::error::{Error, ErrorKind};
use std::str::FromStr;

named! {
    /// The side that tiles slide toward. Records number them in this order.
    pub enum Direction {
        /// Toward the first row.
        Up = "up",
        /// Toward the last row.
        Down = "down",
        /// Toward the first column.
        Left = "left",
        /// Toward the last column.
        Right = "right",
    }
}

impl Direction {
    /// The direction numbered by the two lowest bits.
    pub(crate) fn from_bits(bits: u8) -> Self {
        Self::ALL[usize::from(bits & 3)]
    }
}

impl FromStr for Direction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let named = Self::ALL.into_iter().find(|d| d.name() == text);
        named.ok_or_else(|| ErrorKind::BadDirection.error().quote("found", text))
    }
}
