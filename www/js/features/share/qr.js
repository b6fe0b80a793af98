// A link as a QR code that survives a chat program's scaling and compression.

import init, { qr_code } from "../../../qr.js";
import { fetchAsset } from "../../assets.js";
import { box } from "./painter.js";

/** The white squares that the standard asks for on each side. */
const MARGIN = 4;
/** In pixels. A longer link gets a larger code, not finer squares. */
const [USUAL_SIDE, SMALLEST_SQUARE] = [330, 5];

/** @type {unknown} */
let loaded;

/** @param {string} text Gives its side in pixels, and its dark squares in a square of side 100, if a code can hold it. */
export async function qrCode(text) {
  loaded ??= await init({ module_or_path: fetchAsset("qr_bg.wasm") });
  const squares = qr_code(text);
  if (!squares) return undefined;
  const size = Math.sqrt(squares.length);
  const across = size + 2 * MARGIN;
  const unit = 100 / across;
  const square = (/** @type {number} */ place) =>
    box(unit * (MARGIN + (place % size)), unit * (MARGIN + Math.floor(place / size)), unit, unit);
  const path = Array.from(squares, (isDark, place) => (isDark ? square(place) : "")).join("");
  return { side: across * Math.max(SMALLEST_SQUARE, Math.round(USUAL_SIDE / across)), path };
}
