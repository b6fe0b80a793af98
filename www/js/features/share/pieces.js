// The board, its pieces and the medal as the picture shows them, in the proportions of css/board.css.

import { face, pieceFace } from "../../board/face.js";
import { isPiece } from "../../board/pieces.js";
import { pageStyle } from "../../page-board.js";
import { box } from "./painter.js";

/** @import { View } from "../../../flag2048.js" */
/** @import { Painter } from "./painter.js" */

// These lie in a square of side 100.
export const FLAG = "M4 0h11v6h85L78 35l22 29H15v36H4z";
const RIBBON = "M18 0h24l8 16 8-16h24L62 40H38z";
const STAR = "m50 44 5 13 14 1-11 9 4 13-12-8-12 8 4-13-11-9 14-1z";
const disc = (/** @type {number} */ radius) => `M50 ${63 - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {(painter: Painter, x: number, y: number, side: number, colour: string) => void} */
export const drawFlag = (painter, x, y, side, colour) => painter.within(x, y, side, () => painter.fill(FLAG, colour));

/** @type {(painter: Painter, medal: string) => void} */
export function drawMedal({ fill }, medal) {
  fill(RIBBON, "--accent");
  fill(disc(37), `--${medal}`);
  fill(disc(33), `--${medal}`, "#0000002e");
  fill(STAR, "#2b2205b8");
}

/**
 * Its words suit a side in pixels. In a battle the player's flag has a small number.
 * @type {(painter: Painter, value: number, kind: string, side: number, inBattle?: boolean) => void}
 */
export function drawPiece(painter, value, kind, side, inBattle = false) {
  const { fill, text, within } = painter;
  /** @type {(words: { text: string, size: number } | undefined, middle: number, colour: string) => unknown} */
  const write = (words, middle, colour) => {
    const size = (100 * (words?.size ?? 0)) / side;
    return words && text(words.text, 50, middle + size * 0.36, { size, colour, align: "center" });
  };
  if (isPiece(kind)) {
    const { body, emblem = "", fill: colour, ink, number, caption } = pieceFace(value, kind, side, pageStyle());
    fill(body, colour, ink);
    fill(emblem, ink);
    write(number, 100 * (number?.middle ?? 0), ink);
    return void write(caption, 76, ink);
  }
  const { fill: colour, ink, number, rank, insignia } = face(value, kind, side, pageStyle());
  if (kind === "flag") {
    fill(box(2, 2, 96, 96, 11), colour, "--gold");
    drawFlag(painter, inBattle ? 24 : 32, 14, inBattle ? 57 : 41, "--gold");
    return void (inBattle ? write({ ...number, size: side * 0.13 }, 85, ink) : write(number, 72, ink));
  }
  for (const shade of [colour, "#00000038"]) fill(box(0, 0, 100, 100, 13), shade);
  fill(box(0, 0, 100, 94, 13), colour);
  write(number, rank && !insignia ? 36 : 47, ink);
  write(rank, 78, ink);
  const mark = `M${insignia?.outline.flat().map((part) => 100 * part)}z`;
  for (let at = 0; insignia && at < insignia.count; at++) {
    within(51 + 14 * (at - insignia.count / 2), 10, 12, () => fill(mark, `${ink}a6`));
  }
}

/** @type {(painter: Painter, cells: View["cells"], side: number, inBattle: boolean) => void} */
export function drawBoard(painter, cells, side, inBattle) {
  const [rows, columns] = [cells.length, cells[0].length];
  const step = 100 / (Math.max(rows, columns) + 0.2);
  const [left, top] = [columns, rows].map((count) => 50 - (step * (count + 0.2)) / 2);
  painter.fill(box(left, top, 100 - 2 * left, 100 - 2 * top, step / 5), "--board");
  cells.flat().forEach((cell, place) => {
    const [row, column] = [Math.floor(place / columns), place % columns];
    painter.within(left + step * (column + 0.15), top + step * (row + 0.15), step * 0.9, () => {
      painter.fill(box(0, 0, 100, 100, 14), "--empty");
      if (cell) drawPiece(painter, cell.value, cell.kind, (side * step * 0.9) / 100, inBattle);
    });
  });
}
