// Getting text out of the page. In-app browsers and sandboxed frames block downloads without a sign,
// so a download comes with a way to copy, and the page never claims that a file was saved.

import { t } from "../i18n.js";
import { button, row } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, topDialog } from "./dom.js";
import { tell } from "./notices.js";
import { calendarDate } from "./words.js";

/** In characters. Android's clipboard drops a text of about 500,000, and still reports success. */
const MOST_COPIED = 200_000;

/** @param {string} text */
export const fitsClipboard = (text) => text.length <= MOST_COPIED;

/**
 * The old way to copy, which still works over HTTP and in a frame that is refused the clipboard.
 * @param {string} text
 */
function copySelected(text) {
  const focused = document.activeElement;
  const field = h("textarea", { class: "unseen", readonly: true }, text);
  // Behind a dialog nothing can be selected.
  (topDialog() ?? document.body).append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

/**
 * @param {string} text Goes to the clipboard, or else is shown for the player to copy.
 * @param {string} [done] What to say once it is copied.
 */
export async function copyText(text, done = t("copy.done")) {
  if (!fitsClipboard(text)) return tell(t("copy.too-large"), true);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copySelected(text)) return showText(text);
  }
  tell(done);
}

/** @param {string} text */
function showText(text) {
  const field = h("textarea", { readonly: true, rows: 5, "aria-label": t("copy.by-hand") }, text);
  openDialog("copy").fill(h("p", {}, t("copy.by-hand")), field);
  field.focus();
  field.select();
}

/**
 * @param {string} name Such as "backup.txt". The game's name and the date are added.
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  const file = `flag2048-${name.replace(".", `-${calendarDate()}.`)}`;
  h("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(
    t(content.size > MOST_COPIED && !content.type.startsWith("image") ? "download.asked.large" : "download.asked", {
      file,
    }),
  );
}

/** @type {(name: string, text: string) => void} */
export const downloadText = (name, text) => download(name, new Blob([text], { type: "application/octet-stream" }));

/**
 * A button that downloads a text file, and one that copies it.
 * @param {string} label
 * @param {string} name
 * @param {() => string | Promise<string>} text
 */
export const downloadOrCopy = (label, name, text) =>
  row(
    button(label, async () => downloadText(name, await text())),
    button(t("copy.as-text"), async () => copyText(await text()), { class: "quiet" }),
  );
