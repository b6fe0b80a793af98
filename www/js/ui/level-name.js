// What a level of the campaign is called.

import { t } from "../i18n.js";

/** @import { LevelView } from "../../play.js" */

export const MOST_STARS = 3;

/** @param {string} chapter */
export const nameChapter = (chapter) => t(`chapter.${chapter}`) || chapter;

/** @param {LevelView} level As "3-4". */
export const numberLevel = ({ number }) => number.join("-");

/** @param {LevelView} level One that has no name goes by its chapter's. */
export const nameLevel = (level) => t(`level.${level.id}`) || nameChapter(level.chapter);

/** @param {LevelView} level */
export const titleLevel = (level) => `${numberLevel(level)} ${nameLevel(level)}`;
