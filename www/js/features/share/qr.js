// A link as a QR code that survives a chat program's scaling and compression.

import init, { qr_code } from "../../../qr.js";
import { fetchAsset } from "../../assets.js";
import { box } from "./painter.js";

/** The white squares that the standard asks for on each side. */
const MARGIN = 4;
/** In pixels. A longer link gets a larger code, not finer squares. */
const [USUAL_SIDE, SMALLEST_SQUARE] = [330, 5];
/** A code with more squares a side than this seldom reads after that, so it is used only for a link's shortest form. */
const MOST_ACROSS = 69;

/** @type {unknown} */
let loaded;

/**
 * Gives its side in pixels, and its dark squares in a square of side 100, if a code can hold the link.
 * @param {string[]} links Forms of one link, the fullest first.
 */
export async function qrCode(links) {
  loaded ??= await init({ module_or_path: fetchAsset("qr_bg.wasm") });
  const codes = links.map((link) => qr_code(link));
  const squares = codes.find((code) => code && code.length <= MOST_ACROSS ** 2) ?? codes.at(-1);
  if (!squares) return undefined;
  const size = Math.sqrt(squares.length);
  const across = size + 2 * MARGIN;
  const unit = 100 / across;
  const square = (/** @type {number} */ place) =>
    box(unit * (MARGIN + (place % size)), unit * (MARGIN + Math.floor(place / size)), unit, unit);
  const path = Array.from(squares, (isDark, place) => (isDark ? square(place) : "")).join("");
  return {
    side: across * Math.max(SMALLEST_SQUARE + Number(size <= MOST_ACROSS), Math.round(USUAL_SIDE / across)),
    path,
  };
}
