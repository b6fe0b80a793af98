//! Naming a release after its contents.
//!
//! Its scripts, styles and modules move from `app` to `app-NAME`. An address there then means the same bytes
//! for ever, so no cache, in a browser or on the way to it, can mix two releases.

use crate::{files, page};
use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// The folder as Trunk leaves it, and as `www/index.html` names it.
pub const UNNAMED: &str = "app";
/// It stays out of the folder, to rescue a cached page whose release is gone.
const BOOT: &str = "js/boot.js";

/// The page, with the addresses of one release turned into those of another.
fn readdress(html: &str, from: Option<&str>, to: Option<&str>) -> String {
    let boot =
        |name: Option<&str>| format!("\"{BOOT}{}\"", name.map_or(String::new(), |name| format!("?{name}")));
    html.replace(&format!("\"{}/", folder(from)), &format!("\"{}/", folder(to)))
        .replace(&boot(from), &boot(to))
}

fn folder(name: Option<&str>) -> String {
    name.map_or(UNNAMED.to_owned(), |name| format!("{UNNAMED}-{name}"))
}

/// Takes back [`name`], if the site has been through it, and returns the page as it was before.
pub fn unname(site: &Path, html: &str) -> io::Result<String> {
    let named = html.split_once(&format!("\"{UNNAMED}-")).and_then(|(_, rest)| rest.split('/').next());
    if named.is_some() {
        fs::rename(site.join(folder(named)), site.join(UNNAMED))?;
    }
    Ok(readdress(html, named, None))
}

/// Whether playing needs this file. A host's own files, such as CNAME, may not even be served.
fn is_for_play(path: &str) -> bool {
    let is_in = |folder| path.split_once('/').is_some_and(|(first, _)| first == folder);
    (is_in(UNNAMED) && !path.ends_with(".d.ts"))
        || (is_in("icons") && path != "icons/share.png")
        || ["index.html", "manifest.webmanifest", BOOT].contains(&path)
}

/// Names the release, and gives the service worker that name and each file's integrity.
pub fn name(site: &Path) -> io::Result<()> {
    let mut integrities = BTreeMap::new();
    for path in files::under(site)?.into_iter().filter(|path| is_for_play(path)) {
        let digest = Sha256::digest(fs::read(site.join(&path))?);
        integrities.insert(path, format!("sha256-{}", Base64::encode_string(&digest)));
    }
    let list = serde_json::to_string(&integrities)?;
    let name = &format!("{:x}", Sha256::digest(&list))[..10];

    fs::rename(site.join(UNNAMED), site.join(folder(Some(name))))?;
    let html = readdress(&files::read(&site.join("index.html"))?, None, Some(name));
    // Only a page that names its release installs the service worker.
    let tag = format!(r#"meta name="release" content="{name}""#);
    fs::write(site.join("index.html"), page::with_tags(&html, &[tag]))?;

    let worker = files::read(&site.join("sw.js"))?;
    let filled = worker.lines().map(|line| match line.split(" = ").next() {
        Some("const RELEASE") => format!("const RELEASE = {name:?};\n"),
        Some("const FILES") => format!("const FILES = {};\n", readdress(&list, None, Some(name))),
        _ => format!("{line}\n"),
    });
    fs::write(site.join("sw.js"), filled.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::readdress;

    #[test]
    fn addresses_take_a_name_and_give_it_back() {
        let html = r#"<link href="app/css/a.css"><script src="js/boot.js"></script><p>An app/site</p>"#;
        let named = readdress(html, None, Some("1f"));
        assert_eq!(
            named,
            r#"<link href="app-1f/css/a.css"><script src="js/boot.js?1f"></script><p>An app/site</p>"#
        );
        assert_eq!(readdress(&named, Some("1f"), None), html);
    }
}
