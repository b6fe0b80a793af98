// Cells of a view: a row and a column, from 0.

/** @import { Cell, Placed } from "../../flag2048.js" */

/** @param {Cell} cell A number that tells it from every other cell. */
export const cellKey = ([row, column]) => row * 8 + column;

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 */
export const includesCell = (cells, cell) => cells.some((other) => cellKey(other) === cellKey(cell));

/**
 * @param {Cell[]} cells
 * @param {Cell[]} others
 */
export const isSameCells = (cells, others) =>
  cells.length === others.length && cells.every((cell) => includesCell(others, cell));

/**
 * Every cell in reading order. An empty one has the value 0.
 * @param {{ board: number[][], flags: Cell[] }} view
 * @returns {Placed[]}
 */
export const everyCell = ({ board, flags }) =>
  board.flatMap((values, row) =>
    values.map((value, column) => ({ at: [row, column], value, flag: includesCell(flags, [row, column]) })),
  );
