// The campaign's levels with the player's stars, and how those are drawn.

import { MOST_STARS } from "../../board/level-words.js";
import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";

/** @import { LevelView, Saves, Stop } from "../../../play.js" */
/** @typedef {LevelView & Omit<Stop, "level">} Level */

/**
 * @param {Saves} saves
 * @param {string} [course] A mode, for only the levels that teach it.
 * @returns {Level[]}
 */
export const readLevels = (saves, course = "") =>
  saves.campaign(course).stops.map(({ level, ...rest }) => ({ ...level, ...rest }));

/** @param {Pick<LevelView, "kind" | "stars">} level */
export const describeStars = ({ kind, stars }) =>
  kind === "lesson" ? t(stars ? "lesson.done" : "lesson") : t("stars", { count: stars });

/** @param {Pick<LevelView, "kind" | "stars">} level Three stars, lit or not, or for a lesson a tick. */
export function starsOf(level) {
  const marks = Array.from({ length: level.kind === "lesson" ? 1 : MOST_STARS }, (_, index) =>
    h("i", { class: index < level.stars && "lit" }),
  );
  return h("span", { class: `stars ${level.kind}`, role: "img", "aria-label": describeStars(level) }, ...marks);
}
