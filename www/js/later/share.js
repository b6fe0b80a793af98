// Sharing a game: links to its position, its seed and its whole record, and files.

import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, openDialog, row, tell } from "./dialog.js";
import { download } from "./files.js";
import { library, withGame } from "./library.js";
import { nameRules, number } from "./words.js";

/** Many chat programs cut a link that is longer than this. */
const LONG_LINK = 2000;

/** @param {string} fragment */
export const linkTo = (fragment) => `${location.href.split("#")[0]}#${fragment}`;

/**
 * Through the share sheet, or else the clipboard, or else as text for the player to copy.
 * @param {string} text
 * @param {string} url
 */
export async function shareText(text, url) {
  const whole = `${text}\n${url}`.trim();
  try {
    if (navigator.share) return await navigator.share(text ? { text, url } : { url });
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(whole);
    tell(t("share.copied"));
  } catch {
    const field = h("textarea", { readonly: true, rows: 5, "aria-label": t("share.by-hand") }, whole);
    openDialog("share").fill(h("p", {}, t("share.by-hand")), field);
    field.focus();
    field.select();
  }
}

/**
 * @param {string} kind
 * @param {string} fragment
 * @param {string} [text]
 */
function offer(kind, fragment, text = "") {
  const url = linkTo(fragment);
  const title = t(`share.${kind}`);
  /** @type {HTMLInputElement} */
  const link = h("input", { readonly: true, value: url, "aria-label": title, focus: () => link.select() });
  const action = t("share" in navigator ? "share" : "share.copy");
  return h(
    "section",
    { class: "offer" },
    h("h3", {}, title),
    h("p", { class: "aside" }, t(url.length > LONG_LINK ? "share.long" : `share.${kind}.about`)),
    row(link, button(action, () => shareText(text, url), { class: "primary", "aria-label": `${action}: ${title}` })),
  );
}

/** @param {string} id */
export function open(id) {
  const content = withGame(library().copy(id), (game) => {
    const { score } = game.view();
    const rules = game.rules();
    const boast = { score: number(score), rules: nameRules(rules) };
    const record = game.export();
    // A board from another program got its seed here, and its score did not come from that seed.
    const hasOwnSeed = !game.options().includes("&board=") || library().entries().some((entry) => entry.id === id && entry.origin === "given");
    const asVerse = () => withGame(library().copy(id), (copy) => download(`${score}`, "vrs", copy.export_verse()));
    return [
      hasOwnSeed && offer("seed", game.options(), t("share.seed.text", boast)),
      offer("position", game.position_options()),
      offer("game", `game=${record}`, t("share.game.text", boast)),
      h("h3", {}, t("share.file")),
      row(
        button(t("share.export"), () => download(`${score}`, "txt", `${record}\n`)),
        rules.mode === "classic" && button(t("share.verse"), asVerse),
      ),
    ];
  });
  openDialog("share").fill(...content);
}
