// The coach's findings as pictures.

import { boardPicture } from "../page-board.js";
import { h, icon } from "../ui/dom.js";

/** In pixels. In a smaller cell, three figures would run into their neighbours. */
const LEAST_CELL = 25;

/**
 * An arrow at the edge of a board. Add it to `board.field`.
 * @param {wasm_bindgen.Direction} direction As the player sees it.
 * @param {wasm_bindgen.Grade | "ungraded"} grade
 */
export const pointer = (direction, grade) =>
  h("div", { class: `pointer ${direction}`, "data-grade": grade }, icon("M4 12h15m-6-7 7 7-7 7"));

/**
 * A small board, with a ring round the cells to look at.
 * @param {import("../board/cells.js").Position} tiles As the player sees them, like the cells.
 * @param {wasm_bindgen.Cell[]} cells
 * @param {number} width In pixels. A large board takes more, so that its numbers can be read.
 */
export function ringedBoard(tiles, cells, width) {
  const [rows, columns] = [tiles.cells.length, tiles.cells[0].length];
  const picture = boardPicture(tiles, Math.max(width, LEAST_CELL * rows, LEAST_CELL * columns));
  for (const [row, column] of cells) picture.children[row * columns + column].classList.add("ringed");
  return picture;
}

/**
 * The board that a move's slide leaves.
 * @param {wasm_bindgen.Advice} advice
 * @param {import("../board/mirror.js").Mirror} mirror
 * @param {number} width
 */
export const boardAfter = (advice, mirror, width) =>
  ringedBoard(mirror.tiles(advice), advice.cause?.cells.map(mirror.cell) ?? [], width);
