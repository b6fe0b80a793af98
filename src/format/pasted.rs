//! Finding a link in a message that mail or a chat program has wrapped, quoted or escaped.
//!
//! Nothing here guesses. A link that has no check, and could mean other tiles, is refused.

use super::characters;
use super::link::{self, FIRST_KEYS, Link, Pairs, Target};
use crate::error::{ErrorKind, Result};

/// Four times the longest option text. A longer text is no message with a link in it.
const LONGEST_MESSAGE: usize = 1 << 18;
/// The `#` of a link, as it is written and as a forwarding address escapes it.
const MARKS: [&str; 3] = ["#", "%23", "%2523"];

/// The one thing that was found, however often. Mail gives a link twice, as words and as an address.
pub fn only<T: PartialEq>(mut found: impl Iterator<Item = Result<T>>) -> Result<Option<T>> {
    let first = found.next().transpose()?;
    let is_alone = found.all(|other| other.ok() == first);
    if is_alone { Ok(first) } else { Err(ErrorKind::SeveralGames.error()) }
}

/// The link in a text, which may also be a link's fragment alone.
pub fn link(text: &str) -> Result<Option<Link>> {
    if text.len() > LONGEST_MESSAGE {
        return Ok(None);
    }
    let text: String = text.chars().map(characters::half_width).collect();
    for mark in MARKS {
        if let Some(link) = after(mark, &text)? {
            return Ok(Some(link));
        }
    }
    // With no `#`, an address's keys are some other site's.
    if text.contains("://") || !has_our_key(&text) {
        return Ok(None);
    }
    let pairs = Pairs::new(&text);
    if pairs.has_end && !pairs.keys().take(1).any(|key| FIRST_KEYS.contains(&key)) {
        return Err(ErrorKind::LinkCutShort.error());
    }
    open(&text).map(Some)
}

fn has_our_key(fragment: &str) -> bool {
    Pairs::new(fragment).keys().any(|key| link::our_key(key).is_some())
}

/// A link stops at its end mark. One that has none, typed or from release 1.0, stops where the text does.
fn after(mark: &str, text: &str) -> Result<Option<Link>> {
    let starts = text.match_indices(mark).map(|(at, _)| at + mark.len());
    let parts = starts.zip(text.split(mark).skip(1)).filter(|(_, part)| has_our_key(part));
    let (ended, unended): (Vec<_>, Vec<_>) = parts.partition(|(_, part)| Pairs::new(part).has_end);
    match unended[..] {
        // Beside a whole link, a piece of one is the shortened label that a chat shows for it.
        _ if !ended.is_empty() => only(ended.iter().map(|(_, part)| open(part))),
        [] => Ok(None),
        [(start, _)] => text.get(start..).map(open).transpose(),
        _ => Err(ErrorKind::SeveralGames.error()),
    }
}

fn open(fragment: &str) -> Result<Link> {
    let pairs = Pairs::new(fragment);
    if pairs.check().is_some() {
        return Link::parse(&characters::without_breaks(fragment));
    }
    // In typed text a line may be a board's row.
    let lines = fragment.split(['\r', '\n']).map(|line| line.trim_matches(characters::is_break));
    let link = Link::parse(&if pairs.has_end { lines.collect() } else { fragment.to_owned() })?;
    let strange_start =
        pairs.keys().take(1).find(|key| link::our_key(key).is_none() && link.warnings.is_empty());
    match strange_start.or(unclear_seed(&link)) {
        Some(near) => Err(link::unclear(near)),
        None => Ok(link),
    }
}

/// Other values are refused if something has run into them, but a seed may be anything. So it must be spelt as the
/// page would spell it.
fn unclear_seed(link: &Link) -> Option<&str> {
    let Target::Setup(setup) = &link.target else { return None };
    let (seed, options) = (setup.seed.as_deref()?, setup.text().to_ascii_lowercase());
    let spelling = options.split('&').find_map(|pair| pair.strip_prefix("seed="))?;
    let is_so_spelt = link::unescape(&link.fragment).to_ascii_lowercase().contains(spelling);
    (!is_so_spelt || link::is_broken_daily(seed)).then_some(seed)
}
