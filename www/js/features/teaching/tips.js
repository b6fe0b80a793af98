// The one line under the board. It teaches each thing as it first happens, and leaves once that is learnt.

import { DIRECTIONS } from "../../board/mirror.js";
import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { nameDirection, sentences } from "../../ui/words.js";

/** @import { Direction, Saves } from "../../../play.js" */
/** @import { State } from "../../session.js" */

/** @param {State} state The moves away from the headquarters that leave the flag on it. */
const safeOutwardMoves = ({ view, mirror }) =>
  /** @type {Direction[]} */ (["right", "down"]).map(mirror.direction).filter((way) => view.safeMoves.includes(way));

/**
 * @param {State} state With a guarded flag at home.
 * @param {Saves} saves
 * @param {boolean} justHome
 */
function guardTip(state, saves, justHome) {
  const { mirror, view, rules } = state;
  if (justHome && !saves.is_learnt("rescue")) return t("tip.home");
  const safe = !saves.is_learnt("edge") && safeOutwardMoves(state)[0];
  if (safe) return t("tip.edge", { way: nameDirection(safe) });
  if (rules.hasEnemies) return t("tip.battle", { target: rules.target });
  if (saves.is_learnt("rescue")) return "";
  if (view.escorted && saves.times_done("rescue") > 1) return t("tip.escort", { tile: rules.escortUntil });
  if (view.topTile >= rules.target) return t("tip.flag");
  const [first, second] = [DIRECTIONS[mirror.direction("left")].arrow, DIRECTIONS[mirror.direction("up")].arrow];
  return t("tip.guard", { first, second, target: rules.target });
}

/**
 * The tip for a game whose flag is not away.
 * @param {State} state
 * @param {Saves} saves
 * @param {boolean} justHome Whether the last move brought it back.
 */
export function tip(state, saves, justHome) {
  const { view, rules } = state;
  // A page in a frame gets no keys until it is clicked, and the arrows would scroll its host.
  if (window !== top && !document.hasFocus() && !isTouch()) return t("tip.click-to-start");
  const how = !saves.is_learnt("merge") && t(isTouch() ? "tip.swipe" : "tip.keys");
  if (rules.hasEnemies && (rules.guard === "off" || !view.score)) {
    return sentences(
      how,
      t(rules.guard === "on" && !how ? "tip.battle" : "tip.battle.short", { target: rules.target }),
    );
  }
  if (rules.guard === "on") {
    return how && !view.score && !justHome ? sentences(how, t("tip.flag")) : guardTip(state, saves, justHome);
  }
  if (!rules.objective.canBeWon) return sentences(how, (!saves.is_learnt("siege") || !view.moves) && t("tip.siege"));
  return sentences(
    how,
    (how || !view.moves) &&
      view.topTile < rules.target &&
      t(view.flags.length ? "tip.free" : "tip.classic", { target: rules.target }),
  );
}
