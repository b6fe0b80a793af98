//! Finishes a built site, with no Node.js. Trunk runs it after every build.
//!
//! It adds to the page what only a build can know, and lists a release's files for the service worker.
//! After changing a built site, run it again: `target/finish_site dist`.

mod page;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

fn main() -> ExitCode {
    let outcome = match (env::args_os().nth(1), env::var_os("TRUNK_STAGING_DIR")) {
        (Some(site), _) => finish(&PathBuf::from(site), true),
        (_, Some(site)) => {
            finish(&PathBuf::from(site), env::var("TRUNK_PROFILE").is_ok_and(|p| p == "release"))
        }
        _ => Err(io::Error::other("name the site's folder, such as dist")),
    };
    if let Err(error) = outcome {
        eprintln!("finish_site: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn finish(site: &Path, is_release: bool) -> io::Result<()> {
    let html = page::without_added_tags(&read(&site.join("index.html"))?);
    // Programs that import flag2048-full.js may ask for its module by this name.
    fs::copy(site.join("flag2048_bg.wasm"), site.join("flag2048-full_bg.wasm"))?;

    let mut tags = page::sharing_tags(&html, env::var("PUBLIC_URL").ok()).map_err(io::Error::other)?;
    tags.extend(
        first_modules(site)?.iter().skip(1).map(|path| format!(r#"link rel="modulepreload" href="{path}""#)),
    );
    let languages = files(&site.join("locales"))?.join(" ").replace(".json", "");
    tags.push(format!(r#"meta name="languages" content="{languages}""#));
    // `trunk serve` reloads the page with an inline script, which the policy would forbid.
    let is_live = html.contains(".well-known/trunk/ws");
    if !is_live {
        tags.insert(0, page::POLICY.to_owned());
    }
    fs::write(site.join("index.html"), page::with_tags(&html, &tags))?;

    // Only a page that names its release installs the service worker.
    if is_release && !is_live {
        tags.push(format!(r#"meta name="release" content="{}""#, list_release(site)?));
        fs::write(site.join("index.html"), page::with_tags(&html, &tags))?;
    }
    Ok(())
}

fn read(path: &Path) -> io::Result<String> {
    fs::read_to_string(path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// `js/main.js` and all that it imports, so that the browser can ask for them at once and not in a chain.
fn first_modules(site: &Path) -> io::Result<Vec<String>> {
    let mut found = vec!["js/main.js".to_owned()];
    let mut next = 0;
    while let Some(module) = found.get(next) {
        for path in imports(module, &read(&site.join(module))?) {
            if !found.contains(&path) && site.join(&path).is_file() {
                found.push(path);
            }
        }
        next += 1;
    }
    Ok(found)
}

/// What a module imports before it runs, by path from the site's root. One that is missed just loads later.
fn imports(module: &str, source: &str) -> Vec<String> {
    let code = source.lines().filter(|line| !line.contains("@import"));
    code.flat_map(|line| line.split('"').zip(line.split('"').skip(1)))
        .filter(|(before, _)| ["from", "import"].iter().any(|word| before.trim_end().ends_with(word)))
        .map(|(_, relative)| resolve(module, relative))
        .collect()
}

fn resolve(module: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = module.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// Every file under a folder that is not hidden, by its path from there, sorted.
fn files(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        } else if entry.file_type()?.is_dir() {
            names.extend(files(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}

/// Whether playing needs this file. A host's own files, such as CNAME, may not even be served.
fn is_for_play(path: &str) -> bool {
    let for_others = ["sw.js", "flag2048-full_bg.wasm", "icons/share.png"];
    path.contains('.') && !path.ends_with(".d.ts") && !for_others.contains(&path)
}

/// 32-bit FNV-1a. `www/sw.js` checks each file that it downloads against this.
fn fingerprint(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Gives the service worker the release's files and its name, which is made from them. Returns the name.
fn list_release(site: &Path) -> io::Result<String> {
    let mut list = String::new();
    for file in files(site)?.iter().filter(|file| is_for_play(file)) {
        list += &format!("{file:?}:{},", fingerprint(&fs::read(site.join(file))?));
    }
    let release = format!("{:08x}", fingerprint(list.as_bytes()));
    let worker = read(&site.join("sw.js"))?;
    let filled = worker.lines().map(|line| match line.split(" = ").next() {
        Some("const RELEASE") => format!("const RELEASE = {release:?};\n"),
        Some("const FILES") => format!("const FILES = {{{list}}};\n"),
        _ => format!("{line}\n"),
    });
    fs::write(site.join("sw.js"), filled.collect::<String>())?;
    Ok(release)
}

#[cfg(test)]
mod tests {
    use super::imports;

    #[test]
    fn static_imports_are_found_in_source_and_in_a_bundle() {
        let source = r#"import {
              a,
            } from "./a.js";
            /** @import { Type } from "./type.js" */
            import init from "../../flag2048.js";
            const later = () => import("./later.js");"#;
        assert_eq!(imports("js/ui/x.js", source), ["js/ui/a.js", "flag2048.js"]);
        assert_eq!(
            imports("js/main.js", r#"import{a}from"./a.js";import"./b.js";f("c")"#),
            ["js/a.js", "js/b.js"]
        );
    }
}
