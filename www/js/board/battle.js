// What the next move of a battle could do: take the enemy's flag, or trade the best tile away.

import { h } from "../ui/dom.js";
import { DIRECTIONS } from "./mirror.js";

/**
 * A sign on the side of a tile that it would leave by.
 * @param {import("../../play.js").Prospect} prospect
 * @param {"win" | "trade"} kind
 */
function sign({ at: [row, column], direction }, kind) {
  const { arrow, across, down } = DIRECTIONS[direction];
  const element = h("div", { class: `prospect ${kind} ${direction}`, "data-mark": kind === "win" ? arrow : "!" });
  element.style.cssText = `top:${row}em;left:${column}em;--down:${50 + 50 * down}%;--across:${50 + 50 * across}%`;
  return element;
}

/** @param {import("../../play.js").View} view */
export const prospectsOf = ({ wins, trades }) => [
  ...wins.map((win) => sign(win, "win")),
  ...trades.map((trade) => sign(trade, "trade")),
];
