// What a level is called.

import * as words from "../board/words.js";
import { t } from "../i18n.js";

/** @import { LevelView } from "../../play.js" */

/** @param {string} chapter */
export const nameChapter = (chapter) => t(`chapter.${chapter}`) || chapter;

/** @param {LevelView} level As "3-4", or nothing for a daily or a drill. */
export const numberLevel = ({ number }) => (number[0] ? number.join("-") : "");

export const nameLevel = words.nameLevel.bind(null, t);

/** @param {LevelView} level */
export const titleLevel = (level) => `${numberLevel(level)} ${nameLevel(level)}`.trim();
