//! The characters of typed and pasted text: stray spaces, full-width forms and percent-encoding.

use percent_encoding::percent_decode_str;

/// White space, and the invisible marks that copying from a page or a file brings along.
pub(crate) fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{a0}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}'
        | '\u{2060}' | '\u{3000}' | '\u{feff}')
}

/// What mail puts where it breaks a line: white space, a soft hyphen, and the mark of a quotation.
pub(crate) fn is_break(c: char) -> bool {
    is_space(c) || c == '\u{ad}' || c == '>'
}

pub(crate) fn without_breaks(text: &str) -> String {
    text.chars().filter(|&c| !is_break(c)).collect()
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
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

/// Each character, and whether it was percent-encoded. A `%` that starts no character's encoding
/// stands for itself, as it does in released seeds such as `100%` and `%ff`.
pub(crate) fn percent_decoded(mut text: &str) -> impl Iterator<Item = (char, bool)> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let encoded_in = |bytes: usize| {
            let decoded = percent_decode_str(text.get(..3 * bytes)?).decode_utf8().ok()?;
            (decoded.len() == bytes).then(|| decoded.chars().next())?
        };
        let decoded = if first == '%' { (1..=4).find_map(encoded_in) } else { None };
        text = text.get(decoded.map_or(first.len_utf8(), |c| 3 * c.len_utf8())..)?;
        Some((decoded.unwrap_or(first), decoded.is_some()))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_whole_characters_are_decoded() {
        let decoded: String =
            super::percent_decoded("%E6%97%97 %e6%97 %41%ff 100%").map(|(c, _)| c).collect();
        assert_eq!(decoded, "旗 %e6%97 A%ff 100%");
    }
}
