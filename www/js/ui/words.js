// Numbers, dates, directions and rules in a player's words.

import * as words from "../board/words.js";
import { language, t } from "../i18n.js";

/** @import { RulesView } from "../../flag2048.js" */

/** @type {Record<string, Intl.NumberFormat>} By language. Making one costs far more than using it. */
const numberFormats = {};

/** @param {number} value */
export const number = (value) => (numberFormats[language] ??= new Intl.NumberFormat(language)).format(value);

/** @param {RulesView} rules What its figure is counted in, as the strings' keys name it. */
export const unitOf = (rules) => ({ score: "points", moves: "moves", "moves-to-win": "win" })[rules.objective.measure];

/** @param {number} percent A game keeps its accuracy in tenths, and shows the same whole number before and after. */
export const wholePercent = (percent) => Math.round(Math.round(percent * 10) / 10);

/** @param {number} time Milliseconds since 1970. */
export function moment(time) {
  const date = new Date(time);
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return Number.isNaN(+date) ? "" : date.toLocaleString(language, style);
}

/** @param {number} part */
const twoDigits = (part) => `${part}`.padStart(2, "0");

/** @param {number} milliseconds As 3:07, or 1:03:07. */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** The day as YYYY-MM-DD, on the player's own calendar. */
export const calendarDate = (date = new Date()) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join("-");

/** @param {Pick<RulesView, "changes">} rules Whatever differs from the mode's own rules. */
export const nameChanges = (rules) => rules.changes.map((change) => t(`differs.${change}`));

/** @param {RulesView} rules */
const nameGoal = ({ hasEnemies, target }) => (hasEnemies ? [t("goal.named", { target })] : []);

/** @param {RulesView} rules */
export const nameRules = (rules) =>
  [`${t(`mode.${rules.mode}`)} ${rules.rows}×${rules.columns}`, ...nameGoal(rules), ...nameChanges(rules)].join(" · ");

// The board's own words, in the page's language.
export const sentences = words.sentences.bind(null, t);
export const nameDirection = words.nameDirection.bind(null, t);
export const namePiece = words.namePiece.bind(null, t);
export const countdownWords = words.countdownWords.bind(null, t);
export const rescueWords = words.rescueWords.bind(null, t);

/** @param {number} value */
export const rankName = (value) => words.rankNames(t, value)[0];
