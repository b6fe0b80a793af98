// Copying each change to the archive, and telling the player how saving stands.

import { Saves } from "../../../play.js";
import { archive } from "../../archive.js";
import { loadModule } from "../../assets.js";
import { t } from "../../i18n.js";
import { setAttribute } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";
import { openOldLog } from "./old-log.js";

/** @import { App } from "../../app.js" */

/** In milliseconds. A move waits this long for a second one to share its copy, which halves what quick play pays. */
const LONE_GAP = 250;
/** Auto can make hundreds of moves a second, and they share a copy for this long. */
const AUTO_GAP = 1000;
/** While the archive fails, the wait for the next try doubles from the first to the second. */
const [FIRST_RETRY, SLOWEST_RETRY] = [1000, 60_000];

/** @param {App} app */
async function migrateIfNeeded(app) {
  const log = await openOldLog();
  log?.close();
  if (log || Saves.legacy_remains()) await (await loadModule(import("./migration.js"))).migrate(app);
}

/** @param {App} app */
export function keepArchived(app) {
  const { session, saves } = app;
  let [timer, retryGap, hasWorked] = [0, 0, false];

  const copy = async (afterMoves = false) => {
    clearTimeout(timer);
    timer = 0;
    const isDone = await archive.exchange(saves, () => session.refresh(), { afterMoves: afterMoves && hasWorked });
    retryGap = isDone ? 0 : Math.min(2 * retryGap || FIRST_RETRY, SLOWEST_RETRY);
    if (!isDone) timer ||= setTimeout(copy, retryGap);
    if (!isDone || hasWorked) return;
    hasWorked = true;
    // What is not migrated now stays where it is, for the next visit.
    migrateIfNeeded(app).catch(() => {});
  };

  session.listen(({ cause }) => {
    if (cause === "blocked" || retryGap) return;
    if (app.isAuto) timer ||= setTimeout(copy, AUTO_GAP);
    else if (cause === "move" && !timer) timer = setTimeout(copy, LONE_GAP);
    else copy(cause === "move");
  });
  document.addEventListener("visibilitychange", () => copy());
}

/** @param {App} app Passes on what Rust has to tell, and shows another tab's moves on coming back. */
export function reportSaving(app) {
  const { session, saves } = app;
  const backUp = { label: () => t("backup.now"), run: () => app.open("games", { tab: "files" }) };
  /** @type {string | null | undefined} */
  let told = null;
  session.listen(({ cause }) => {
    if (cause === "move" || cause === "load") ["caught-up", "key-slip", "link-doubtful"].forEach(withdraw);
    for (const notice of saves.take_notices()) notify(notice.kind, notice);
    const fault = session.state.status.saved?.saveFault;
    if (fault === told) return;
    setAttribute(document.documentElement, "data-unsaved", !!fault);
    if (fault) notify("saving", { kind: fault }, fault === "not-saved" ? backUp : undefined);
    else withdraw("saving");
    told = fault;
  });
  document.addEventListener("visibilitychange", () => !document.hidden && saves.catch_up() && session.refresh());
}
