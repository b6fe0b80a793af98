// The model of the line under the board: the flag's alarm, a tip, and the coach's advice.

import { countdownWords, rescueWords } from "../ui/words.js";

/**
 * @typedef {object} Line
 * @property {string} headline A line that has one is urgent, and stays beside advice and notices.
 * @property {string} text
 * @property {string} [task] What a level asks for. It takes the place of any text but an urgent one.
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
export const lineModel = (state) =>
  state.view.guard ? { headline: countdownWords(state), text: rescueWords(state) } : SILENT;
