// Cells of a view: a row and a column, from 0.

/** @import { Cell, Occupant, Piece, Placed } from "../../play.js" */
/** @typedef {{ board: number[][], flags: Cell[], pieces: Piece[] }} Position A board as the coach and the editor give it. */

/** @param {Cell} cell A number that tells it from every other cell. */
export const cellKey = ([row, column]) => row * 8 + column;

/** @type {(tile?: Occupant | null, other?: Occupant | null) => boolean} */
export const isSameTile = (tile, other) => tile?.value === other?.value && tile?.kind === other?.kind;

/** @type {(view: import("../../play.js").View) => (Occupant & { at: Cell })[]} In reading order. An empty cell has a plain 0. */
export const tilesOf = ({ cells }) =>
  cells.flatMap((tiles, row) =>
    tiles.map((tile, column) => ({ at: [row, column], value: tile?.value ?? 0, kind: tile?.kind ?? "plain" })),
  );

/** @type {(position: Position) => Placed[]} The same for a position. */
export const everyCell = ({ board, flags, pieces }) =>
  board.flatMap((values, row) =>
    values.map((value, column) => {
      const isHere = (/** @type {Cell} */ cell) => cellKey(cell) === cellKey([row, column]);
      return { at: [row, column], value, flag: flags.some(isHere), kind: pieces.find(({ at }) => isHere(at))?.kind };
    }),
  );
