// The campaign's levels with the player's stars, and how they are named and drawn.

import { t } from "../../i18n.js";
import { catchUp, loadLibrary } from "../../library.js";
import { h } from "../../ui/dom.js";

/** @import { LevelView, Library } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

export const MOST_STARS = 3;

/** @type {Library} */
let library;

/** Once this resolves, the levels can be read. */
export const prepare = async () => void (library = await loadLibrary());

/** @param {App} app Every level, in order, with what this tab and any other has earned. */
export function readLevels({ saves }) {
  library.add(saves.items());
  catchUp(library);
  return library.campaign().levels;
}

/** @param {LevelView} level As "3-4". */
export const numberOf = ({ number }) => number.join("-");

/** @param {LevelView} level One that has no name goes by its chapter's. */
export const nameOf = (level) => t(`level.${level.id}`) || nameChapter(level.chapter);

/** @param {LevelView} level */
export const titleOf = (level) => `${numberOf(level)} ${nameOf(level)}`;

/** @param {string} chapter */
export const nameChapter = (chapter) => t(`chapter.${chapter}`) || chapter;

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

/**
 * The levels that teach a mode, or with none the whole campaign.
 * @param {LevelView[]} levels
 * @param {string} [mode]
 */
export const courseOf = (levels, mode) =>
  mode ? levels.filter(({ teaches }) => teaches.some((taught) => taught === mode)) : levels;
