//! Makes a release smaller: drops comments and indentation, and joins the first modules into one.
//!
//! It works on lines, and relies on how `www` is written. A comment has its lines to itself, no
//! string spans lines, an `import` takes one line and renames nothing, and no two modules directly
//! in `www/js` declare the same name. Breaking the last rule is a syntax error in every browser test.

use super::{edit, files, read};
use std::path::Path;
use std::{fs, io};

const ENTRY: &str = "start.js";

pub fn site(site: &Path) -> io::Result<()> {
    for file in files(site)? {
        if [".js", ".css", ".html"].iter().any(|ending| file.ends_with(ending)) {
            edit(&site.join(&file), |text| strip(&text))?;
        }
        if file.ends_with(".css") {
            edit(&site.join(&file), |css| tighten(&css))?;
        }
    }
    let folder = site.join("js");
    let (mut joined, mut parts) = (String::new(), Vec::new());
    join(&folder, ENTRY, &mut joined, &mut parts)?;
    for part in &parts {
        fs::remove_file(folder.join(part))?;
    }
    for file in files(&folder)? {
        let redirect =
            |text: String, part| text.replace(&format!("\"../{part}\""), &format!("\"../{ENTRY}\""));
        edit(&folder.join(file), |text| parts.iter().fold(text, redirect))?;
    }
    fs::write(folder.join(ENTRY), joined)
}

fn strip(text: &str) -> String {
    let mut kept = String::new();
    let mut comment_end = None;
    for line in text.lines().map(str::trim) {
        let opened = [("/*", "*/"), ("<!--", "-->")].into_iter().find(|(start, _)| line.starts_with(start));
        let mut code = line;
        if let Some(end) = comment_end.or(opened.map(|(_, end)| end)) {
            let after = line.split_once(end).map(|(_, after)| after.trim_start());
            (code, comment_end) = (after.unwrap_or(""), after.is_none().then_some(end));
        }
        if !code.is_empty() && !code.starts_with("//") {
            kept += code;
            kept.push('\n');
        }
    }
    kept
}

fn tighten(css: &str) -> String {
    let pairs =
        [(" {\n", "{"), (";\n}", "}"), (";\n", ";"), ("}\n", "}"), (",\n", ","), (": ", ":"), (", ", ",")];
    pairs.iter().fold(css.to_owned(), |css, (loose, tight)| css.replace(loose, tight))
}

/// Appends a module after those that it imports from its own folder.
fn join(folder: &Path, file: &str, joined: &mut String, parts: &mut Vec<String>) -> io::Result<()> {
    parts.push(file.to_owned());
    let mut body = String::new();
    for line in read(&folder.join(file))?.lines() {
        let import =
            line.strip_prefix("import ").and_then(|rest| rest.split_once("\"./")?.1.strip_suffix("\";"));
        match import {
            Some(other) if parts.iter().any(|part| part == other) => {}
            Some(other) => join(folder, other, joined, parts)?,
            None => body += &format!("{line}\n"),
        }
    }
    *joined += &body;
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_and_indentation_go() {
        let source =
            "/**\n * Why.\n */\n  // Why.\nconst url = \"a://b\";\n\n  /** @type {X} */ (x).y();\n* {\n";
        assert_eq!(super::strip(source), "const url = \"a://b\";\n(x).y();\n* {\n");
    }
}
