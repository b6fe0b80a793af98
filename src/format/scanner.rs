//! Reads text that a mail program may have wrapped, indented or quoted.

use super::characters;
use crate::error::{Error, ErrorKind};
use std::str::Chars;

/// The characters that carry meaning, and where in the text the last one stood.
#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    rest: Chars<'a>,
    line: usize,
    column: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.chars(), line: 1, column: 0 }
    }

    pub fn peek(&self) -> Option<char> {
        self.clone().next()
    }

    /// Moves past `word` if it comes next, in either case.
    pub fn eat(&mut self, word: &str) -> bool {
        let mut ahead = self.clone();
        let found = word.chars().all(|c| ahead.next().is_some_and(|next| next.eq_ignore_ascii_case(&c)));
        if found {
            *self = ahead;
        }
        found
    }

    /// Takes characters for as long as they are wanted.
    pub fn word(&mut self, wanted: fn(char) -> bool) -> String {
        let mut word = String::new();
        while self.peek().is_some_and(wanted) {
            word.extend(self.next());
        }
        word
    }

    /// Takes a run of wanted ASCII characters that nothing breaks. It is much quicker than one at a time.
    pub fn run(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest.as_str();
        let length = rest.bytes().take_while(|&byte| wanted(byte.into())).count();
        let (run, rest) = rest.split_at_checked(length).unwrap_or(("", rest));
        (self.rest, self.column) = (rest.chars(), self.column + run.len());
        run
    }

    /// An error at the character that was read last.
    pub fn error(&self, kind: ErrorKind) -> Error {
        kind.error().number("line", self.line).number("column", self.column)
    }
}

impl Iterator for Scanner<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        loop {
            let c = self.rest.next()?;
            self.column += 1;
            if c == '\n' {
                (self.line, self.column) = (self.line + 1, 0);
            }
            // A quoted reply starts each line with `>`. Quoted-printable ends a broken line with
            // `=`, and some mail servers with `!`. Old editors end a file with Ctrl+Z.
            let breaks_line = matches!(c, '=' | '!') && self.rest.as_str().starts_with(['\r', '\n']);
            if !(characters::is_break(c) || c == '\u{1a}' || breaks_line) {
                return Some(c);
            }
        }
    }
}
