//! Putting the module's TypeScript declarations in a reader's order.
//!
//! wasm-bindgen sorts them by name, with all that only the game's own page uses. Here `Game` comes first,
//! then the rest of what `docs/api.md` promises, and whatever is not listed is marked as not promised.

/// Each promised declaration, in order, with its promised members if it has others too. The types that
/// those use are promised with them.
const PROMISED: &[(&str, &str)] = &[
    (
        "Game",
        "constructor view move_dir undo redo seek options save load best import export export_verse \
        position_options rules free",
    ),
    ("__wbg_init", ""),
    ("initSync", ""),
    ("Fault", ""),
    (
        "View",
        "cells board flags pieces score status won beaten movesToEnemy prisoners nextEnemy moves length \
        guard waysHome moved direction gained slides merges spawn fights",
    ),
    ("RulesView", "mode rows columns fours guard reinforce merge escort spawn ground prisoners target text"),
];

const OPENING: &str = r#"// Flag 2048 as a module. docs/api.md describes it.
//
//     import init, { Game } from "./flag2048.js";
//     await init();
//     const view = new Game("mode=classic").move_dir("left");
//
// What is marked @internal serves the game's own page, and may change in any release.

"#;
const DIVIDER: &str = "// Nothing from here on is promised.\n\n";
const TAG: &str = "@internal Not promised: it may change in any release.";
const INDENT: &str = "    ";

/// A declaration or a member, with the comment above it.
#[derive(Default)]
struct Item {
    comment: String,
    code: String,
}

impl Item {
    fn name(&self) -> &str {
        const KEYWORDS: [&str; 8] =
            ["export", "default", "class", "interface", "type", "function", "static", "readonly"];
        let mut words = self.code.split_whitespace();
        let word = words.find(|word| !KEYWORDS.contains(word)).unwrap_or_default();
        word.split(['(', ':', '?', '<']).next().unwrap_or_default()
    }

    fn is_type(&self) -> bool {
        self.name().starts_with(char::is_uppercase)
    }

    fn marked(&self, indent: &str) -> String {
        let comment = match self.comment.rsplit_once("*/") {
            Some((words, _)) => format!("{}\n{indent} * {TAG}\n{indent} */", words.trim_end()),
            None => format!("{indent}/** {TAG} */"),
        };
        format!("{comment}\n{}", self.code)
    }

    /// The same with the named members first, and the others marked. Adds the code that is promised to `used`.
    fn promising(&self, members: &str, used: &mut String) -> String {
        let parts =
            self.code.split_once("{\n").and_then(|(head, rest)| Some((head, rest.rsplit_once('}')?.0)));
        let Some((head, body)) = parts.filter(|_| !members.is_empty()) else {
            *used += &self.code;
            return format!("{}{}", self.comment, self.code);
        };
        let mut others = items(body, INDENT);
        let promised = members.split_whitespace().filter_map(|name| take(&mut others, name));
        let mut body = String::new();
        for Item { comment, code } in promised {
            *used += &code;
            body += &(comment + &code);
        }
        body.extend(others.iter().map(|member| member.marked(INDENT)));
        format!("{}{head}{{\n{body}}}\n", self.comment)
    }
}

/// The items that start at an indentation. Each ends with a line at it that ends in `;` or `}`.
fn items(text: &str, indent: &str) -> Vec<Item> {
    let (mut found, mut item) = (Vec::new(), Item::default());
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with("/* ")) {
        let is_comment = item.code.is_empty() && line.trim_start().starts_with(['/', '*']);
        *(if is_comment { &mut item.comment } else { &mut item.code }) += &format!("{line}\n");
        let is_outer = line.strip_prefix(indent).is_some_and(|rest| !rest.starts_with(' '));
        if !is_comment && is_outer && line.ends_with([';', '}']) {
            found.push(std::mem::take(&mut item));
        }
    }
    found
}

fn take(items: &mut Vec<Item>, name: &str) -> Option<Item> {
    Some(items.remove(items.iter().position(|item| item.name() == name)?))
}

pub fn for_readers(generated: &str) -> String {
    let mut others = items(generated, "");
    let (mut text, mut used) = (OPENING.to_owned(), String::new());
    for (name, members) in PROMISED {
        text.extend(take(&mut others, name).map(|item| item.promising(members, &mut used) + "\n"));
    }
    // `init` returns the module's raw exports.
    let is_used = |used: &str, name: &str| {
        name != "InitOutput" && used.split(|c: char| !c.is_alphanumeric()).any(|word| word == name)
    };
    while let Some(at) = others.iter().position(|item| item.is_type() && is_used(&used, item.name())) {
        text += &(others.remove(at).promising("", &mut used) + "\n");
    }
    text += DIVIDER;
    text.extend(others.iter().map(|item| item.marked("") + "\n"));
    text
}
