// Tiles that only illustrate: one piece, or a small still board.

import { h } from "../ui/dom.js";
import { everyCell } from "./cells.js";
import { faceElement } from "./face.js";
import { kindOf } from "./pieces.js";

/** @import { Style } from "./board.js" */

/**
 * @param {number} value
 * @param {string} kind
 * @param {number} side In pixels.
 * @param {Style} style
 */
export function drawPiece(value, kind, side, style) {
  const element = h("span", { class: "piece", "aria-hidden": "true" });
  element.style.cssText = `width:${side}px;height:${side}px`;
  if (value) element.append(faceElement(value, kind, side, style));
  return element;
}

/**
 * @param {import("./cells.js").Position} tiles As the player sees them: see `Mirror.tiles`.
 * @param {number} width Of its longer side, in pixels.
 * @param {Style} style
 */
export function drawBoard(tiles, width, style) {
  const [rows, columns] = [tiles.board.length, tiles.board[0].length];
  const side = Math.floor(width / Math.max(rows, columns)) - 3;
  const pieces = everyCell(tiles).map((cell) => drawPiece(cell.value, kindOf(cell), side, style));
  const picture = h(
    "div",
    { class: `board-picture${tiles.pieces.length ? " battle" : ""}`, "aria-hidden": "true" },
    ...pieces,
  );
  picture.style.gridTemplateColumns = `repeat(${columns}, auto)`;
  return picture;
}
