// The model of the line under the board: the flag's alarm, a tip, and the coach's advice.

import { t } from "../i18n.js";
import { countdownWords, rescueWords, sentences } from "../ui/words.js";

/**
 * @typedef {object} Line
 * @property {string} headline A line that has one is urgent, and stays beside advice and notices.
 * @property {string} text
 * @property {string} [task] What a level asks for. It takes the place of any text but an urgent one.
 * @property {string} [answer] What a piece that was tapped says of itself. It takes the place of both.
 * @property {boolean} [isDeadEnd] Whether Undo is the only way on.
 * @property {{ label: string, click: () => void }} [offer] A link after the text.
 * @property {() => Node[][]} [advice] Builds it in one form or several, the fullest first. It is drawn again when
 *   this is another function.
 */

/** @type {Line} */
const SILENT = { headline: "", text: "" };

/**
 * @param {import("../session.js").State} state
 * @returns {Line}
 */
export function lineModel(state) {
  if (!state.view.guard) return SILENT;
  const isDeadEnd = !!state.rescue && !state.rescue.direction && state.view.moves > 0;
  const text = sentences(rescueWords(state), isDeadEnd && t("rescue.undo"));
  return { headline: countdownWords(state), text, isDeadEnd };
}
