//! The text form of every stored or exported value: `flag2048.KIND.VERSION.BASE64`.
//!
//! It survives links, mail and chat programs, and tells when it has not.

use super::bytes::{Reader, Version, Writer, damaged};
use super::scanner::Scanner;
use super::typed;
use crate::error::{ErrorKind, Result};
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

pub const MARK: &str = "flag2048.";

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

/// The text for a value, in the lowest version that holds it.
pub fn encode(kind: &str, contents: &Writer) -> String {
    let mut frame = Writer::default();
    frame.count(contents.as_bytes().len());
    frame.bytes(contents.as_bytes());
    frame.bytes(&checksum(contents.as_bytes()).to_le_bytes());
    format!(
        "{MARK}{kind}.{}.{}",
        contents.version() as u64,
        Base64UrlUnpadded::encode_string(frame.as_bytes())
    )
}

/// A value's bytes, and the version that they were written in.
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
    let mut scanner = Scanner::new(text);
    let cut_short = |missing| {
        let found = Scanner::new(text).count();
        ErrorKind::CutShort.error().number("found", found).number("missing", missing)
    };
    let has_kind = scanner.eat(MARK) && scanner.eat(kind) && scanner.eat(".");
    let number = typed::number(&scanner.word(|c| c.is_ascii_digit())).filter(|_| has_kind);
    let version = match (number, number.and_then(Version::numbered)) {
        (_, Some(version)) if scanner.eat(".") => version,
        (Some(newer @ 1..), None) => {
            return Err(ErrorKind::NewerFormat.error().with("version", &newer.to_string()));
        }
        _ if Scanner::new(text).count() < MARK.len() + kind.len() + ".1.".len() => return Err(cut_short(1)),
        _ => return damaged(),
    };

    let frame = decode_base64(scanner)?;
    let mut reader = Reader::new(&frame, version);
    let length = reader.count().map_err(|error| if frame.len() < 4 { cut_short(1) } else { error })?;
    let rest = reader.rest();
    match rest.split_last_chunk() {
        _ if rest.len() < length + 4 => Err(cut_short((length + 4 - rest.len()) * 4 / 3)),
        Some((bytes, sum)) if bytes.len() == length && *sum == checksum(bytes).to_le_bytes() => {
            Ok(Decoded { version, bytes: bytes.to_vec() })
        }
        _ => damaged(),
    }
}

fn decode_base64(mut scanner: Scanner) -> Result<Vec<u8>> {
    let mut digits = Vec::new();
    let is_digit = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    while let Some(c) = scanner.next() {
        if !is_digit(c) {
            return Err(scanner.error(ErrorKind::BadCharacter).quote("found", &c.to_string()));
        }
        digits.push(c as u8);
        digits.extend_from_slice(scanner.run(is_digit).as_bytes());
    }
    // A text that is cut short may end on any digit, so the last group is filled up with zeros.
    let length = digits.len() * 3 / 4;
    digits.resize(digits.len().next_multiple_of(4), b'A');
    Base64UrlUnpadded::decode_in_place(&mut digits).or_else(|_| damaged())?;
    digits.truncate(length);
    Ok(digits)
}
