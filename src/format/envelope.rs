//! The text form of every stored or exported value: `flag2048.KIND.VERSION.BASE64`.
//!
//! It survives links, mail and chat programs, and tells when it has not. It holds its own length, so
//! whatever follows it does no harm.

use super::bytes::{Reader, Version, Writer, damaged};
use super::characters;
use super::scanner::Scanner;
use crate::error::{Error, ErrorKind, Result};
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub const MARK: &str = "flag2048.";
const LONGEST_HEADING: usize = "flag2048.backup.1.".len();

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

/// The text for a value.
pub fn encode(kind: &str, contents: &Writer) -> String {
    let mut frame = Writer::default();
    frame.count(contents.as_bytes().len());
    frame.bytes(contents.as_bytes());
    frame.bytes(&checksum(contents.as_bytes()).to_le_bytes());
    format!("{MARK}{kind}.{}.{}", Version::LATEST as u64, Base64UrlUnpadded::encode_string(frame.as_bytes()))
}

/// A value's bytes, and the version that they were written in.
#[derive(PartialEq)]
pub struct Decoded {
    pub version: Version,
    pub bytes: Vec<u8>,
}

impl Decoded {
    pub fn reader(&self) -> Reader<'_> {
        Reader::new(&self.bytes, self.version)
    }
}

/// Reads the text of a value of this kind, in any released version.
pub fn decode(kind: &str, text: &str) -> Result<Decoded> {
    decode_at(kind, Scanner::new(text))
}

/// Reads each value of this kind in a text, whatever words stand around them.
pub fn find<'a>(kind: &'a str, text: &'a str) -> impl Iterator<Item = Result<Decoded>> + 'a {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(move || {
        loop {
            scanner.run(|c| c.is_ascii_alphanumeric() && !c.eq_ignore_ascii_case(&'f'));
            let (start, mut ahead) = (scanner.clone(), scanner.clone());
            scanner.next()?;
            if eat_kind(&mut ahead, kind) && ahead.next().is_some_and(|c| c.is_ascii_digit()) {
                scanner = ahead;
                return Some(decode_at(kind, start));
            }
        }
    })
}

/// What is wrong with a text that has our mark, but no kind and version after it.
pub(super) fn bad_heading(start: Scanner) -> Error {
    match start.take(LONGEST_HEADING).count() {
        LONGEST_HEADING => ErrorKind::Damaged.error(),
        found => cut_short(found, 1),
    }
}

fn cut_short(found: usize, missing: usize) -> Error {
    ErrorKind::CutShort.error().number("found", found).number("missing", missing)
}

fn eat_kind(scanner: &mut Scanner, kind: &str) -> bool {
    scanner.eat(MARK) && scanner.eat(kind) && scanner.eat(".")
}

fn decode_at(kind: &str, start: Scanner) -> Result<Decoded> {
    let mut scanner = start.clone();
    let heading = MARK.len() + kind.len() + ".1.".len();
    let has_kind = eat_kind(&mut scanner, kind);
    let number = characters::number(&scanner.word(|c| c.is_ascii_digit())).filter(|_| has_kind);
    let version = match (number, number.and_then(Version::numbered)) {
        (_, Some(version)) if scanner.eat(".") => version,
        (Some(newer @ 1..), None) => {
            return Err(ErrorKind::NewerFormat.error().with("version", &newer.to_string()));
        }
        _ => return Err(bad_heading(start)),
    };

    let (digits, stop) = take_digits(&mut scanner);
    let found = digits.len();
    let frame = decode_base64(digits)?;
    let mut reader = Reader::new(&frame, version);
    let length =
        reader.count().or_else(|error| if frame.len() < 4 { Ok(frame.len()) } else { Err(error) })?;
    let Some((bytes, sum)) = reader.rest().get(..length + 4).and_then(<[u8]>::split_last_chunk) else {
        let missing = (length + 4 - reader.rest().len()) * 4 / 3;
        // If enough follows the stop, it is a stray in the middle and not the start of a signature.
        return Err(match stop {
            Some(stray) if scanner.clone().count() + 1 >= missing => {
                scanner.error(ErrorKind::BadCharacter).quote("found", &stray.to_string())
            }
            _ => cut_short(heading + found, missing),
        });
    };
    if *sum == checksum(bytes).to_le_bytes() {
        Ok(Decoded { version, bytes: bytes.to_vec() })
    } else {
        damaged()
    }
}

/// The base64 digits that come next, and the character that stops them.
fn take_digits(scanner: &mut Scanner) -> (Vec<u8>, Option<char>) {
    let mut digits = Vec::new();
    let is_digit = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    loop {
        digits.extend_from_slice(scanner.run(is_digit).as_bytes());
        match scanner.next() {
            Some(c) if is_digit(c) => digits.push(c as u8),
            // Markdown escapes `_` and `-`.
            Some('\\') => {}
            stop => return (digits, stop),
        }
    }
}

fn decode_base64(mut digits: Vec<u8>) -> Result<Vec<u8>> {
    // A text that is cut short may end on any digit, so the last group is filled up with zeros.
    let length = digits.len() * 3 / 4;
    digits.resize(digits.len().next_multiple_of(4), b'A');
    Base64UrlUnpadded::decode_in_place(&mut digits).or_else(|_| damaged())?;
    digits.truncate(length);
    Ok(digits)
}
