// My games: the list, the statistics, and backups.

import { t } from "../../i18n.js";
import { catchUp, loadLibrary, readAll } from "../../library.js";
import { choices } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { filesTab } from "./files.js";
import { listTab } from "./list.js";
import { statisticsTab } from "./statistics.js";

/** @import { App } from "../../app.js" */
/** @typedef {{ element: HTMLElement, update(): void }} Tab */

export const style = "css/games.css";
export const prepare = loadLibrary;

/** Milliseconds in which another tab's writes are gathered into one update. */
const GATHERING = 250;

/**
 * @param {App} app
 * @param {{ tab?: string }} options
 */
export async function open(app, { tab: chosen = "list" }) {
  const { session, saves } = app;
  const { dialog, title, body, fill } = openDialog("games");
  fill(h("progress", { "aria-labelledby": title.id }));
  const { library, isPartial } = await readAll(app);
  if (!dialog.open) return;

  /** @type {Record<string, Tab>} */
  const tabs = { list: listTab(app, library), stats: statisticsTab(library), files: filesTab(app, library) };
  /** @param {string} name */
  const show = (name) => {
    chosen = name;
    fill(isPartial && h("p", { class: "warning" }, t("games.unreachable")), tabs[name].element);
    body.scrollTop = 0;
    tabs[name].update();
  };
  body.before(choices("tab", Object.keys(tabs), chosen, show));
  show(chosen);

  let timer = 0;
  const updateIn = (/** @type {number} */ delay) => {
    timer ||= setTimeout(() => {
      if (saves.catch_up()) session.refresh();
      timer = 0;
      catchUp(app, library);
      tabs[chosen].update();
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
  });
}
