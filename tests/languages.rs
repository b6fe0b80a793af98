//! Every language file is whole.

use flag2048::ErrorKind;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;

/// Each key, whether it is in the first part, and the names in its braces.
fn strings(text: &str) -> BTreeMap<&str, (bool, BTreeSet<&str>)> {
    let first_part = text.find("[later]").unwrap();
    let pairs = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "));
    pairs
        .filter(|(key, _)| !key.ends_with(".one"))
        .map(|(key, words)| {
            let is_first = (key.as_ptr() as usize - text.as_ptr() as usize) < first_part;
            (key, (is_first, words.split(['{', '}']).skip(1).step_by(2).collect()))
        })
        .collect()
}

#[test]
fn each_language_has_every_string_and_every_error() {
    let english = strings(include_str!("../www/lang/en.txt"));
    let files: Vec<_> = fs::read_dir("www/lang").unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 2);
    for file in files.iter().filter(|file| !file.ends_with("en.txt")) {
        let text = fs::read_to_string(file).unwrap();
        let other = strings(&text);
        for (key, shape) in &english {
            assert_eq!(other.get(key), Some(shape), "{key} in {file:?}");
        }
        for kind in ErrorKind::ALL {
            assert!(other.contains_key(format!("error.{}", kind.code()).as_str()), "{kind:?} in {file:?}");
        }
    }
}
