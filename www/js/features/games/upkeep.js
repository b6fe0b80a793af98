// Making room in idle moments, and telling the player how saving stands.

import { t } from "../../i18n.js";
import { setAttribute } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";

/** @import { App } from "../../app.js" */

/** Milliseconds that a new game has the processor to itself. */
const HEAD_START = 1000;
/** A rest after each step of tidying leaves most of the time to play. */
const REST = 25;
/** The troubles that a backup is the answer to. */
const CURED_BY_BACKUP = ["space-short", "not-saved"];

/**
 * @param {App} app
 * @param {string} topic
 * @param {{ kind: string }} trouble
 */
function report(app, topic, trouble) {
  const backUp = { label: () => t("backup.now"), run: () => app.open("games", { tab: "files" }) };
  notify(topic, trouble, CURED_BY_BACKUP.includes(trouble.kind) ? backUp : undefined);
}

/** @param {App} app */
export function passOnNotices(app) {
  for (const notice of app.saves.take_notices()) {
    if (notice.kind === "trimmed") withdraw("space-short");
    report(app, notice.kind, notice);
  }
}

/** @param {App} app Passes on what Rust has to tell, and shows another tab's moves on coming back. */
export function reportSaving(app) {
  const { session, saves } = app;
  /** @type {string | null | undefined} */
  let told = null;
  session.listen(({ cause }) => {
    if (cause === "move") withdraw("caught-up");
    if (cause === "move" || cause === "load") for (const warning of ["key-slip", "link-doubtful"]) withdraw(warning);
    passOnNotices(app);
    const fault = session.state.status.saved?.saveFault;
    setAttribute(document.documentElement, "data-unsaved", !!fault);
    if (!fault) withdraw("saving");
    else if (fault !== told) report(app, "saving", { kind: fault });
    told = fault;
  });
  document.addEventListener("visibilitychange", () => !document.hidden && saves.catch_up() && session.refresh());
}

/**
 * @param {App} app
 * @param {() => void} afterWork
 */
export function tidyWhenIdle(app, afterWork) {
  const { session, saves } = app;
  let timer = 0;
  const step = () => {
    timer = saves.tidy() ? setTimeout(step, REST) : 0;
    passOnNotices(app);
    afterWork();
    // Old games can raise the player's rank.
    const { careerTile } = session.game.status().saved ?? {};
    if (!timer && careerTile !== session.state.status.saved?.careerTile) session.refresh();
  };
  session.listen(({ cause }) => {
    if (cause === "load" || cause === "refresh") timer ||= setTimeout(step, HEAD_START);
  });
}
