// The tab of My games that lists them, newest first, under their days.

import { language, t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { calendarDate, number } from "../../ui/words.js";
import { deletedRow, gameRow } from "./row.js";

/** @import { Deleted, EntryView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

const PAGE_LENGTH = 30;

/** @param {number} time */
function nameDay(time) {
  const [date, yesterday] = [new Date(time), new Date()];
  yesterday.setDate(yesterday.getDate() - 1);
  if (calendarDate(date) === calendarDate()) return t("day.today");
  if (calendarDate(date) === calendarDate(yesterday)) return t("day.yesterday");
  if (Number.isNaN(+date)) return t("day.unknown");
  return date.toLocaleDateString(language, { dateStyle: "long" });
}

/**
 * Keeps a list's children in step with what they should be. A child whose key is unchanged is left
 * alone, so that the scroll position, the focus and an open menu all stay.
 * @param {HTMLElement} list
 */
function keyedChildren(list) {
  /** @type {Map<string, HTMLElement>} */
  let shown = new Map();
  return (/** @type {Map<string, () => HTMLElement>} */ wanted) => {
    for (const [key, child] of shown) if (!wanted.has(key)) child.remove();
    shown = new Map([...wanted].map(([key, build]) => [key, shown.get(key) ?? build()]));
    let next = list.firstElementChild;
    for (const child of shown.values()) {
      if (child === next) next = child.nextElementSibling;
      else list.insertBefore(child, next);
    }
  };
}

/**
 * @param {App} app
 * @param {() => void} offerBackup
 */
export function listTab(app, offerBackup) {
  const { session, saves } = app;
  let length = PAGE_LENGTH;
  /** @type {Map<string, { entry: EntryView, deleted: Deleted }>} Each keeps its place, to be undone. */
  const bin = new Map();

  const backUp = button(t("backup.now"), offerBackup, { class: "link" });
  const warning = h("p", { class: "warning" }, t("games.space-short"), " ", backUp);
  const empty = h("p", { class: "empty" }, t("games.none"));
  const rows = h("div", { class: "rows", tabindex: -1 });
  const setRows = keyedChildren(rows);
  const more = button("", () => {
    const known = rows.querySelectorAll("[data-id]").length;
    length += PAGE_LENGTH;
    update();
    rows.querySelectorAll("[data-id]")[known]?.querySelector("button")?.focus();
  });

  /** @param {EntryView} entry */
  const remove = (entry) => {
    // A double tap can be quicker than the list's update.
    if (bin.has(entry.id)) return;
    session.change(() => bin.set(entry.id, { entry, deleted: saves.delete(entry.id) }));
  };
  /** @param {string} id */
  const bringBack = (id) => {
    const binned = bin.get(id);
    bin.delete(id);
    session.change(() => binned && saves.undelete(binned.deleted));
  };

  /** @param {EntryView[]} games */
  function describeRows(games) {
    // A restore in another tab can bring a deleted game back.
    for (const { id } of games) {
      bin.get(id)?.deleted.free();
      bin.delete(id);
    }
    const binned = [...bin.values()].map(({ entry }) => entry);
    /** @type {Map<string, () => HTMLElement>} */
    const wanted = new Map();
    for (const entry of [...games, ...binned].sort((a, b) => b.updated - a.updated || (a.id < b.id ? 1 : -1))) {
      const day = nameDay(entry.updated);
      wanted.set(day, () => h("h3", {}, day));
      const inPlay = entry.id === session.state.status.saved?.id;
      if (!bin.has(entry.id)) wanted.set(JSON.stringify([entry, inPlay]), () => gameRow(app, entry, inPlay, remove));
      else wanted.set(entry.id, () => deletedRow(entry, bringBack));
    }
    return wanted;
  }

  function update() {
    const { games, total, spaceShort } = saves.list(0, length);
    const focused = rows.contains(document.activeElement) && document.activeElement?.closest("[data-id]");
    setRows(describeRows(games));
    if (focused && !rows.contains(document.activeElement)) {
      const successor = rows.querySelector(`[data-id="${focused.getAttribute("data-id")}"] button`);
      /** @type {HTMLElement} */ (successor ?? rows).focus({ preventScroll: true });
    }
    warning.hidden = !spaceShort;
    empty.hidden = rows.hasChildNodes();
    more.hidden = games.length === total;
    more.textContent = t("games.more", { games: number(total - games.length) });
  }

  const destroy = () => bin.forEach(({ deleted }) => deleted.free());
  return { element: h("div", { class: "stack" }, warning, empty, rows, more), update, destroy };
}
