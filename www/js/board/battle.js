// What is about to happen in a battle: what the next move could do, and what lands next.

import { h } from "../ui/dom.js";
import { DIRECTIONS } from "./mirror.js";
import { drawPiece } from "./picture.js";

const MOST_SHOWN = 5;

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

/**
 * A place for each move up to the next enemy, with the prisoners in theirs. An empty one is for a new tile.
 * @param {import("../../play.js").View} view
 * @param {number} side Of a piece, in pixels.
 * @param {import("./board.js").Style} style
 */
export function landingsOf({ prisoners, nextEnemy, movesToEnemy }, side, style) {
  if (!movesToEnemy) return [];
  const before = nextEnemy ? Number(movesToEnemy) - 1 : 0;
  const places = Array.from({ length: Math.max(before, prisoners.length) }, (_, at) => prisoners[at] ?? 0);
  const pieces = places.map((value) => drawPiece(value, "plain", side, style));
  if (nextEnemy) pieces.splice(before, 0, drawPiece(nextEnemy, "enemy", side, style));
  const more = pieces.splice(MOST_SHOWN).length;
  return pieces.length ? [style.t("next-up"), ...pieces, more ? `+${more}` : ""] : [];
}
