// Taking in a file or a text: one game, a link or a backup. Rust tells which it is.

import { t } from "../../i18n.js";
import { playNow } from "../../ui/dialog.js";
import { closeDialogs } from "../../ui/dom.js";
import { notify, tell, withdraw } from "../../ui/notices.js";
import { number, sentences } from "../../ui/words.js";
import { Progress } from "./progress.js";

/** @import { Restored } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** Rust refuses a file over its limit. This only keeps a huge one from being read whole first. */
const MOST_READ = 17 * 2 ** 20;
/** A game of this many bytes has over 100,000 moves, and they are replayed in one step. */
const LARGE_FILE = 40_000;

/** Files that come together take turns. */
let queue = Promise.resolve();

/**
 * @param {App} app
 * @param {{ file: File | string }} options
 */
export function open(app, { file }) {
  queue = queue.then(() => bringIn(app, file)).catch((error) => notify("input", error));
  return queue;
}

/** @param {File | string} file */
async function read(file) {
  try {
    return new Uint8Array(await new Blob([file]).slice(0, MOST_READ).arrayBuffer());
  } catch {
    throw { kind: "unreadable-file" };
  }
}

/**
 * @param {App} app
 * @param {File | string} file
 */
async function bringIn(app, file) {
  const { session, saves } = app;
  const bytes = await read(file);
  const progress = new Progress("restoring");
  let restored;
  try {
    if (bytes.length > LARGE_FILE) await progress.show();
    const restore = saves.import(bytes);
    restored = restore && (await progress.finish(restore));
  } finally {
    progress.close();
    session.refresh();
  }
  if (!restored) return playNow(session, () => {});
  withdraw("input");
  closeDialogs();
  await app.open("games");
  tell(restoredWords(restored));
}

/** @param {Restored} restored */
const restoredWords = ({ added, resultsOnly }) =>
  sentences(
    added ? t("restored", { count: added, games: number(added) }) : t("restored.nothing-new"),
    resultsOnly && t("restored.results-only", { games: number(resultsOnly) }),
  );
