//! The page's words: English fills each language's gaps, and the main screen's go into the page itself.

use crate::files;
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

type Strings = BTreeMap<String, String>;

fn read(path: &Path) -> io::Result<Strings> {
    serde_json::from_str(&files::read(path)?)
        .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// A string's key, without its plural form.
fn stem(key: &str) -> &str {
    let forms = ["zero", "one", "two", "few", "many", "other"];
    key.rsplit_once('.').filter(|(_, form)| forms.contains(form)).map_or(key, |(stem, _)| stem)
}

fn filled(mut strings: Strings, english: &Strings) -> Strings {
    let translated = Vec::from_iter(strings.keys().map(|key| stem(key).to_owned()));
    strings
        .extend(english.clone().into_iter().filter(|(key, _)| !translated.iter().any(|it| it == stem(key))));
    strings
}

/// Rewrites each file of `locales`, and returns a tag for each language. The tags arrive while the browser
/// waits for the modules to be sent, so they cost the first load nothing.
pub fn finish(locales: &Path) -> io::Result<Vec<String>> {
    let mut tags = Vec::new();
    for name in files::under(locales)? {
        let path = locales.join(&name);
        let json = serde_json::to_string(&filled(read(&path)?, &read(&path.with_file_name("en.json"))?))?;
        fs::write(&path, &json)?;
        if let Some(code) = name.strip_suffix(".json").filter(|code| !code.contains('/')) {
            let content = json.replace('&', "&amp;").replace('\'', "&#39;").replace('>', "&gt;");
            tags.push(format!("meta name=\"words:{code}\" content='{content}'"));
        }
    }
    Ok(tags)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_fills_gaps_but_adds_no_plural_form_to_a_translated_string() {
        let strings = |json| serde_json::from_str::<Strings>(json).unwrap();
        let english = strings(r#"{"new": "New", "moves.one": "1 move", "moves.other": "moves"}"#);
        let chinese = filled(strings(r#"{"moves.other": "步"}"#), &english);
        assert_eq!(chinese, strings(r#"{"new": "New", "moves.other": "步"}"#));
    }
}
