// A battle as one row: a square for each enemy, and then the flag. The result, the text and the picture all show it.

/** @import { Fate } from "../../flag2048.js" */

/**
 * @typedef {object} Row
 * @property {Square[]} squares
 * @property {number} more The enemies that there is no room for.
 * @property {boolean} won
 */
/** @typedef {Fate | "beaten"} Square Of a game that is gone, only the number beaten is known. */

const MOST_SQUARES = 20;

/** @type {Record<Square, { sign: string, colour: string }>} */
export const SQUARES = {
  captured: { sign: "🟩", colour: "#5a9e4b" },
  traded: { sign: "🟨", colour: "#eebb33" },
  standing: { sign: "⬜", colour: "#8c8c8059" },
  beaten: { sign: "🟦", colour: "#4f8fd0" },
};

/**
 * @param {Square[]} squares
 * @param {boolean} won
 * @returns {Row}
 */
export const battleRow = (squares, won) => ({
  squares: squares.slice(0, MOST_SQUARES),
  more: Math.max(0, squares.length - MOST_SQUARES),
  won,
});

/** @param {Row} row */
export const rowText = ({ squares, more, won }) =>
  [...squares.map((square) => SQUARES[square].sign), more ? `+${more}` : "", won ? "🚩" : "🏳️"].join("");
