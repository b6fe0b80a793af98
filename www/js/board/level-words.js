// A level's own strings and its stars as text, for the page and `<flag-2048>`.

import { DIRECTIONS } from "./mirror.js";
import { nameDirection } from "./words.js";

/** @import { Direction } from "../../play.js" */

export const MOST_STARS = 3;

/** @param {number} earned */
export const starsText = (earned) => "★".repeat(earned).padEnd(MOST_STARS, "☆");

/**
 * One of a level's own strings, or "" if it has none.
 * @param {import("./words.js").Translate} t
 * @param {string} id
 * @param {"task" | "solved" | "failed"} part
 * @param {(way: Direction) => Direction} [turn] To the way that the player sees.
 */
export function levelWords(t, id, part, turn = (way) => way) {
  const ways = /** @type {Direction[]} */ (Object.keys(DIRECTIONS));
  return t(`level.${id}.${part}`, Object.fromEntries(ways.map((way) => [way, nameDirection(t, turn(way))])));
}
