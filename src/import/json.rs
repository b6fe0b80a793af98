//! Just enough JSON for other games' saves. A full parser would take a fifth of the page's size
//! budget, and would refuse a file that a mail program wrapped in the middle of a number.

use crate::error::{Error, ErrorKind, Result};
use crate::scanner::Scanner;

/// Saves nest five deep. The limit keeps a hostile file from overflowing the stack.
const DEEPEST: usize = 32;

/// A value, and the name that it has in its parent.
#[derive(Default)]
pub(super) struct Json {
    name: String,
    /// A string's text, or the spelling of a number, `true`, `false` or `null`.
    pub word: String,
    /// An array's items or an object's members.
    pub items: Vec<Json>,
}

pub(super) fn bad_field(name: &str) -> Error {
    ErrorKind::BadField.error().with("field", name)
}

impl Json {
    pub fn parse(text: &str) -> Result<Self> {
        let mut scanner = Scanner::new(text);
        match value(&mut scanner, 0) {
            Some(json) if scanner.peek().is_none() => Ok(json),
            _ => {
                scanner.next();
                Err(scanner.error(ErrorKind::BadJson))
            }
        }
    }

    pub fn field(&self, name: &str) -> Result<&Self> {
        self.items.iter().find(|item| item.name == name).ok_or_else(|| bad_field(name))
    }
}

fn value(scanner: &mut Scanner, depth: usize) -> Option<Json> {
    let mut json = Json::default();
    let close = match scanner.peek()? {
        '[' if depth < DEEPEST => "]",
        '{' if depth < DEEPEST => "}",
        '"' => return string(scanner).map(|word| Json { word, ..json }),
        _ => {
            json.word = scanner.word(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '+' | '.'));
            // Some tools write every number with a point.
            if json.word.ends_with(".0") {
                json.word.pop();
                json.word.pop();
            }
            return (!json.word.is_empty()).then_some(json);
        }
    };
    scanner.next();
    while !scanner.eat(close) {
        // No board has a line this long, and a hostile file would fill the memory with items.
        (json.items.len() < 64 && (json.items.is_empty() || scanner.eat(","))).then_some(())?;
        let mut name = String::new();
        if close == "}" {
            name = string(scanner)?;
            scanner.eat(":").then_some(())?;
        }
        json.items.push(Json { name, ..value(scanner, depth + 1)? });
    }
    Some(json)
}

fn string(scanner: &mut Scanner) -> Option<String> {
    scanner.eat("\"").then_some(())?;
    let mut text = String::new();
    loop {
        match scanner.next()? {
            '"' => return Some(text),
            '\\' => text.push(scanner.next()?),
            c => text.push(c),
        }
    }
}
