//! Text as people type and paste it: stray spaces, full-width forms and percent-encoding.

/// White space, and the invisible marks that copying from a page or a file brings along.
pub(crate) fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}'
        | '\u{2060}' | '\u{3000}' | '\u{feff}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The ASCII character for a full-width one, as Chinese keyboards type it.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' => ' ',
        _ => c,
    }
}

/// A whole number in decimal digits.
pub(crate) fn number(text: &str) -> Option<u64> {
    let digits = trim(text);
    let mut value = 0u64;
    for c in digits.bytes() {
        // Stops short of overflow: no number that a game holds is this large.
        if !c.is_ascii_digit() || value > 1 << 53 {
            return None;
        }
        value = value * 10 + u64::from(c - b'0');
    }
    (!digits.is_empty()).then_some(value)
}

/// Takes the first character off `text`, and says whether it was percent-encoded. A `%` that
/// starts no valid encoding stands for itself.
pub(crate) fn take_char(text: &mut &str) -> Option<(char, bool)> {
    let mut bytes = [0; 4];
    for length in 1..=bytes.len() {
        let Some(&[b'%', high, low]) = text.as_bytes().get(length * 3 - 3..length * 3) else {
            break;
        };
        let digit = |byte: u8| char::from(byte).to_digit(16);
        let (Some(high), Some(low)) = (digit(high), digit(low)) else {
            break;
        };
        bytes[length - 1] = (high * 16 + low) as u8;
        if let Ok(decoded) = str::from_utf8(&bytes[..length]) {
            *text = text.get(length * 3..)?;
            return Some((decoded.chars().next()?, true));
        }
    }
    let mut chars = text.chars();
    let first = chars.next()?;
    *text = chars.as_str();
    Some((first, false))
}

/// Appends `text` in a form that is safe in a link.
pub(crate) fn push_percent_encoded(out: &mut String, text: &str) {
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || byte == b'-' || byte == b'_' {
            out.push(char::from(byte));
        } else {
            out.push('%');
            for digit in [byte >> 4, byte & 15] {
                out.push(char::from(b"0123456789ABCDEF"[usize::from(digit)]));
            }
        }
    }
}
