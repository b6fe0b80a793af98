// What a tile looks like: its colours, and words that fit it.

import { root } from "./dom.js";
import { prefs } from "./prefs.js";
import { t } from "./strings.js";

/** For 2 to 8192. Each has a contrast of 4.5:1 or more with the text on it. */
const FILLS = "eee3da ede0c8 f2b179 f59563 f67c5f f65e3d edcf72 edc22e 9c0 33b5e5 09c b377d1 93c".split(" ");
const NIGHT_FILLS = ["62574b", "77623f"];
const SMALLEST_FONT = 9;
/** Text leaves a margin, unless it would then be too small. */
const ROOMY = 0.84;
const HIGHEST_RANK = 12;

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `700 100px ${getComputedStyle(root).fontFamily}`;

/**
 * The first of the texts that fits at a size that can be read, or else the last.
 * @param {string[]} texts
 * @param {number} width In pixels, as are the sizes.
 * @param {number} largest
 * @returns {[string, number]}
 */
function fit(texts, width, largest) {
  const sizeOf = (/** @type {string} */ text) => (width * 100) / ruler.measureText(text).width;
  const text = texts.find((text) => sizeOf(text) >= SMALLEST_FONT) ?? texts[texts.length - 1];
  return [text, Math.max(SMALLEST_FONT, Math.min(largest, sizeOf(text) * ROOMY))];
}

/**
 * @param {number} value
 * @param {boolean} flag
 * @param {number} side The tile's side, in pixels.
 */
export function face(value, flag, side) {
  const power = Math.round(Math.log2(value));
  const thousands = Math.floor(Math.log10(value) / 3);
  const short = power > 29 && !flag ? `2^${power}` : `${Math.floor(value / 1000 ** thousands)}${" kMGTP"[thousands]}`;
  // Flags of 2102 and 2682 do not merge, and should not look as if they would.
  const closer = flag ? `${Math.floor((value * 10) / 1000 ** thousands) / 10}${short.slice(-1)}` : short;
  const names = prefs.skin === "ranks" && !flag && t(`rank.${Math.min(power, HIGHEST_RANK)}`).split("|");
  const [text, size] = fit([`${value}`, closer, short], side * (flag ? 0.86 : 0.94), side * (flag || names ? 0.29 : 0.46));
  const [rank, rankSize] = names ? fit(names, side * 0.96, side * 0.24) : ["", 0];

  const nightFill = root.dataset.theme === "dark" && NIGHT_FILLS[power - 1];
  const fill = nightFill || FILLS[power - 1];
  // Past the list, steps of the golden angle keep each value's hue far from its neighbours'.
  const background = fill ? `#${fill}` : `hsl(${(power * 137.5) % 360} 62% ${20 + (power % 3) * 3}%)`;
  const colours = flag ? "" : `background:${background};${nightFill || power > 12 ? "color:#fff" : ""}`;
  return { text, rank, style: `font-size:${size}px;${rank && `--rank-size:${rankSize}px;`}${colours}` };
}
