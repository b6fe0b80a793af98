// Cells of a view: a row and a column, from 0.

/** @import { Cell, Occupant } from "../../play.js" */
/** @typedef {{ cells: (Occupant | null | undefined)[][] }} Position What stands on a board, row by row. */

/** @param {Cell} cell A number that tells it from every other cell. */
export const cellKey = ([row, column]) => row * 8 + column;

/** @type {(tile?: Occupant | null, other?: Occupant | null) => boolean} */
export const isSameTile = (tile, other) => tile?.value === other?.value && tile?.kind === other?.kind;

/** @type {(position: Position) => (Occupant & { at: Cell })[]} In reading order. An empty cell has a plain 0. */
export const everyCell = ({ cells }) =>
  cells.flatMap((tiles, row) =>
    tiles.map((tile, column) => ({ at: [row, column], value: tile?.value ?? 0, kind: tile?.kind ?? "plain" })),
  );
