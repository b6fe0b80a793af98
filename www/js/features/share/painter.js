// Drawing on a canvas with the page's own colours, type and pieces.

import { everyCell } from "../../board/cells.js";
import { face, pieceFace } from "../../board/face.js";
import { isPiece, kindOf } from "../../board/pieces.js";
import { pageStyle } from "../../page-board.js";

/** @import { Medal } from "../../../flag2048.js" */
/** @import { Position } from "../../board/cells.js" */
/** @typedef {[number, number][]} Outline Points in a square of side 1. */
/** @typedef {{ size: number, colour: string, weight?: number, align?: CanvasTextAlign, width?: number }} Type */

/** @type {Outline} The emblem of css/base.css. */
// prettier-ignore
const FLAG = [[0.04, 0], [0.15, 0], [0.15, 0.06], [1, 0.06], [0.78, 0.35], [1, 0.64], [0.15, 0.64], [0.15, 1], [0.04, 1]];
/** @type {Outline} */
// prettier-ignore
const RIBBON = [[0.18, 0], [0.42, 0], [0.5, 0.16], [0.58, 0], [0.82, 0], [0.62, 0.4], [0.38, 0.4]];
/** @type {Outline} */
const STAR = Array.from({ length: 10 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 0.085 : 0.2, (point * Math.PI) / 5];
  return [0.5 + radius * Math.sin(angle), 0.64 - radius * Math.cos(angle)];
});

