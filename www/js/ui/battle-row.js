// A battle as one row: a square for each enemy, and then the flag. The text and the picture both show it.

/** @import { Fate } from "../../flag2048.js" */

/**
 * @typedef {object} Row
 * @property {Fate[]} squares
 * @property {number} more The beaten enemies that there is no room for.
 * @property {boolean} won
 */

const MOST_SQUARES = 20;

/** @type {Record<Fate, { sign: string, colour: string }>} */
export const SQUARES = {
  captured: { sign: "🟩", colour: "#5a9e4b" },
  traded: { sign: "🟨", colour: "#eebb33" },
  standing: { sign: "⬜", colour: "#8c8c8059" },
};

/**
 * @param {Fate[]} squares
 * @param {boolean} won
 * @returns {Row}
 */
export const battleRow = (squares, won) => ({
  squares: squares.slice(0, MOST_SQUARES),
  more: squares.slice(MOST_SQUARES).filter((square) => square !== "standing").length,
  won,
});

/** @param {Row} row */
export const rowText = ({ squares, more, won }) =>
  [...squares.map((square) => SQUARES[square].sign), more ? `+${more}` : "", won ? "🚩" : "🏳️"].join("");
