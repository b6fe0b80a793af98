//! Naming a release after its contents.
//!
//! Its scripts, styles and modules move from `app` to `app-NAME`. An address there then means the same bytes
//! for ever, so no cache, in a browser or on the way to it, can mix two releases.

use crate::{files, page};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// The folder as Trunk leaves it, and as `www/index.html` names it.
pub const UNNAMED: &str = "app";

/// A text, with the addresses in one folder turned into those in another.
fn readdress(text: &str, from: &str, to: &str) -> String {
    text.replace(&format!("\"{from}/"), &format!("\"{to}/"))
}

/// Takes back [`name`], if the site has been through it, and returns the page as it was before.
pub fn unname(site: &Path, html: &str) -> io::Result<String> {
    let named = html.split_once(&format!("\"{UNNAMED}-")).and_then(|(_, rest)| rest.split('/').next());
    let Some(name) = named else { return Ok(html.to_owned()) };
    let folder = format!("{UNNAMED}-{name}");
    fs::rename(site.join(&folder), site.join(UNNAMED))?;
    Ok(readdress(html, &folder, UNNAMED))
}

/// Whether playing needs this file. A host's own files, such as CNAME, may not even be served.
fn is_for_play(path: &str) -> bool {
    let is_in = |folder| path.split_once('/').is_some_and(|(first, _)| first == folder);
    (is_in(UNNAMED) && !path.ends_with(".d.ts"))
        || (is_in("icons") && path != "icons/share.png")
        || ["index.html", "manifest.webmanifest"].contains(&path)
}

/// Names the release, and gives the service worker that name and each file's integrity. Returns its folder.
pub fn name(site: &Path) -> io::Result<String> {
    let mut integrities = BTreeMap::new();
    for path in files::under(site)?.into_iter().filter(|path| is_for_play(path)) {
        let integrity = files::integrity(&fs::read(site.join(&path))?);
        integrities.insert(path, integrity);
    }
    let list = serde_json::to_string(&integrities)?;
    let name = &format!("{:x}", Sha256::digest(&list))[..10];
    let folder = format!("{UNNAMED}-{name}");

    fs::rename(site.join(UNNAMED), site.join(&folder))?;
    let html = readdress(&files::read(&site.join("index.html"))?, UNNAMED, &folder);
    // Only a page that names its release installs the service worker.
    let tag = format!(r#"meta name="release" content="{name}""#);
    fs::write(site.join("index.html"), page::with_tags(&html, "<title>", &[tag]))?;

    let worker = files::read(&site.join("sw.js"))?;
    let filled = worker.lines().map(|line| match line.split(" = ").next() {
        Some("const RELEASE") => format!("const RELEASE = {name:?};\n"),
        Some("const FILES") => format!("const FILES = {};\n", readdress(&list, UNNAMED, &folder)),
        _ => format!("{line}\n"),
    });
    fs::write(site.join("sw.js"), filled.collect::<String>())?;
    Ok(folder)
}
