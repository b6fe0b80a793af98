// A move beside the better one: the board that each leaves, why they differ, and a variation after each.

import { DIRECTIONS } from "../../board/mirror.js";
import { variations } from "../../coach/client.js";
import { boardAfter } from "../../coach/pictures.js";
import { contrast } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { attempt } from "../../ui/dialog.js";
import { h, setAttribute } from "../../ui/dom.js";
import { nameDirection, sentences } from "../../ui/words.js";

/** @import { Explorer, Variation } from "./explorer.js" */

/** In pixels. */
export const PICTURE_WIDTH = 84;
/** Milliseconds before the variations are asked for, so that stepping past a move costs the coach nothing. */
const DWELL = 150;
const SIDES = /** @type {const} */ (["played", "better"]);

/**
 * Lists a variation's moves. Each press plays the next on the board.
 * @param {Explorer} explorer
 * @param {Variation} variation
 */
function variationButton(explorer, { moves, seed }) {
  const { status } = explorer.endOf({ moves, seed });
  const ending = status !== "playing" && t(status === "won" ? "variation.won" : "variation.lost");
  const arrows = moves.map((way) => h("i", {}, DIRECTIONS[way].arrow));
  const onStep = (/** @type {number} */ step) => {
    arrows.forEach((arrow, index) => setAttribute(arrow, "aria-current", index + 1 === step && "step"));
    if (!step) return say(t("variation.left"));
    const words = t("variation.step", { move: step, way: t(`direction.${moves[step - 1]}`) });
    say(sentences(words, step === moves.length && ending && t(`games.status.${status}`)));
  };
  const variation = { moves, seed, onStep };
  const label = [t("variation"), ...moves.map((way) => t(`direction.${way}`))].join(t("list"));
  return [button(h("span", {}, ...arrows), () => explorer.follow(variation), { "aria-label": label }), ending || ""];
}

/**
 * @param {Explorer} explorer It stands before the move, for as long as this is shown.
 * @param {wasm_bindgen.Judgement} judgement
 */
export function outcomes(explorer, judgement) {
  const { game, state } = explorer.session;
  const words = contrast(judgement);
  const rows = SIDES.map(() => h("div", { class: "variation" }));
  const sides = [judgement.played, judgement.best].map((advice, side) => {
    const title = t(`analysis.${SIDES[side]}`, { way: nameDirection(state.mirror.direction(advice.direction)) });
    return h(
      "div",
      { class: "outcome", role: "group", "aria-label": title, "data-grade": advice.grade },
      boardAfter(advice, state.mirror, PICTURE_WIDTH),
      h("p", {}, h("strong", {}, title), " ", words[side]),
      rows[side],
    );
  });
  const about = t(state.rules.spawn === "off" ? "variation.exact" : "variation.about");
  const element = h("div", { class: "outcomes" }, ...sides, h("p", { class: "aside" }, about));

  const load = async () => {
    const found = await variations(game.serialized_position(), judgement.played.direction);
    if (!found || !element.isConnected) return;
    SIDES.forEach((side, index) => {
      const moves = found[side].map(state.mirror.direction);
      rows[index].append(...variationButton(explorer, { moves, seed: `${found.seed}` }));
    });
  };
  setTimeout(() => element.isConnected && attempt(load), DWELL);
  return element;
}
