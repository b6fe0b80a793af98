// What the strip, the result and the dialog all show: a day's name, its medals, and the way to them.

import { language, t } from "../../i18n.js";
import { h, setAttribute } from "../../ui/dom.js";

/** @import { DailyName, DayView, Medal, MedalGoal } from "../../../flag2048.js" */

/**
 * A date belongs to no time zone, so it is read and written in the same one.
 * @param {string} date As YYYY-MM-DD.
 * @param {Intl.DateTimeFormatOptions} style
 */
export const formatDate = (date, style) => new Date(date).toLocaleDateString(language, { ...style, timeZone: "UTC" });

/** @param {DailyName} daily A link can name a date before the first daily, which has no number. */
export const nameDaily = ({ number, date }) => (number > 0 ? t("daily.name", { number }) : date);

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

/** A bar that fills toward a goal, with the medals on the way. */
export class Track {
  #fill = h("i");
  #stops = h("span");
  /** @type {MedalGoal[]} */
  #goals = [];
  element = h("span", { class: "track", "aria-hidden": "true" }, this.#fill, this.#stops);

  /** @param {MedalGoal[]} goals From the lowest. */
  setGoals(goals) {
    // New stops would be awarded all over again.
    if (goals.at(-1)?.moves === this.#goals.at(-1)?.moves) return;
    this.#goals = goals;
    const stops = goals.map(({ medal, moves }) => {
      const stop = h("b", { "data-medal": medal }, `${moves}`);
      stop.style.left = `${(100 * moves) / goals[goals.length - 1].moves}%`;
      return stop;
    });
    this.#stops.replaceChildren(...stops);
  }

  /**
   * @param {number} reached
   * @param {number} goal
   * @param {Medal | null} [medal] The highest that is won.
   */
  draw(reached, goal, medal) {
    this.#fill.style.transform = `scaleX(${Math.min(1, reached / goal)})`;
    const highest = this.#goals.findIndex((other) => other.medal === medal);
    [...this.#stops.children].forEach((stop, place) => setAttribute(stop, "data-won", place <= highest));
  }
}

/** @param {MedalGoal[]} goals As "Bronze: 56 moves; …". */
export const describeGoals = (goals) =>
  goals.map(({ medal, moves }) => t("daily.goal", { medal: t(`medal.${medal}`), count: moves })).join(t("list.long"));
