//! Finishes the site that Trunk has staged. Trunk runs it after every build, with no Node.js.
//!
//! Every build splits the language files. A release is also shrunk. Unless Trunk
//! is serving it, it gets its Content-Security-Policy and the service worker's list of files.

mod shrink;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Below this line, a language file holds the strings that the first move does not need.
const LATER: &str = "\n[later]\n";

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
                      base-uri 'none'; form-action 'none'";

fn main() -> io::Result<()> {
    let site = PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or(io::Error::other("run by Trunk only"))?);
    let page = site.join("index.html");
    let served = read(&page)?.contains(".well-known/trunk/ws");
    split_languages(&site.join("lang"))?;
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release") {
        shrink::site(&site)?;
    }
    if !served {
        let policy = format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}"><title>"#);
        edit(&page, |html| html.replacen("<title>", &policy, 1))?;
        stamp(&site)?;
    }
    Ok(())
}

/// A text file, with the line ends that a checkout on Windows may have changed.
fn read(path: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(path)?.replace("\r\n", "\n"))
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) -> io::Result<()> {
    fs::write(path, change(read(path)?))
}

/// Every file under a folder, by its path from there, sorted.
fn files(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            names.extend(files(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Leaves each `CODE.txt` its later strings, and gathers the rest in `first.txt`: a block for each
/// language, headed by its code. The page can ask for that file before it knows the language.
fn split_languages(folder: &Path) -> io::Result<()> {
    let strings = |part: &str| {
        part.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect::<Vec<_>>().join("\n")
    };
    let mut blocks = Vec::new();
    for file in files(folder)? {
        let Some(code) = file.strip_suffix(".txt") else { continue };
        let text = read(&folder.join(&file))?;
        let (first, later) = text.split_once(LATER).unwrap_or((&text, ""));
        blocks.push(format!("code = {code}\n{}", strings(first)));
        fs::write(folder.join(&file), strings(later))?;
    }
    fs::write(folder.join("first.txt"), blocks.join("\n\n"))
}

/// 32-bit FNV-1a. `www/sw.js` checks each file that it downloads against this.
fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Names the release after its contents, and tells the page and the service worker.
fn stamp(site: &Path) -> io::Result<()> {
    let mut list = String::new();
    for file in files(site)? {
        list += &format!("{file:?}:{},", fingerprint(&fs::read(site.join(&file))?));
    }
    let release = format!("{:08x}", fingerprint(list.as_bytes()));
    let meta = |content: &str| format!(r#"name="release" content="{content}""#);
    edit(&site.join("index.html"), |html| html.replace(&meta("served"), &meta(&release)))?;
    edit(&site.join("sw.js"), |script| {
        let script = script.replace(r#"RELEASE = "";"#, &format!("RELEASE = {release:?};"));
        script.replace("FILES = {};", &format!("FILES = {{{list}}};"))
    })
}
