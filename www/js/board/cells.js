// Cells of a view: a row and a column, from 0.

/** @import { Cell, Piece, Placed } from "../../flag2048.js" */
/** @typedef {{ board: number[][], flags: Cell[], pieces: Piece[] }} Position What stands on a board. */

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
 * @param {Position} position
 * @returns {Placed[]}
 */
export const everyCell = ({ board, flags, pieces }) =>
  board.flatMap((values, row) =>
    values.map((value, column) => {
      /** @type {Cell} */
      const at = [row, column];
      return { at, value, flag: includesCell(flags, at), kind: kindAt(pieces, at) };
    }),
  );

/**
 * @param {Piece[]} pieces
 * @param {Cell} cell
 */
export const kindAt = (pieces, cell) => pieces.find(({ at }) => cellKey(at) === cellKey(cell))?.kind;

/** @param {Position} position */
export const cellsOf = ({ board, flags, pieces }) => [board, flags, pieces];
