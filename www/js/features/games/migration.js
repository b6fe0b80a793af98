// Moving what an earlier release stored into the archive. `src/store/legacy` reads it.

import { Legacy } from "../../../flag2048.js";
import { Saves } from "../../../play.js";
import { transact } from "../../database.js";
import { archiveNow, loadLibrary } from "../../library.js";
import { notify } from "../../ui/notices.js";
import { deleteOldLog, openOldLog } from "./old-log.js";

/** @import { App } from "../../app.js" */

/** So many games are moved in one task, between the player's moves. */
const BATCH = 100;

async function readLog() {
  const database = await openOldLog();
  try {
    return database ? (await transact(database, "readonly", (store) => store.getAll())).result : [];
  } finally {
    database?.close();
  }
}

/** @param {Uint8Array[]} log */
async function readLegacy(log) {
  await loadLibrary();
  const legacy = new Legacy(log);
  for (const notice of legacy.notices()) notify(notice.kind, notice);
  return legacy;
}

/** What play starts from. If the log can't be read now, `migrate` brings its writes later. */
export async function readFirst() {
  const legacy = await readLegacy(await readLog().catch(() => []));
  const first = legacy.first();
  legacy.free();
  return first;
}

/** @param {App} app */
export async function migrate(app) {
  // The log outlives the old values by a visit, since a crash can bring those back.
  const isLastStep = !Saves.legacy_remains();
  const legacy = await readLegacy(await readLog());
  try {
    const items = legacy.items();
    while (items.length) if (!(await archiveNow(app, items.splice(0, BATCH)))) return;
    legacy.clear();
    if (isLastStep) deleteOldLog();
  } finally {
    legacy.free();
    app.saves.catch_up();
    app.session.refresh();
  }
}
