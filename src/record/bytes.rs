//! The fields that every stored or exported value is made of.

use crate::direction::Direction;
use crate::error::{ErrorKind, Result};

/// Builds a value's bytes.
#[derive(Default)]
pub(crate) struct Writer(pub Vec<u8>);

impl Writer {
    /// Seven bits a byte, lowest first; the high bit says that more follow.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        self.0.extend_from_slice(text.as_bytes());
    }

    /// A count, then four moves a byte, the first in the lowest bits.
    pub fn moves(&mut self, moves: &[Direction]) {
        self.count(moves.len());
        for four in moves.chunks(4) {
            self.0.push(four.iter().rev().fold(0, |byte, &direction| byte << 2 | direction as u8));
        }
    }
}

/// Reads what a [`Writer`] wrote. A count is checked against the bytes left before it is used.
pub(crate) struct Reader<'a>(pub &'a [u8]);

pub(crate) fn damaged<T>() -> Result<T> {
    Err(ErrorKind::Damaged.error())
}

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).map_or_else(damaged, Ok)
    }

    /// A number below 2^53, so that JavaScript holds it exactly.
    pub fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        for place in 0..8 {
            let byte = self.bytes(1)?[0];
            number |= u64::from(byte & 0x7f) << (7 * place);
            if byte < 0x80 && number < 1 << 53 {
                return Ok(number);
            }
        }
        damaged()
    }

    /// A number below 2^30, so that sums and doubles of it fit in wasm's `usize`.
    pub fn count(&mut self) -> Result<usize> {
        match self.number()? {
            count @ ..0x4000_0000 => Ok(count as usize),
            _ => damaged(),
        }
    }

    /// One of `choices`, by its place among them.
    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Result<T> {
        choices.get(self.count()?).copied().map_or_else(damaged, Ok)
    }

    pub fn yes_or_no(&mut self) -> Result<bool> {
        self.choice(&[false, true])
    }

    pub fn text(&mut self) -> Result<&'a str> {
        let length = self.count()?;
        str::from_utf8(self.bytes(length)?).or_else(|_| damaged())
    }

    /// The moves of a file, which has a limit on their number.
    pub fn limited_moves(&mut self) -> Result<Vec<Direction>> {
        super::check_length(Reader(self.0).count()?)?;
        self.moves()
    }

    pub fn moves(&mut self) -> Result<Vec<Direction>> {
        let count = self.count()?;
        let packed = self.bytes(count.div_ceil(4))?;
        Ok((0..count).map(|index| Direction::from_bits(packed[index / 4] >> (index % 4 * 2))).collect())
    }

    pub fn finish(&self) -> Result<()> {
        if self.0.is_empty() { Ok(()) } else { damaged() }
    }
}