export class Painter {
  #context;
  #page = getComputedStyle(document.documentElement);

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.#context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    this.#context.textBaseline = "alphabetic";
  }

  /** @param {string} colour A CSS colour, or a variable of css/themes.css. */
  #use(colour) {
    this.#context.fillStyle = colour.startsWith("--") ? this.#page.getPropertyValue(colour) : colour;
  }

  /** @type {(x: number, y: number, width: number, height: number, radius: number, colour: string) => void} */
  box = (x, y, width, height, radius, colour) => {
    const context = this.#context;
    const [right, bottom] = [x + width, y + height];
    this.#use(colour);
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(right, y, right, bottom, radius);
    context.arcTo(right, bottom, x, bottom, radius);
    context.arcTo(x, bottom, x, y, radius);
    context.arcTo(x, y, right, y, radius);
    context.fill();
  };

  /** @type {(outline: Outline, x: number, y: number, side: number, colour: string) => void} */
  shape = (outline, x, y, side, colour) => {
    this.#use(colour);
    this.#context.beginPath();
    for (const [across, down] of outline) this.#context.lineTo(x + across * side, y + down * side);
    this.#context.fill();
  };

  /** @type {(picture: HTMLCanvasElement, x: number, y: number) => void} */
  image = (picture, x, y) => this.#context.drawImage(picture, Math.round(x), Math.round(y));

  /** @type {(text: string, size: number, weight?: number) => number} */
  measure = (text, size, weight = 800) => {
    this.#context.font = `${weight} ${size}px ${this.#page.fontFamily}`;
    return this.#context.measureText(text).width;
  };

  /**
   * Writes one line, smaller if it would pass the type's width. Returns the width that it took.
   * @type {(text: string, x: number, baseline: number, type: Type) => number}
   */
  text = (text, x, baseline, { size, colour, weight, align = "left", width = Infinity }) => {
    const taken = this.measure(text, size * Math.min(1, width / this.measure(text, size, weight)), weight);
    this.#use(colour);
    this.#context.textAlign = align;
    this.#context.fillText(text, x, baseline);
    return taken;
  };

  /** @type {(x: number, y: number, side: number, colour: string) => void} */
  flag = (x, y, side, colour) => this.shape(FLAG, x, y, side, colour);

  /** @type {(medal: Medal, x: number, y: number, side: number) => void} */
  medal = (medal, x, y, side) => {
    /** @type {(radius: number, colour: string) => void} */
    const disc = (radius, colour) => {
      const diameter = 2 * radius * side;
      this.box(x + (0.5 - radius) * side, y + (0.63 - radius) * side, diameter, diameter, diameter / 2, colour);
    };
    this.shape(RIBBON, x, y, side, "--accent");
    disc(0.37, `--${medal}`);
    disc(0.37, "rgba(0, 0, 0, 0.18)");
    disc(0.31, `--${medal}`);
    this.shape(STAR, x, y, side, "rgba(43, 34, 5, 0.72)");
  };

  /**
   * Returns a function that writes across a piece, at a part of its height.
   * @type {(x: number, y: number, side: number, colour: string) =>
   *   (words: { text: string, size: number }, middle: number, weight: number) => void}
   */
  #pen =
    (x, y, side, colour) =>
    ({ text, size }, middle, weight) =>
      void this.text(text, x + side / 2, y + side * middle + size * 0.36, { size, colour, weight, align: "center" });

  /** @type {(value: number, kind: string, x: number, y: number, side: number) => void} */
  #battlePiece = (value, kind, x, y, side) => {
    const { body, emblem, fill, ink, number, caption } = pieceFace(value, kind, side, pageStyle());
    const [context, outline] = [this.#context, new Path2D(body)];
    context.save();
    context.transform(side / 100, 0, 0, side / 100, x, y);
    this.#use(fill);
    context.fill(outline);
    this.#use(ink);
    Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: 4 }).stroke(outline);
    if (emblem) context.fill(new Path2D(emblem));
    context.restore();
    const write = this.#pen(x, y, side, ink);
    if (number) write(number, number.middle, 800);
    if (caption) write(caption, 0.84 - (caption.size * 0.55) / side, 600);
  };

  /** @type {(value: number, x: number, y: number, side: number, inBattle: boolean) => void} */
  #ownFlag = (value, x, y, side, inBattle) => {
    const { fill, ink, number } = face(value, "flag", side, pageStyle());
    const [radius, rim] = [side * 0.11, side * 0.025];
    const write = this.#pen(x, y, side, ink);
    this.box(x, y, side, side, radius, "--gold");
    this.box(x + rim, y + rim, side - 2 * rim, side - 2 * rim, radius - rim, fill);
    if (inBattle) {
      this.flag(x + side * 0.24, y + side * 0.16, side * 0.57, "--gold");
      write({ ...number, size: side * 0.13 }, 0.85, 800);
    } else {
      this.flag(x + side * 0.32, y + side * 0.13, side * 0.41, "--gold");
      write(number, 0.72, 800);
    }
  };

  /**
   * A piece of any kind, in the proportions of css/board.css. In a battle the player's flag has a small number.
   * @type {(value: number, kind: string, x: number, y: number, side: number, inBattle?: boolean) => void}
   */
  piece = (value, kind, x, y, side, inBattle = false) => {
    if (isPiece(kind)) return this.#battlePiece(value, kind, x, y, side);
    if (kind === "flag") return this.#ownFlag(value, x, y, side, inBattle);
    const { fill, ink, number, rank, insignia } = face(value, kind, side, pageStyle());
    const radius = side * 0.11;
    const write = this.#pen(x, y, side, ink);
    this.box(x, y, side, side, radius, fill);
    this.box(x, y, side, side, radius, "rgba(0, 0, 0, 0.22)");
    this.box(x, y, side, side * 0.94, radius, fill);
    write(number, rank && !insignia ? 0.36 : 0.47, 800);
    if (rank) write(rank, 0.87 - (rank.size * 0.55) / side, 600);
    if (!insignia) return;
    const [mark, step] = [side * 0.12, side * 0.138];
    const left = x + (side - step * (insignia.count - 1) - mark) / 2;
    this.#context.globalAlpha = 0.65;
    for (let at = 0; at < insignia.count; at++)
      this.shape(insignia.outline, left + at * step, y + side / 10, mark, ink);
    this.#context.globalAlpha = 1;
  };

  /**
   * A board in the middle of a square.
   * @type {(tiles: Position, x: number, y: number, side: number, inBattle: boolean) => void}
   */
  board = (tiles, x, y, side, inBattle) => {
    const [rows, columns] = [tiles.board.length, tiles.board[0].length];
    const cell = side / (Math.max(rows, columns) + 0.2);
    const [width, height] = [cell * (columns + 0.2), cell * (rows + 0.2)];
    const [left, top] = [x + (side - width) / 2, y + (side - height) / 2];
    this.box(left, top, width, height, cell * 0.18, "--board");
    for (const placed of everyCell(tiles)) {
      const { at, value, kind } = placed;
      const [across, down] = [left + cell * (at[1] + 0.15), top + cell * (at[0] + 0.15)];
      // A battle's pieces do not cover the corners of their cells.
      if (!value || kind) this.box(across, down, cell * 0.9, cell * 0.9, cell * 0.1, "--empty");
      if (value) this.piece(value, kindOf(placed), across, down, cell * 0.9, inBattle);
    }
  };
}
