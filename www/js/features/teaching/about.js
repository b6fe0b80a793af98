// What each thing on the board is, in a sentence or two. A tap on it says this, and so do the rules.

import { t } from "../../i18n.js";
import { namePiece, rankName, sentences } from "../../ui/words.js";

/** @import { Occupant, RulesView } from "../../../play.js" */

/** @type {(tile: Occupant, rules: RulesView) => string} A piece with no string `about.KIND` gives its name. */
export function explainPiece({ kind, value }, rules) {
  if (kind === "plain") return t("about.plain", { value, rank: rankName(value), double: value * 2 });
  if (kind !== "flag") return t(`about.${kind}`, { value }) || namePiece({ value, kind });
  const job = rules.guard === "on" ? t("about.flag.guarded") : t("about.flag.free");
  const merges = rules.merge === "equal" && (rules.reinforce !== "none" || !(Math.log2(value) % 1));
  return sentences(job, t(merges ? "about.flag.merges" : "about.flag.number", { value }));
}

/** @type {(state: import("../../session.js").State, cell: number[]) => string} Nothing, for most empty cells. */
export function explainCell({ view, rules }, cell) {
  const tile = view.cells[cell[0]][cell[1]];
  if (tile) return explainPiece(tile, rules);
  if (view.road.some((road) => `${road}` === `${cell}`)) return t("about.road");
  return `${rules.headquarters}` === `${cell}` ? t("about.flag.guarded") : "";
}
