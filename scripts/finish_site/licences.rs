//! The licence notices of the crates in the modules. Cargo says which they are, and where their files lie.

use crate::files;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

const TARGET: &str = "wasm32-unknown-unknown";
const NOTICE_NAMES: [&str; 5] = ["LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE"];

fn cargo(arguments: &str) -> io::Result<String> {
    let output = Command::new("cargo").args(arguments.split(' ')).stderr(Stdio::inherit()).output()?;
    let printed = output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned());
    printed.ok_or_else(|| io::Error::other(format!("cargo {arguments} failed")))
}

/// A crate's licence files, or if it has none, the comment that its source opens with.
fn shipped(folder: &Path) -> io::Result<Vec<String>> {
    let mut notices = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if NOTICE_NAMES.iter().any(|start| name.starts_with(start)) && entry.file_type()?.is_file() {
            notices.push(files::read(&entry.path())?);
        }
    }
    if notices.is_empty() {
        let source = fs::read_to_string(folder.join("src/lib.rs")).unwrap_or_default();
        notices.extend(source.strip_prefix("/*").and_then(|rest| rest.split("*/").next()).map(str::to_owned));
    }
    Ok(notices)
}

/// Every crate with its licence, and then each distinct notice under the crates that ship it.
pub fn notices() -> io::Result<String> {
    let tree = cargo(&format!(
        "tree --package flag2048 --target {TARGET} --edges normal,no-proc-macro --prefix none"
    ))?;
    let linked: BTreeSet<_> = tree.lines().filter_map(|line| line.split(" (").next()).collect();
    let metadata: Value =
        serde_json::from_str(&cargo(&format!("metadata --format-version 1 --filter-platform {TARGET}"))?)?;

    let mut text =
        "Flag 2048 holds Rust's standard library (MIT OR Apache-2.0), and these crates:\n\n".to_owned();
    let mut holders = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        if !linked.contains(title.as_str()) {
            continue;
        }
        let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let credits = [field("license"), field("repository")].into_iter().chain(authors);
        text += &format!("{title}: {}\n", Vec::from_iter(credits.filter(|part| !part.is_empty())).join(", "));
        for notice in shipped(&Path::new(field("manifest_path")).with_file_name("."))? {
            holders.entry(notice.trim().to_owned()).or_default().push(title.clone());
        }
    }
    for (notice, crates) in holders {
        text += &format!("\n==== {} ====\n\n{notice}\n", crates.join(", "));
    }
    Ok(text)
}
