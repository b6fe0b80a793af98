//! Reading a site's files.

use base64ct::{Base64, Encoding};
use sha2::{Digest, Sha256};
use std::path::Path;
use std::{fs, io};

pub fn read(path: &Path) -> io::Result<String> {
    fs::read_to_string(path).map_err(|error| io::Error::other(format!("{}: {error}", path.display())))
}

/// The hash as `integrity` and a security policy write it.
pub fn integrity(content: &[u8]) -> String {
    format!("sha256-{}", Base64::encode_string(&Sha256::digest(content)))
}

/// Every file under a folder that is not hidden, by its path from there, sorted.
pub fn under(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        } else if entry.file_type()?.is_dir() {
            names.extend(under(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        } else {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
