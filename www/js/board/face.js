// The front of a tile: its colours, and words that fit it.

import { h, svg } from "../ui/dom.js";
import { colours, FLAG_COLOURS, isDarkInk, LOOKS } from "./looks.js";
import { isPiece, lookOfPiece } from "./pieces.js";
import { insignia, powerOf } from "./ranks.js";
import { namePiece, rankNames } from "./words.js";

/** @import { Style } from "./board.js" */

/** In pixels, as are all sizes here. */
const SMALLEST_FONT = 9;
/** On a smaller piece, a rank would crowd the number. */
const SMALLEST_DECORATED = 56;
/** Text leaves a margin, unless it would then be too small. */
const ROOMY = 0.82;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
// As in `base.css` and `element.css`. Asking the page for its font would force a style pass in the middle of a move.
ruler.font = "800 100px system-ui, sans-serif";

/**
 * The first of the texts that fits at a size that can be read, or else the last.
 * @param {string[]} texts
 * @param {number} width
 * @param {number} largest
 */
function fit(texts, width, largest) {
  const sizeOf = (/** @type {string} */ text) => (width * 100) / ruler.measureText(text).width;
  const text = texts.find((text) => sizeOf(text) >= SMALLEST_FONT) ?? texts[texts.length - 1];
  return { text, size: Math.max(SMALLEST_FONT, Math.min(largest, sizeOf(text) * ROOMY)) };
}

/**
 * A number in full, and then ever shorter.
 * @param {number} value
 * @param {boolean} flag
 */
function spellings(value, flag) {
  const thousands = Math.floor(Math.log10(value) / 3);
  const cut = (/** @type {number} */ parts) =>
    Math.floor((value * parts) / 1000 ** thousands) / parts + " kMGTP"[thousands];
  // Flags of 2102 and 2682 do not merge, and should not look as if they would.
  if (flag) return [`${value}`, cut(10), ""];
  return [`${value}`, value >= 2 ** 30 ? `2^${powerOf(value)}` : cut(1)];
}

/**
 * @param {number} value
 * @param {string} kind "plain" or "flag".
 * @param {number} side The tile's side.
 * @param {Style} style
 */
export function face(value, kind, side, style) {
  const [flag, look] = [kind === "flag", LOOKS[style.look]];
  const hasRoom = !look.insignia || side >= SMALLEST_DECORATED;
  const hasRank = !flag && look.ranks && hasRoom;
  const largest = flag ? 0.26 : !hasRank ? 0.48 : look.insignia ? 0.4 : 0.32;
  return {
    ...(flag ? FLAG_COLOURS : colours(powerOf(value), style)),
    number: fit(spellings(value, flag), side * 0.92, side * largest),
    rank: hasRank ? fit(rankNames(style.t, value), side * 0.92, side * (look.insignia ? 0.15 : 0.22)) : undefined,
    insignia: hasRank && look.insignia ? insignia(value) : undefined,
  };
}

/**
 * The same for a piece of a battle.
 * @param {number} value
 * @param {string} kind Any but "plain" and "flag".
 * @param {number} side
 * @param {Style} style
 */
export function pieceFace(value, kind, side, style) {
  const { number, label, caption, ...drawing } = lookOfPiece(kind, value);
  const name = namePiece(style.t, { value, kind });
  const centre = number ?? label;
  const hasCaption = side >= SMALLEST_DECORATED && (caption === "name" || (caption && LOOKS[style.look].ranks));
  const digits = spellings(value, false);
  const texts = label ? [name, name[0]] : [(number?.prefix ?? "") + digits[0], ...digits];
  return {
    ...drawing,
    number: centre && {
      ...fit(texts, side * 0.78, side * centre.size),
      middle: caption && !hasCaption ? 0.5 : centre.middle,
    },
    caption: hasCaption
      ? fit(caption === "name" ? [name] : rankNames(style.t, value), side * 0.68, side * 0.15)
      : undefined,
  };
}

/** @param {Parameters<typeof pieceFace>} parts */
function pieceElement(...parts) {
  const [, kind, side] = parts;
  const { body, emblem, fill, ink, number, caption } = pieceFace(...parts);
  const paths = [
    svg("path", { d: body, fill, stroke: ink, "stroke-width": 4 }),
    emblem && svg("path", { d: emblem, fill: ink }),
  ];
  const attributes = { class: `face drawn ${kind}`, translate: "no", "data-rank": caption?.text ?? false };
  const element = h("b", attributes, svg("svg", { viewBox: "0 0 100 100" }, ...paths), number?.text);
  element.style.cssText = `color:${ink};--side:${side}px;--rank-size:${caption?.size ?? 0}px`;
  if (number) element.style.cssText += `--number-size:${number.size}px;line-height:${2 * number.middle * side}px`;
  return element;
}

/** @param {ReturnType<typeof insignia>} insignia As one CSS polygon: its shapes hang on a line of no width. */
function insigniaStyle({ outline, count }) {
  const shape = (/** @type {number} */ place) => [...outline, outline[0]].map(([x, y]) => [place * 1.15 + x, y]);
  const width = count * 1.15 - 0.15;
  const points = Array.from({ length: count }, (_, place) => shape(place)).flat();
  const polygon = points.map(([x, y]) => `${((100 * x) / width).toFixed(1)}% ${(100 * y).toFixed(1)}%`);
  return `--insignia:polygon(${polygon});--insignia-width:${width};`;
}

/**
 * @param {number} value
 * @param {string} kind
 * @param {number} side
 * @param {Style} style
 */
export function faceElement(value, kind, side, style) {
  if (isPiece(kind)) return pieceElement(value, kind, side, style);
  const { fill, ink, number, rank, insignia } = face(value, kind, side, style);
  const classes = `face${kind === "flag" ? " flag-face" : ""}${insignia ? " decorated" : ""}${isDarkInk(ink) ? " pale" : ""}`;
  const element = h("b", { class: classes, translate: "no", "data-rank": rank?.text ?? false }, number.text);
  element.style.cssText = [
    `background:${fill};color:${ink};--number-size:${number.size}px;--side:${side}px;`,
    rank ? `--rank-size:${rank.size}px;` : "",
    insignia ? insigniaStyle(insignia) : "",
  ].join("");
  return element;
}
