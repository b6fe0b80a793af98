//! Finding a link in a message that mail or a chat program has wrapped, quoted or escaped.

use super::link::{Link, Pairs};
use super::typed;
use crate::error::{ErrorKind, Result};

/// Four times the longest option text. A longer text is no message with a link in it.
const LONGEST_MESSAGE: usize = 1 << 18;
/// How many `#` from the end of a text are tried for a link with no end mark. Each try reads all that follows.
const MOST_MARKS: usize = 4;

/// The link in a text, if there is one.
pub fn link(text: &str) -> Result<Option<Link>> {
    if text.len() > LONGEST_MESSAGE {
        return Ok(None);
    }
    let text: String = text.chars().map(typed::half_width).collect();
    only(marked_links(&join_lines(&text)))?.map(Ok).or_else(|| unmarked_link(&text)).transpose()
}

/// The one thing that was found, however often. Mail gives a link twice, as words and as an address.
pub fn only<T: PartialEq>(mut found: impl Iterator<Item = Result<T>>) -> Result<Option<T>> {
    let first = found.next().transpose()?;
    let is_alone = found.all(|other| other.ok() == first);
    if is_alone { Ok(first) } else { Err(ErrorKind::SeveralGames.error()) }
}

/// One line, without what mail puts at the ends of the lines that it breaks.
fn join_lines(text: &str) -> String {
    let lines = || text.split(['\r', '\n']).map(|line| line.trim_matches(typed::is_break));
    // Quoted-printable writes `=3D` for each `=`, and ends a broken line with a bare one.
    let printable: String = lines().map(|line| line.strip_suffix('=').unwrap_or(line)).collect();
    let joined = match ["check=3D", "mode=3D", "game=3D"].iter().any(|start| printable.contains(start)) {
        true => printable.replace("=3D", "="),
        false => lines().map(|line| line.trim_end_matches('!')).collect(),
    };
    // Their `#` starts no link.
    typed::plain_ampersands(&joined)
}

/// Every link that says where it stops, by its end mark, or that it must have one, by its check.
fn marked_links(line: &str) -> impl Iterator<Item = Result<Link>> {
    line.split('#').enumerate().filter_map(|(marks_before, part)| {
        let escaped = ["%23", "%2523"].iter().find_map(|mark| part.split_once(mark));
        let escaped = escaped.filter(|(before, _)| !Pairs::new(before).starts_as_ours());
        let fragment = escaped.map_or(part, |(_, after)| after);
        let pairs = Pairs::new(fragment);
        if pairs.starts_as_ours() {
            let joined = typed::without_breaks(from_first_key(fragment));
            let pairs = Pairs::new(&joined);
            (pairs.has_end || pairs.has_check()).then(|| Link::parse(&joined))
        } else if !(pairs.has_end && pairs.has_our_key()) {
            None
        } else if marks_before == 0 && escaped.is_none() {
            // Its start is missing.
            Some(Err(ErrorKind::LinkCutShort.error()))
        } else {
            Some(Link::parse(fragment))
        }
    })
}

/// Leaves out the words before a link that has lost its `#`, which would otherwise run into its first key.
fn from_first_key(fragment: &str) -> &str {
    let name = fragment.split('=').next().unwrap_or_default();
    let start = ["check", "mode", "game"].iter().find_map(|key| name.strip_suffix(key));
    &fragment[start.map_or(0, str::len)..]
}

/// Release 1.0's links and typed ones have no end mark, so where they stop is a guess, and the player is told.
fn unmarked_link(text: &str) -> Option<Result<Link>> {
    let is_ours = |&(_, rest): &(&str, &str)| Pairs::new(rest).has_our_key();
    let marks = text.rmatch_indices('#').take(MOST_MARKS).map(|(at, _)| (&text[..at], &text[at + 1..]));
    let (before, rest) = marks.chain((!text.contains('#')).then_some(("", text))).find(is_ours)?;
    let rest = typed::trim(rest);
    let fragment = if before.ends_with(|c| !typed::is_space(c)) {
        // An address has no spaces, and a sentence may end with it.
        let word = rest.split(|c| typed::is_break(c) || c == '"').next().unwrap_or_default();
        word.trim_end_matches(|c| ".,;:!?)]'。、”’」…".contains(c))
    } else {
        // Typed option text may have spaces and several lines.
        let paragraph_end = ["\n\n", "\r\n\r\n"].iter().filter_map(|gap| rest.find(gap)).min();
        &rest[..paragraph_end.unwrap_or(rest.len())]
    };
    Some(Link::parse(fragment).map(|mut link| {
        let left_out = Some(typed::trim(&rest[fragment.len()..])).filter(|words| !words.is_empty());
        let spaced_seed = link.unchecked_seed().filter(|seed| seed.contains(typed::is_break));
        if let Some(near) = left_out.or(spaced_seed).map(str::to_owned) {
            link.doubt(&near);
        }
        link
    }))
}
