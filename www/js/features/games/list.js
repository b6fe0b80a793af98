// The tab of My games that lists them, newest first, under their days.

import { language, t } from "../../i18n.js";
import { keep } from "../../library.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { calendarDate, number } from "../../ui/words.js";
import { deletedGames } from "./deleted.js";
import { deletedRow, gameRow } from "./row.js";

/** @import { EntryView, Library } from "../../../flag2048.js" */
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
 * @param {Library} library
 */
export function listTab(app, library) {
  let length = PAGE_LENGTH;
  /**
   * A game that has just been deleted keeps its place and its height, so that nothing moves under the finger.
   * @type {Map<string, { entry: EntryView, height: number }>}
   */
  const justDeleted = new Map();

  const openedWith = app.session.state.status.saved?.id;
  const warning = h("p", { class: "warning" });
  const deleted = deletedGames(app, library);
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
    const height = rows.querySelector(`[data-id="${entry.id}"]`)?.getBoundingClientRect().height ?? 0;
    justDeleted.set(entry.id, { entry, height });
    keep(app, library, library.deleted(entry.id, true));
  };
  /** @param {string} id */
  const bringBack = (id) => {
    const isStandIn = id === openedWith && app.session.state.status.saved?.id !== id;
    keep(app, library, library.deleted(id, false));
    // The game that was in play comes back into play, in place of the deal that stood in for it.
    if (isStandIn && !app.session.state.view.length) app.session.change(() => app.saves.resume(library.text(id)));
  };
  /** @param {{ entry: EntryView, height: number }} place */
  const placeHolder = ({ entry, height }) => {
    const row = deletedRow(entry, t("games.undelete"), bringBack);
    row.dataset.id = entry.id;
    row.style.minHeight = `${height}px`;
    return row;
  };

  /** @param {EntryView[]} games */
  function describeRows(games) {
    for (const id of justDeleted.keys()) if (!library.entry(id).deleted) justDeleted.delete(id);
    const binned = [...justDeleted.values()].map(({ entry }) => entry);
    /** @type {Map<string, () => HTMLElement>} */
    const wanted = new Map();
    for (const entry of [...games, ...binned].sort((a, b) => b.updated - a.updated || (a.id < b.id ? 1 : -1))) {
      const day = nameDay(entry.updated);
      wanted.set(day, () => h("h3", {}, day));
      const [inPlay, place] = [entry.id === app.session.state.status.saved?.id, justDeleted.get(entry.id)];
      if (place) wanted.set(entry.id, () => placeHolder(place));
      else wanted.set(JSON.stringify([entry, inPlay]), () => gameRow(app, library, entry, inPlay, remove));
    }
    return wanted;
  }

  function update() {
    const { games, total, unreadable } = library.list(Math.max(0, length - justDeleted.size));
    const focused = rows.contains(document.activeElement) && document.activeElement?.closest("[data-id]");
    setRows(describeRows(games));
    if (focused && !rows.contains(document.activeElement)) {
      const successor = rows.querySelector(`[data-id="${focused.getAttribute("data-id")}"] button`);
      /** @type {HTMLElement} */ (successor ?? rows).focus({ preventScroll: true });
    }
    warning.hidden = !unreadable;
    warning.textContent = t("games.unreadable", { games: number(unreadable) });
    deleted.update();
    empty.hidden = rows.hasChildNodes() || !deleted.element.hidden;
    more.hidden = games.length === total;
    more.textContent = t("games.more", { games: number(total - games.length) });
  }

  return { element: h("div", { class: "stack" }, warning, empty, rows, more, deleted.element), update };
}
