//! Finding a link in a message that mail or a chat program has wrapped, quoted or escaped.
//!
//! Where no check settles what was meant, a guess comes with a warning.

use super::link::{self, FIRST_KEYS, Link, Pairs};
use super::typed;
use crate::error::{ErrorKind, Result};
use std::borrow::Cow;

/// Four times the longest option text. A longer text is no message with a link in it.
const LONGEST_MESSAGE: usize = 1 << 18;
/// How many `#` from the end of a text are tried for a link with no end mark. Each try reads all that follows.
const MOST_MARKS: usize = 4;

/// The one thing that was found, however often. Mail gives a link twice, as words and as an address.
pub fn only<T: PartialEq>(mut found: impl Iterator<Item = Result<T>>) -> Result<Option<T>> {
    let first = found.next().transpose()?;
    let is_alone = found.all(|other| other.ok() == first);
    if is_alone { Ok(first) } else { Err(ErrorKind::SeveralGames.error()) }
}

/// A letter that was sent as HTML, with its breaks and quote marks as plain text has them.
pub fn without_html(text: &str) -> Cow<'_, str> {
    let spellings =
        [("<br>", "\n"), ("<br/>", "\n"), ("<br />", "\n"), ("<wbr>", ""), ("&gt;", ">"), ("&nbsp;", " ")];
    let plain = || spellings.iter().fold(text.to_owned(), |text, (html, plain)| text.replace(html, plain));
    if text.contains(['<', '&']) { plain().into() } else { text.into() }
}

/// A text that may hold a link.
pub struct Message(String);

impl Message {
    pub fn new(text: &str) -> Self {
        let text = if text.len() <= LONGEST_MESSAGE { text } else { "" };
        Self(text.chars().map(typed::half_width).collect())
    }

    /// The link that says where it stops, by its end mark, or that it must have one, by its check.
    pub fn marked_link(&self) -> Result<Option<Link>> {
        let line = plain_marks(&join_lines(&self.0));
        let parts = Vec::from_iter(line.split('#'));
        let befores = std::iter::once(None).chain(parts.iter().copied().map(Some));
        let found =
            Vec::from_iter(befores.zip(&parts).filter_map(|(before, part)| Marked::new(before, part)));
        let whole = found.iter().find(|link| link.pairs.has_end).and_then(|link| link.pairs.check());
        only(found.iter().filter(|link| !link.is_label_of(whole)).map(Marked::open))
    }

    /// Release 1.0's links and typed ones have no end mark, so where they stop is a guess.
    pub fn unmarked_link(&self) -> Result<Option<Link>> {
        let text = plain_marks(&self.0);
        let marks = text
            .rmatch_indices('#')
            .take(MOST_MARKS)
            .filter_map(|(at, _)| text.get(..at).zip(text.get(at + 1..)));
        // With no `#`, an address's keys are some other site's.
        let is_typed = !text.contains('#') && !text.contains("://");
        let starts = marks.chain(is_typed.then_some(("", text.as_str())));
        let is_ours = |rest: &str| Pairs::new(rest.split('#').next().unwrap_or_default()).has_our_key();
        let mut links = starts
            .filter(|(_, rest)| is_ours(rest))
            .map(|(before, rest)| open_unmarked(before, typed::trim(rest)));
        // A shared link comes after a sentence, whose own `#` may start what only looks like one.
        only(links.next().into_iter().chain(links.filter(Result::is_ok)))
    }
}

/// One line, without what mail puts at the ends of the lines that it breaks.
fn join_lines(text: &str) -> String {
    let lines = || text.split(['\r', '\n']).map(|line| line.trim_matches(typed::is_break));
    // Quoted-printable writes `=3D` for each `=`, and ends a broken line with a bare one.
    let printable: String = lines().map(|line| line.strip_suffix('=').unwrap_or(line)).collect();
    let joined = match FIRST_KEYS.iter().any(|key| printable.contains(&format!("{key}=3D"))) {
        true => printable.replace("=3D", "="),
        false => lines().map(|line| line.trim_end_matches('!')).collect(),
    };
    // The `#` of `&#38;` starts no link. The backslashes are Markdown's.
    typed::plain_ampersands(&joined).replace("\\_", "_").replace("\\-", "-")
}

