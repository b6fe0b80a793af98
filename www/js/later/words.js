// Numbers, dates, rules and results in a player's words.

import { root } from "../dom.js";
import { t } from "../strings.js";

/** @param {number} value */
export const number = (value) => value.toLocaleString(root.lang);

/** @param {number} time */
export function moment(time) {
  const date = new Date(time);
  return Number.isNaN(+date) ? "" : date.toLocaleString(root.lang, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Rules} rules The mode and size, and whatever differs from the mode's own rules. */
export function nameRules(rules) {
  const changes = [...new URLSearchParams(rules.text)].filter(([key]) => key !== "mode" && key !== "size");
  const words = changes.map(([key, value]) => t(`differs.${key}.${value}`));
  return [`${t(`mode.${rules.mode}`)} ${rules.rows}×${rules.columns}`, ...words].join(" · ");
}

/** @param {Entry} entry */
export const nameResult = ({ status, won }) => [won && t("status.won"), t(`status.${status}`)].filter(Boolean).join(" · ");

/** The day as YYYY-MM-DD, on the player's own calendar. */
export function calendarDate(date = new Date()) {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}
