//! The fields that every stored or exported value is made of.

use crate::engine::board::Size;
use crate::engine::direction::Direction;
use crate::engine::rules::{Rules, Source};
use crate::engine::setup::Setup;
use crate::engine::tile::LARGEST_GIVEN;
use crate::error::{ErrorKind, Result};

/// The largest number that JavaScript holds exactly, and so the largest in any of our formats.
pub const LARGEST_NUMBER: u64 = (1 << 53) - 1;

/// The versions of our formats. All are read, and the latest is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One = 1,
    /// Adds the options `escort` and `countdown`, the career tile and days.
    Two = 2,
    /// Adds whole saved games, and battles.
    Three = 3,
    /// Keeps a level's attempt as a saved game, and adds what the player has practised.
    Four = 4,
}

impl Version {
    pub const LATEST: Self = Self::Four;

    pub fn numbered(number: u64) -> Option<Self> {
        [Self::One, Self::Two, Self::Three, Self::Four].into_iter().find(|&version| version as u64 == number)
    }
}

/// Lists of numbers, each under a tag. A reader passes over the tags that it does not know, so a
/// value can gain a field and keep its version.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(u64, Vec<u64>)>);

impl Fields {
    /// An empty list is left out.
    pub fn put(&mut self, tag: u64, numbers: &[u64]) {
        if !numbers.is_empty() {
            self.0.push((tag, numbers.to_vec()));
        }
    }

    /// A 0 is left out.
    pub fn put_number(&mut self, tag: u64, number: u64) {
        self.put(tag, (number > 0).then_some(number).as_slice());
    }

    pub fn take(&mut self, tag: u64) -> Vec<u64> {
        let place = self.0.iter().position(|field| field.0 == tag);
        place.map(|place| self.0.remove(place).1).unwrap_or_default()
    }

    pub fn take_number(&mut self, tag: u64) -> u64 {
        self.take(tag).first().copied().unwrap_or(0)
    }
}

/// Builds a value's bytes.
#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
}

impl Writer {
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn number(&mut self, number: u64) {
        self.bytes(unsigned_varint::encode::u64(number, &mut Default::default()));
    }

    pub fn numbers(&mut self, numbers: &[u64]) {
        numbers.iter().for_each(|&number| self.number(number));
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        self.bytes(text.as_bytes());
    }

    /// Whether there is a value, and then that value.
    pub fn optional<T>(&mut self, value: Option<T>, write: impl FnOnce(&mut Self, T)) {
        self.number(value.is_some().into());
        if let Some(value) = value {
            write(self, value);
        }
    }

    /// A count, then each item.
    pub fn list<T>(&mut self, items: &[T], write: impl Fn(&T, &mut Self)) {
        self.count(items.len());
        items.iter().for_each(|item| write(item, self));
    }

    pub fn setup(&mut self, setup: &Setup) {
        self.text(&setup.text());
    }

    pub fn rules(&mut self, rules: Rules) {
        self.setup(&Setup::dealt(rules.dealable(), None));
        if rules.has_enemies() {
            // Option text leaves these to a given battle's board.
            let (rows, columns) = (rules.size.rows() as u64, rules.size.columns() as u64);
            self.numbers(&[rules.source as u64, rows, columns, rules.goal.into(), rules.guard.into()]);
        }
    }

    pub fn fields(&mut self, fields: &Fields) {
        self.list(&fields.0, |(tag, numbers), out| {
            out.number(*tag);
            out.list(numbers, |&number, out| out.number(number));
        });
    }

    /// A count, then four moves a byte, the first in the lowest bits.
    pub fn moves(&mut self, moves: &[Direction]) {
        self.count(moves.len());
        let (fours, rest) = moves.as_chunks();
        self.bytes.extend(
            fours.iter().map(|&[a, b, c, d]| a as u8 | (b as u8) << 2 | (c as u8) << 4 | (d as u8) << 6),
        );
        if !rest.is_empty() {
            self.bytes.push(rest.iter().rev().fold(0, |byte, &direction| byte << 2 | direction as u8));
        }
    }
}

/// Reads what a [`Writer`] wrote. A count is checked against the bytes left before it is used.
#[derive(Clone)]
pub struct Reader<'a> {
    rest: &'a [u8],
    version: Version,
}

pub fn damaged<T>() -> Result<T> {
    Err(ErrorKind::Damaged.error())
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], version: Version) -> Self {
        Self { rest: bytes, version }
    }

    /// The version that the value was written in.
    pub fn version(&self) -> Version {
        self.version
    }

    /// The bytes that have not been read.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).map_or_else(damaged, Ok)
    }

    pub fn number(&mut self) -> Result<u64> {
        match unsigned_varint::decode::u64(self.rest) {
            Ok((number, rest)) if number <= LARGEST_NUMBER => {
                self.rest = rest;
                Ok(number)
            }
            _ => damaged(),
        }
    }

    /// A number below 2^30, so that sums and doubles of it fit in wasm's `usize`.
    pub fn count(&mut self) -> Result<usize> {
        match self.number()? {
            count if count < 1 << 30 => Ok(count as usize),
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

    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<Option<T>> {
        self.yes_or_no()?.then(|| read(self)).transpose()
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.count()? {
            items.push(read(self)?);
        }
        Ok(items)
    }

    pub fn setup(&mut self) -> Result<Setup> {
        Setup::parse(self.text()?)
    }

    pub fn rules(&mut self) -> Result<Rules> {
        let rules = self.setup()?.rules();
        if !rules.has_enemies() {
            return Ok(rules);
        }
        let source = self.choice(&[Source::Dealt, Source::Given, Source::Puzzle])?;
        let (size, goal, guard) = (Size::new(self.count()?, self.count()?), self.count()?, self.yes_or_no()?);
        match (source, size) {
            (Source::Dealt, _) => Ok(rules.dealable()),
            (_, Some(size)) if goal <= LARGEST_GIVEN.ilog2() as usize => Ok(Rules {
                size,
                goal: goal as u8,
                guard,
                escort: guard && source == Source::Given,
                source,
                ..rules
            }),
            _ => damaged(),
        }
    }

    pub fn moves(&mut self) -> Result<Vec<Direction>> {
        let count = self.count()?;
        let packed = self.bytes(count.div_ceil(4))?;
        Ok((0..count).map(|index| Direction::from_bits(packed[index / 4] >> (index % 4 * 2))).collect())
    }

    /// A value of format 1 or 2 ends before its fields.
    pub fn fields(&mut self) -> Result<Fields> {
        if self.rest.is_empty() {
            return Ok(Fields::default());
        }
        self.list(|reader| Ok((reader.number()?, reader.list(Reader::number)?))).map(Fields)
    }

    pub fn finish(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { damaged() }
    }
}
