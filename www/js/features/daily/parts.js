// What the strip, the result and the dialog all show: a day, its medal and its row.

import { language, t } from "../../i18n.js";
import { SQUARES } from "../../ui/battle-row.js";
import { h } from "../../ui/dom.js";

/** @import { DayView, Medal, MedalGoals } from "../../../flag2048.js" */

/**
 * A date belongs to no time zone, so it is read and written in the same one.
 * @param {string} date As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} style
 */
export const formatDate = (date, style) => new Date(date).toLocaleDateString(language, { ...style, timeZone: "UTC" });

export function timeToNext() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return t(hours ? "daily.next" : "daily.next.soon", { hours, minutes });
}

/** @param {DayView} day Its date and what became of it, for a screen reader. */
export function describeDay({ date, medal, played, counts }) {
  const outcome = medal ? t(`medal.${medal}`) : t(played ? "day.played" : "day.unplayed");
  const parts = [formatDate(date, { dateStyle: "full" }), outcome, played && !counts && t("day.late")];
  return parts.filter(Boolean).join(t("list.long"));
}

/** @param {DayView} day The attributes that colour its cell. */
export const dayMarks = ({ medal, played, counts }) => ({
  "data-medal": medal ?? false,
  "data-played": played,
  "data-counts": counts,
});

/** @param {Medal | null} medal With none, the place for one. */
export const medalPicture = (medal) =>
  h("span", { class: "medal", "data-medal": medal ?? false, "aria-hidden": "true" }, h("i"));

/** @type {Medal[]} From the lowest. */
export const MEDALS = ["bronze", "silver", "gold"];

/** @type {(medal: Medal | null | undefined) => number} From 0, for none. */
export const worth = (medal) => (medal ? MEDALS.indexOf(medal) + 1 : 0);

/** @type {(medal: Medal, goals: MedalGoals) => string} What it takes. */
export const goalWords = (medal, goals) => t(`daily.goal.${medal}`, { ...goals });

/** @param {import("../../ui/battle-row.js").Row} row */
export function rowPicture({ squares, more, won }) {
  const cells = squares.map((square) => {
    const cell = h("i", { "data-fate": square, title: t(`row.${square}`) });
    cell.style.background = SQUARES[square].colour;
    return cell;
  });
  const flag = h("b", { "data-won": won });
  return h("span", { class: "battle-row", "aria-hidden": "true" }, ...cells, more > 0 && `+${more}`, flag);
}
