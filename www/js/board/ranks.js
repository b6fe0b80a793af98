// Each plain tile is an army rank, with a name and an insignia.

/** Every tile past 2048 has this one. */
const HIGHEST_RANK = 12;

/** @typedef {[number, number][]} Outline Points in a square of side 1. */

/** @type {Outline} */
// prettier-ignore
const CHEVRON = [[0.5, 0.05], [1, 0.55], [1, 0.95], [0.5, 0.45], [0, 0.95], [0, 0.55]];
/** @type {Outline} */
// prettier-ignore
const BAR = [[0.25, 0], [0.75, 0], [0.75, 1], [0.25, 1]];
/** @type {Outline} */
// prettier-ignore
const DIAMOND = [[0.5, 0], [0.92, 0.5], [0.5, 1], [0.08, 0.5]];
/** @type {Outline} */
const STAR = Array.from({ length: 10 }, (_, point) => {
  const [radius, angle] = [point % 2 ? 0.22 : 0.54, (point * Math.PI) / 5];
  return [0.5 + radius * Math.sin(angle), 0.54 - radius * Math.cos(angle)];
});

/** @param {number} value */
export const powerOf = (value) => Math.round(Math.log2(value));

/** @param {number} value From 1, for a tile of 2. */
export const rankOf = (value) => Math.min(powerOf(value), HIGHEST_RANK);

/** @type {(from: number, to: number) => boolean} The largest tiles all share the highest rank. */
export const isPromotion = (from, to) => to > from && rankOf(from) < HIGHEST_RANK;

/** @param {number} value One or two chevrons, bars or diamonds, and from 128 up one to five stars. */
export function insignia(value) {
  const step = powerOf(value) - 1;
  if (step >= 6) return { outline: STAR, count: Math.min(step - 5, 5) };
  return { outline: [CHEVRON, BAR, DIAMOND][step >> 1], count: (step % 2) + 1 };
}
