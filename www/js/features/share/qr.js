// A link as a QR code that survives a chat program's scaling and compression.

import init, { qr_code } from "../../../qr.js";
import { fetchAsset } from "../../assets.js";

/** The white squares that the standard asks for on each side. */
const MARGIN = 4;
/** In pixels. A longer link gets a larger code, not finer squares. */
const [USUAL_SIDE, SMALLEST_SQUARE] = [330, 5];

let isLoaded = false;

/**
 * Black on white in every theme, which is what scanners expect. Nothing if no code can hold the text.
 * @param {string} text
 */
export async function qrPicture(text) {
  if (!isLoaded) await init({ module_or_path: fetchAsset("qr_bg.wasm") });
  isLoaded = true;
  const squares = qr_code(text);
  if (!squares) return undefined;

  const size = Math.sqrt(squares.length);
  const square = Math.max(SMALLEST_SQUARE, Math.round(USUAL_SIDE / (size + 2 * MARGIN)));
  const side = square * (size + 2 * MARGIN);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, side, side);
  context.fillStyle = "#000";
  squares.forEach((isDark, place) => {
    const [column, row] = [place % size, Math.floor(place / size)];
    if (isDark) context.fillRect((MARGIN + column) * square, (MARGIN + row) * square, square, square);
  });
  return canvas;
}
