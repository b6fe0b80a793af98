//! Finishes a built site, with no Node.js. Trunk runs it after every build.
//!
//! It adds to the page what only a build can know, and names a release after its contents.
//! After changing a built site, run it again: `target/finish_site dist`.

mod declarations;
mod files;
mod licences;
mod page;
mod release;
mod words;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs, io};

/// The files of a release that other programs import from the site's root.
const MODULE: [&str; 2] = ["flag2048.js", "flag2048_bg.wasm"];
/// Other pages load `<flag-2048>` by this name at the site's root, and are sent on to the release's folder.
const BOARD: &str = "flag2048-board.js";

fn main() -> ExitCode {
    let outcome = match (env::args_os().nth(1), env::var_os("TRUNK_STAGING_DIR")) {
        (Some(site), _) => finish(Path::new(&site), true),
        (_, Some(site)) => after_trunk(Path::new(&site)),
        _ => Err(io::Error::other("name the site's folder, such as dist")),
    };
    if let Err(error) = outcome {
        eprintln!("finish_site: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn after_trunk(site: &Path) -> io::Result<()> {
    let is_release = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "release");
    if is_release {
        fs::write(site.join("licences.txt"), licences::notices()?)?;
        // Cargo's own path for this program depends on its settings.
        fs::create_dir_all("target")?;
        fs::copy(env::current_exe()?, format!("target/finish_site{}", env::consts::EXE_SUFFIX))?;
        if files::read(&site.join(release::UNNAMED).join("play.js"))?.contains("externref") {
            eprintln!(
                "finish_site: this build won't run before Safari 16.4: RUSTFLAGS hides .cargo/config.toml"
            );
        }
    }
    let declared = site.join(release::UNNAMED).join("flag2048.d.ts");
    if declared.is_file() {
        fs::write(&declared, declarations::for_readers(&files::read(&declared)?))?;
    }
    finish(site, is_release)
}

fn finish(site: &Path, is_release: bool) -> io::Result<()> {
    let html = page::without_added_tags(&files::read(&site.join("index.html"))?);
    // A bad address is refused before anything has moved.
    let mut tags = page::sharing_tags(&html, env::var("PUBLIC_URL").ok()).map_err(io::Error::other)?;
    let html = release::unname(site, &html)?;
    let folder = site.join(release::UNNAMED);
    for name in MODULE {
        fs::copy(folder.join(name), site.join(name))?;
    }
    // Only type checkers read these, and need a path that stays.
    for name in files::under(&folder)?.iter().filter(|name| name.ends_with(".d.ts") && !name.contains('/')) {
        fs::rename(folder.join(name), site.join(name))?;
    }

    let words = words::finish(&folder.join("locales"))?;
    // `trunk serve` reloads the page with an inline script, which the policy would forbid.
    let is_live = html.contains(".well-known/trunk/ws");
    if !is_live {
        tags.insert(0, page::policy(&html));
    }
    // A policy binds only what follows it, and the words must not hold up the links to the modules.
    fs::write(
        site.join("index.html"),
        page::with_tags(&page::with_tags(&html, "<title>", &tags), "</head>", &words),
    )?;
    let code = if is_release && !is_live { release::name(site)? } else { release::UNNAMED.to_owned() };
    fs::write(site.join(BOARD), format!("export * from \"./{code}/{BOARD}\";\n"))
}
