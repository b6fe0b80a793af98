// My games: the list, the statistics, and backups.

import { choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { filesTab } from "./files.js";
import { listTab } from "./list.js";
import { breathe } from "./progress.js";
import { statisticsTab } from "./statistics.js";
import { passOnNotices } from "./upkeep.js";

/** @import { App } from "../../app.js" */
/** @typedef {{ element: HTMLElement, update(): void, destroy?(): void }} Tab */

export const style = "css/games.css";

/** Milliseconds in which another tab's writes are gathered into one update. */
const GATHERING = 250;
/** Milliseconds of reading between two frames. */
const SLICE = 30;

/**
 * Has Rust read whatever games it has yet to, which in one go could freeze the page.
 * @param {App} app
 * @param {HTMLDialogElement} dialog
 */
async function readGames({ saves }, dialog) {
  for (let [since, hasMore] = [performance.now(), true]; hasMore && dialog.open;) {
    hasMore = saves.tidy();
    if (performance.now() - since < SLICE) continue;
    await breathe();
    since = performance.now();
  }
}

/**
 * @param {App} app
 * @param {{ tab?: string }} options
 */
export async function open(app, { tab: chosen = "list" }) {
  const { session, saves } = app;
  const { dialog, title, body, fill } = openDialog("games");
  fill(h("progress", { "aria-labelledby": title.id }));
  await readGames(app, dialog);
  if (!dialog.open) return;

  /** @type {Record<string, Tab>} */
  const tabs = { list: listTab(app, () => show("files")), stats: statisticsTab(app), files: filesTab(app) };
  const update = () => {
    tabs[chosen].update();
    // Reading may have found a game that is damaged.
    passOnNotices(app);
  };
  /** @param {string} name */
  const show = (name) => {
    chosen = name;
    for (const radio of switcher.querySelectorAll("input")) radio.checked = radio.value === name;
    fill(tabs[name].element);
    body.scrollTop = 0;
    update();
  };
  const switcher = choices("tab", Object.keys(tabs), chosen, show);
  body.before(switcher);
  show(chosen);

  // With years of games a change and a listing each take a tenth of a second, so each gets its own task.
  let timer = 0;
  const updateIn = (/** @type {number} */ delay) => {
    timer ||= setTimeout(() => {
      if (saves.catch_up()) session.refresh();
      timer = 0;
      update();
    }, delay);
  };
  const { state } = session;
  const stopListening = session.listen(() => session.state !== state && updateIn(0));
  const followOtherTab = () => updateIn(GATHERING);
  addEventListener("storage", followOtherTab);
  dialog.addEventListener("close", () => {
    stopListening();
    clearTimeout(timer);
    removeEventListener("storage", followOtherTab);
    for (const tab of Object.values(tabs)) tab.destroy?.();
  });
}
