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
  for (let since = performance.now(); dialog.open && saves.tidy();) {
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
  fill(tabs[chosen].element);

  let timer = 0;
  const followOtherTab = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      if (saves.catch_up()) session.refresh();
      else update();
    }, GATHERING);
  };
  const stopListening = session.listen(update);
  addEventListener("storage", followOtherTab);
  // A dialog over this one may have changed a game, as a review does.
  const updateIfOpen = () => dialog.open && update();
  addEventListener("close", updateIfOpen, true);
  dialog.addEventListener("close", () => {
    stopListening();
    clearTimeout(timer);
    removeEventListener("storage", followOtherTab);
    removeEventListener("close", updateIfOpen, true);
    for (const tab of Object.values(tabs)) tab.destroy?.();
  });
}
