// The large arrow that shows the coach's move on a board.

import { WAYS } from "../board.js";
import { h } from "../dom.js";

/** @param {Direction} direction */
export const pointer = (direction) => h("div", { class: `pointer ${direction}`, "aria-hidden": "true" }, WAYS[direction][0]);
