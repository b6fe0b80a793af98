// A month of dailies, with what each one won. Any day up to today can be opened.

import { t } from "../../../i18n.js";
import { button } from "../../../ui/controls.js";
import { h, icon } from "../../../ui/dom.js";
import { dayMarks, describeDay, formatDate } from "./parts.js";

/** @import { DayView, Library } from "../../../../flag2048.js" */

const DAY = 86_400_000;
/** Every month takes six weeks' room, so that turning to another moves nothing under the finger. */
const CELLS = 42;

/**
 * @param {string} date
 * @param {number} days
 */
const shift = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/**
 * @param {Library} library
 * @param {string} date Any date of the month.
 * @param {{ turnTo: (date: string) => void, openDay: (date: string) => unknown }} actions
 */
export function calendar(library, date, { turnTo, openDay }) {
  const { days } = library.month(date);
  const today = library.day().date;
  const blanks = (new Date(days[0].date).getUTCDay() + 7 - Number(t("calendar.first-weekday"))) % 7;

  /** @type {(name: string, path: string, date: string) => HTMLElement} */
  const turn = (name, path, date) =>
    button(icon(path), () => turnTo(date), {
      class: "round",
      name,
      "aria-label": t(`calendar.${name}`),
      disabled: !library.day(date).playable,
    });
  const cell = (/** @type {DayView} */ day) =>
    button(`${Number(day.date.slice(8))}`, () => openDay(day.date), {
      class: "day",
      name: day.date,
      "aria-label": describeDay(day),
      "aria-current": day.date === today && "date",
      disabled: !day.playable,
      ...dayMarks(day),
    });
  const gap = (/** @type {number} */ length) => Array.from({ length }, () => h("i", { class: "day" }));
  const initials = Array.from({ length: 7 }, (_, column) =>
    h("span", { "aria-hidden": "true" }, formatDate(shift(days[0].date, column - blanks), { weekday: "narrow" })),
  );

  return h(
    "section",
    { class: "calendar" },
    h(
      "div",
      { class: "month" },
      h("h3", {}, formatDate(date, { year: "numeric", month: "long" })),
      turn("earlier", "m15 5-7 7 7 7", shift(days[0].date, -1)),
      turn("later", "m9 5 7 7-7 7", shift(days[0].date, days.length)),
    ),
    h("div", { class: "days" }, ...initials, ...gap(blanks), ...days.map(cell), ...gap(CELLS - blanks - days.length)),
  );
}