/// Turns the `%23` that starts a link into `#`. One inside a link is its seed's.
fn plain_marks(text: &str) -> String {
    let plain = |part: &str| match ["%23", "%2523"].iter().find_map(|mark| part.split_once(mark)) {
        Some((before, after)) if !Pairs::new(before).has_our_key() => format!("{before}#{after}"),
        _ => part.to_owned(),
    };
    Vec::from_iter(text.split('#').map(plain)).join("#")
}

/// Whether what comes before a `#` is the rest of an address. An address has no spaces.
fn is_address(before: &str) -> bool {
    before.ends_with(|c| !typed::is_space(c))
}

/// What follows a `#`, if it has an end mark or a check.
struct Marked<'a> {
    /// `None` if there is no `#`.
    before: Option<&'a str>,
    fragment: &'a str,
    pairs: Pairs,
}

impl<'a> Marked<'a> {
    fn new(before: Option<&'a str>, part: &'a str) -> Option<Self> {
        // With no `#`, words may run up to the first key.
        let name = part.split_once(['=', '%'])?.0;
        let words = FIRST_KEYS.iter().find_map(|key| name.strip_suffix(key)).filter(|_| before.is_none());
        let fragment = part.strip_prefix(words.unwrap_or_default())?;
        let pairs = Pairs::new(&typed::without_breaks(fragment));
        (pairs.has_our_key() && (pairs.has_end || pairs.check().is_some())).then_some(Self {
            before,
            fragment,
            pairs,
        })
    }

    /// Chat programs shorten the words that stand for a link.
    fn is_label_of(&self, whole_check: Option<&str>) -> bool {
        let digits =
            self.pairs.check().and_then(|check| check.split(|c: char| !c.is_ascii_hexdigit()).next());
        !self.pairs.has_end
            && digits.zip(whole_check).is_some_and(|(digits, whole)| whole.starts_with(digits))
    }

    fn open(&self) -> Result<Link> {
        if self.before.is_none() && !self.pairs.starts_as_ours() {
            return Err(ErrorKind::LinkCutShort.error());
        }
        // In an address a space was once a break. In typed text it may be meant.
        let joined = typed::without_breaks(self.fragment);
        let mut link = match self.before.is_some_and(is_address) {
            true => Link::parse(&joined),
            false => Link::parse(self.fragment).or_else(|_| Link::parse(&joined)),
        }?;
        doubt_strays(&mut link, self.fragment);
        Ok(link)
    }
}

fn open_unmarked(before: &str, rest: &str) -> Result<Link> {
    let fragment = if is_address(before) {
        let word =
            rest.split(|c| typed::is_break(c) || "\"*。、”’」…".contains(c)).next().unwrap_or_default();
        // A sentence may end with it.
        word.trim_end_matches(|c| ".,;:!?)]'".contains(c))
    } else {
        // Typed option text may have spaces and several lines.
        ["\n\n", "\r\n\r\n"].iter().fold(rest, |text, gap| text.split(gap).next().unwrap_or_default())
    };
    let mut link = Link::parse(fragment)?;
    match typed::trim(rest.strip_prefix(fragment).unwrap_or_default()) {
        "" => doubt_strays(&mut link, fragment),
        left_out => link.doubt(left_out),
    }
    Ok(link)
}

/// Most values are refused if something has run into them. But a seed may be anything, and a strange key, which
/// may be what is left of one of ours, is passed over.
fn doubt_strays(link: &mut Link, fragment: &str) {
    let pairs = Pairs::new(fragment);
    let seed = link.unchecked_seed().filter(|_| link::has_stray_in_seed(fragment));
    let key = pairs.strange_key().filter(|_| !link.is_checked && link.warnings.is_empty());
    if let Some(near) = seed.or(key).map(str::to_owned) {
        link.doubt(&near);
    }
}
