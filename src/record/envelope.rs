//! The text form of every stored or exported value: `flag2048.KIND.VERSION.BASE64`.
//!
//! It survives links, mail and chat programs, and tells when it has not.

use super::bytes::{Reader, Writer, damaged};
use crate::error::{ErrorKind, Result};
use crate::scanner::Scanner;
use crate::typed;

pub(crate) const MARK: &str = "flag2048.";
const VERSION: u64 = 1;
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The CRC-32 of zip and PNG, four bits at a time.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    const TABLE: [u32; 16] = {
        let mut table = [0; 16];
        let mut step = 0;
        while step < 64 {
            let crc = if step % 4 == 0 { step as u32 / 4 } else { table[step / 4] };
            table[step / 4] = crc >> 1 ^ ((crc & 1) * 0xedb8_8320);
            step += 1;
        }
        table
    };
    let half = |crc: u32| crc >> 4 ^ TABLE[crc as usize % 16];
    !bytes.iter().fold(!0, |crc, &byte| half(half(crc ^ u32::from(byte))))
}

pub(crate) fn seal(kind: &str, contents: &[u8]) -> String {
    let mut frame = Writer::default();
    frame.count(contents.len());
    frame.0.extend_from_slice(contents);
    frame.0.extend_from_slice(&checksum(contents).to_le_bytes());

    let mut text = format!("{MARK}{kind}.{VERSION}.");
    let (mut bits, mut held) = (0usize, 0);
    for &byte in &frame.0 {
        (bits, held) = (bits << 8 | usize::from(byte), held + 8);
        while held >= 6 {
            held -= 6;
            text.push(DIGITS[bits >> held & 63].into());
        }
    }
    if held > 0 {
        text.push(DIGITS[bits << (6 - held) & 63].into());
    }
    text
}

/// The contents of a sealed text of this kind.
pub(crate) fn open(kind: &str, text: &str) -> Result<Vec<u8>> {
    let mut scanner = Scanner::new(text);
    let cut_short = |missing| {
        let found = Scanner::new(text).count();
        ErrorKind::CutShort.error().number("found", found).number("missing", missing)
    };
    let has_kind = scanner.eat(MARK) && scanner.eat(kind) && scanner.eat(".");
    match typed::number(&scanner.word(|c| c.is_ascii_digit())) {
        Some(version) if has_kind && version > VERSION => {
            return Err(ErrorKind::NewerFormat.error().with("version", &version.to_string()));
        }
        Some(VERSION) if has_kind && scanner.eat(".") => {}
        _ if Scanner::new(text).count() < MARK.len() + kind.len() + ".1.".len() => return Err(cut_short(1)),
        _ => return damaged(),
    }

    let frame = decode(&mut scanner)?;
    let mut reader = Reader(&frame);
    let length = reader.count().map_err(|error| if frame.len() < 4 { cut_short(1) } else { error })?;
    match reader.0.split_last_chunk() {
        _ if reader.0.len() < length + 4 => Err(cut_short((length + 4 - reader.0.len()) * 4 / 3)),
        Some((contents, sum)) if contents.len() == length && *sum == checksum(contents).to_le_bytes() => {
            Ok(contents.to_vec())
        }
        _ => damaged(),
    }
}

/// The rest of the text, as base64 for links.
fn decode(scanner: &mut Scanner) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let (mut bits, mut held) = (0u32, 0);
    while let Some(c) = scanner.next() {
        let digit = match c {
            'A'..='Z' => c as u32 - 'A' as u32,
            'a'..='z' => c as u32 - 'a' as u32 + 26,
            '0'..='9' => c as u32 - '0' as u32 + 52,
            '-' => 62,
            '_' => 63,
            _ => return Err(scanner.error(ErrorKind::BadCharacter).quote("found", &c.to_string())),
        };
        (bits, held) = (bits << 6 | digit, held + 6);
        if held >= 8 {
            held -= 8;
            bytes.push((bits >> held) as u8);
        }
    }
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_checksum_is_the_standard_one() {
        assert_eq!(super::checksum(b"123456789"), 0xcbf4_3926);
    }
}
