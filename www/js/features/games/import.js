// Taking in a file or a text: one game, a link, a backup or a board. Rust tells which it is.

import { board_in, Imported } from "../../../flag2048.js";
import { t } from "../../i18n.js";
import { archiveNow, loadLibrary, readAll } from "../../library.js";
import { adoptPrefs } from "../../portable-prefs.js";
import { supplyFor } from "../../puzzle-files.js";
import { playNow } from "../../ui/dialog.js";
import { closeDialogs } from "../../ui/dom.js";
import { notify, tell, withdraw } from "../../ui/notices.js";
import { number, sentences } from "../../ui/words.js";
import { Progress } from "./progress.js";

/** @import { App } from "../../app.js" */

export const prepare = loadLibrary;

/** Rust refuses a file over its limit. This only keeps a huge one from being read whole first. */
const MOST_READ = 129 * 2 ** 20;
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
  const board = board_in(bytes);
  if (board) return void (await app.open("editor", { board }));
  const progress = new Progress("restoring");
  /** @type {Imported | undefined} */
  let imported;
  try {
    if (bytes.length > LARGE_FILE) await progress.show();
    imported = new Imported(bytes);
    const link = imported.link();
    if (link !== undefined) {
      const own = (await readAll(app)).library.own_game(link);
      await supplyFor(saves, link);
      playNow(session, () => (own ? saves.resume(own) : saves.start(link)));
      for (const warning of imported.warnings()) notify(warning.kind, warning);
      return;
    }
    await restore(app, imported, progress).finally(() => session.refresh());
    adoptPrefs(imported.settings());
    withdraw("input");
    closeDialogs();
    await app.open("games");
    const [count, leftOut] = [imported.added(), imported.left_out()];
    const outcome = count ? t("restored", { count, games: number(count) }) : !leftOut && t("restored.nothing-new");
    tell(sentences(outcome, leftOut && t("restored.left-out", { games: number(leftOut) })));
  } finally {
    progress.close();
    imported?.free();
  }
}

/**
 * @param {App} app
 * @param {Imported} backup
 * @param {Progress} progress
 */
async function restore(app, backup, progress) {
  const { library, isPartial } = await readAll(app);
  if (isPartial) throw { kind: "archive-silent" };
  for (let [items, count] = [backup.step(library), 0]; items; items = backup.step(library)) {
    const isKept = !items.length || (await archiveNow(app, items)) || !app.session.game.status().saved?.saveFault;
    if (!isKept) throw { kind: "no-room", details: { count } };
    count = backup.added();
    await progress.report(backup.progress());
  }
}
