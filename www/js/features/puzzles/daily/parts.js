// What the result and the dialog both show: a day and its medal.

import { language, t } from "../../../i18n.js";
import { h } from "../../../ui/dom.js";

/** @import { DayView, Medal } from "../../../../flag2048.js" */

/**
 * A date belongs to no time zone, so it is read and written in the same one.
 * @param {string} date As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} style
 */
export const formatDate = (date, style) => new Date(date).toLocaleDateString(language, { ...style, timeZone: "UTC" });

export function timeToNext() {
  const left = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return t(hours ? (minutes ? "daily.next" : "daily.next.hours") : "daily.next.soon", { hours, minutes });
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

/** @type {(medal: Medal | null, label?: string) => HTMLElement} With no medal, the place for one. */
export const medalPicture = (medal, label) =>
  h(
    "span",
    {
      class: "medal",
      "data-medal": medal ?? false,
      ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
    },
    h("i"),
  );
