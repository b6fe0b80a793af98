// Tiles that only illustrate: one piece, or a small still board.

import { h } from "../ui/dom.js";
import { everyCell } from "./cells.js";
import { faceElement } from "./face.js";
import { isPiece } from "./pieces.js";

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
 * @param {import("./cells.js").Position} position As the player sees it.
 * @param {number} width Of its longer side, in pixels.
 * @param {Style} style
 */
export function drawBoard(position, width, style) {
  const [rows, columns, cells] = [position.cells.length, position.cells[0].length, everyCell(position)];
  const side = Math.floor(width / Math.max(rows, columns)) - 3;
  const classes = cells.some(({ kind }) => isPiece(kind)) ? "board-picture battle" : "board-picture";
  const picture = h("div", { class: classes, "aria-hidden": "true" });
  picture.append(...cells.map(({ value, kind }) => drawPiece(value, kind, side, style)));
  picture.style.gridTemplateColumns = `repeat(${columns}, auto)`;
  return picture;
}
