// A battle on the main board: what the next move could do, the flash of each fight, and the line that teaches.

import { DIRECTIONS } from "../../board/mirror.js";
import { t } from "../../i18n.js";
import { isAnimated, slideTime } from "../../prefs.js";
import { h, setAttribute } from "../../ui/dom.js";
import { watchPuzzles } from "./puzzle.js";
import { teachBattles } from "./tips.js";

/** @import { Cell, Prospect } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { State } from "../../session.js" */

/**
 * @param {Cell} cell
 * @param {string} name Its classes.
 * @param {...HTMLElement} content
 */
function onCell([row, column], name, ...content) {
  const element = h("div", { class: name }, ...content);
  element.style.cssText = `top:${row}em;left:${column}em`;
  return element;
}

/**
 * An arrow on the side of a tile that it would leave by.
 * @param {Prospect} prospect
 * @param {"win" | "trade"} kind
 */
const pointer = ({ at, direction }, kind) =>
  onCell(at, `prospect ${kind} ${direction}`, h("b", {}, kind === "win" ? DIRECTIONS[direction].arrow : "!"));

/** @param {State} state */
function prospects({ view, rules }) {
  // In a puzzle a trade may be the very answer.
  const trades = view.wins.length || rules.spawn === "off" ? [] : view.trades;
  return [...view.wins.map((win) => pointer(win, "win")), ...trades.map((trade) => pointer(trade, "trade"))];
}

/** @param {App} app */
export function showBattles(app) {
  const { session, screen, board } = app;
  const [marks, flashes] = [h("div"), h("div")];
  const layer = h("div", { class: "marks battlefield", "aria-hidden": "true", translate: "no" }, marks, flashes);
  board.field.append(layer);

  session.listenLast(({ cause }) => {
    const { state } = session;
    const { view, rules } = state;
    if (cause === "blocked" || (!rules.hasEnemies && cause === "move")) return;
    marks.replaceChildren(...prospects(state));
    setAttribute(board.field, "data-can-take", rules.hasEnemies && view.topTile >= rules.target);
    layer.style.setProperty("--slide", `${slideTime()}ms`);
    if (cause !== "move" || !isAnimated()) return;
    for (const { at, kind } of view.fights) {
      const flash = flashes.appendChild(onCell(at, `flash ${kind}`));
      flash.addEventListener("animationend", () => flash.remove());
    }
  });

  screen.ribbon.amend((ribbon, { view, rules }, change) => {
    const isReady = rules.hasEnemies && change?.cause === "move" && view.status === "playing";
    if (!isReady || view.topTile < rules.target || change.previous.topTile >= rules.target) return ribbon;
    return { ...ribbon, moment: { text: t("battle.ready"), tone: "flag", duration: 2200, isSpoken: true } };
  });
  teachBattles(app);
  watchPuzzles(app);
}
