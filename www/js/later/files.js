// Files in and out.

import { h, isDialogOpen } from "../dom.js";
import { notify } from "../notice.js";
import { changeGame } from "../play.js";
import { explain, t } from "../strings.js";
import { backToBoard, tell } from "./dialog.js";
import { library, loadLibrary } from "./library.js";
import { calendarDate } from "./words.js";

/** Rust refuses a file over its limit. This only keeps a huge one from being read whole first. */
const MOST_READ = 17 * 2 ** 20;

/** @param {File | string} file A file, or pasted text. */
export async function importFile(file) {
  await loadLibrary();
  const inDialog = isDialogOpen();
  try {
    const bytes = await new Blob([file]).slice(0, MOST_READ).arrayBuffer().catch(() => Promise.reject({ kind: "unreadable-file" }));
    const count = changeGame(() => library().import(new Uint8Array(bytes)));
    if (count === undefined) return backToBoard();
    if (!inDialog) (await import("./games.js")).open();
    tell(t("restored", { count }));
  } catch (error) {
    notify("input", error);
    tell(explain(error), true);
  }
}

/**
 * @param {string} name Without the date or the ending.
 * @param {string} ending
 * @param {string} text
 */
export function download(name, ending, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const file = `flag2048-${name}-${calendarDate()}.${ending}`;
  h("a", { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(t("downloaded", { file }));
}
