//! From a file's bytes to its text, however it was saved.

use super::typed;
use crate::error::{ErrorKind, Result};

const LARGEST_FILE: usize = 16 << 20;
/// No game gives up its moves, so a backup can outgrow any other file.
const LARGEST_BACKUP: usize = 128 << 20;

pub(crate) fn decode(file: &[u8]) -> Result<String> {
    let is_backup = || characters(&file[..file.len().min(256)]).contains("flag2048.backup.");
    if file.len() > LARGEST_BACKUP || (file.len() > LARGEST_FILE && !is_backup()) {
        return Err(ErrorKind::FileTooLarge.error());
    }
    let text = characters(file);
    // Text copied from a chat may come in a code fence, whose first line can name a language.
    let fenced = typed::trim(&text).strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    Ok(match fenced {
        Some(inside) => {
            inside.find('\n').and_then(|line_end| inside.get(line_end..)).unwrap_or(inside).to_owned()
        }
        None => text,
    })
}

/// No library reads UTF-32, or UTF-16 with no byte-order mark, and release 1.0 promised both.
fn characters(file: &[u8]) -> String {
    // Every format starts with an ASCII character, so a zero byte gives away a wide encoding that
    // has no byte-order mark. No format uses a character past U+FFFF, so surrogates need no care.
    let (file, width, big_endian) = match file {
        [0xff, 0xfe, 0, 0, ..] | [_, 0, 0, 0, ..] => (file, 4, false),
        [0, 0, ..] => (file, 4, true),
        [0xff, 0xfe, ..] | [_, 0, ..] => (file, 2, false),
        [0xfe, 0xff, ..] | [0, ..] => (file, 2, true),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => return text.to_owned(),
            Err(_) => (rest, 1, true),
        },
    };
    let mut text = String::new();
    for unit in file.chunks_exact(width) {
        let code = (0..width).fold(0, |code, index| {
            code << 8 | u32::from(unit[if big_endian { index } else { width - 1 - index }])
        });
        text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    text
}
