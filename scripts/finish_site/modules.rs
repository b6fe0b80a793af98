//! The scripts that the page starts with.

use crate::files::read;
use std::io;
use std::path::Path;

/// `js/main.js` and all that it imports, so that the browser can ask for them at once and not in a chain.
pub fn first_modules(folder: &Path) -> io::Result<Vec<String>> {
    let mut found = vec!["js/main.js".to_owned()];
    let mut next = 0;
    while let Some(module) = found.get(next) {
        for path in imports(module, &read(&folder.join(module))?) {
            if !found.contains(&path) && folder.join(&path).is_file() {
                found.push(path);
            }
        }
        next += 1;
    }
    Ok(found)
}

/// What a module imports before it runs, by path from the release's folder. One that is missed just loads later.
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
