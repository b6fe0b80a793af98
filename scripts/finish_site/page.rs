//! The tags that a build adds to the head of index.html.

use crate::files;

/// Chrome 96 and Safari 15 don't know `wasm-unsafe-eval`, and run WebAssembly only with `unsafe-eval`.
/// The page's one inline script is allowed by its hash.
pub fn policy(html: &str) -> String {
    let script = html.split_once("<script>").and_then(|(_, rest)| rest.split("</script>").next());
    let hash = files::integrity(script.unwrap_or_default().as_bytes());
    format!(
        "meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'self'; \
        script-src 'self' 'wasm-unsafe-eval' 'unsafe-eval' '{hash}'; \
        img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'none'\""
    )
}

/// Ends each added tag, so that a second run can find it.
const MARK: &str = " data-built>";

pub fn without_added_tags(html: &str) -> String {
    html.lines().filter(|line| !line.ends_with(MARK)).map(|line| format!("{line}\n")).collect()
}

/// Adds tags, written without their angle brackets, a line each, above the line that has `landmark`.
pub fn with_tags(html: &str, landmark: &str, tags: &[String]) -> String {
    let place = html.find(landmark).unwrap_or(0);
    let (before, after) = html.split_at(html[..place].rfind('\n').map_or(0, |end| end + 1));
    let added: String = tags.iter().map(|tag| format!("<{tag}{MARK}\n")).collect();
    [before, &added, after].concat()
}

/// Open Graph takes only whole addresses, so its tags need the public one: the page's own setting, or else
/// the one that the host reported. They come before the page's setting, and the page reads the first.
pub fn sharing_tags(html: &str, from_host: Option<String>) -> Result<Vec<String>, String> {
    let setting = html.split_once(r#"name="public-url""#).and_then(|(_, rest)| rest.split('"').nth(1));
    let given =
        [setting, from_host.as_deref()].into_iter().flatten().map(str::trim).find(|url| !url.is_empty());
    let Some(given) = given else { return Ok(Vec::new()) };
    let (url, folder) = page_and_folder(given).ok_or(format!(
        "the public address must look like https://example.org/2048/, with no ? or #, but it is {given}"
    ))?;
    Ok(vec![
        format!(r#"meta name="public-url" content="{url}""#),
        format!(r#"meta property="og:url" content="{url}""#),
        format!(r#"meta property="og:image" content="{folder}icons/share.png""#),
    ])
}

fn page_and_folder(url: &str) -> Option<(String, String)> {
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://"))?;
    if rest.is_empty() || rest.contains(['?', '#', '"', '<', '>', ' ']) {
        return None;
    }
    if url.ends_with(".html") {
        return Some((url.to_owned(), url[..=url.rfind('/')?].to_owned()));
    }
    let folder = format!("{}/", url.trim_end_matches('/'));
    Some((folder.clone(), folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn image(setting: &str, from_host: Option<&str>) -> Result<Option<String>, String> {
        let html = format!(r#"<meta name="public-url" content="{setting}" />"#);
        let tags = sharing_tags(&html, from_host.map(str::to_owned))?;
        Ok(tags.last().and_then(|tag| tag.split('"').nth(3)).map(str::to_owned))
    }

    #[test]
    fn the_setting_wins_and_gives_the_picture_a_whole_address() {
        let expected = Ok(Some("https://a.test/2048/icons/share.png".to_owned()));
        for setting in ["https://a.test/2048", " https://a.test/2048/ ", "https://a.test/2048/index.html"] {
            assert_eq!(image(setting, Some("https://host.test")), expected);
        }
        assert_eq!(image("", Some("https://a.test/2048")), expected);
        assert_eq!(image("", None), Ok(None));
    }

    #[test]
    fn an_address_that_links_cannot_start_with_is_refused() {
        for setting in
            ["a.test/2048", "file:///games/", "https://", "https://a.test/?from=x", "https://a.test/#x"]
        {
            assert!(image(setting, None).is_err_and(|message| message.ends_with(setting)));
        }
    }

    #[test]
    fn added_tags_can_be_taken_out_again() {
        let html = "<head>\n  <title>A</title>\n</head>\n";
        let added = with_tags(html, "<title>", &["meta a".to_owned()]);
        assert_eq!(added, "<head>\n<meta a data-built>\n  <title>A</title>\n</head>\n");
        assert_eq!(without_added_tags(&added), html);
    }
}
