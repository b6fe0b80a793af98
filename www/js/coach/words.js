// The coach's findings in a player's words.

import { t } from "../i18n.js";
import { sentences } from "../ui/words.js";

/** As in chess. They tell the grades apart without colour. */
export const GLYPHS = { best: "", good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @param {wasm_bindgen.Grade} grade */
export const isRight = (grade) => !GLYPHS[grade];

/** @param {number} chance Rounding never makes a small one into none, or a large one into a certainty. */
export const percent = (chance) => (chance < 0.005 ? "<1" : Math.min(99, Math.round(chance * 100)));

/**
 * @param {number} risk
 * @param {number} count The moves that it covers.
 */
function riskWords(risk, count) {
  if (risk === 0) return t("risk.none", { count });
  return risk === 1 ? t("risk.certain", { count }) : t("risk.some", { count, percent: percent(risk) });
}

/**
 * What a move does: for a good one what speaks for it, and for a worse one what speaks against it.
 * @param {wasm_bindgen.Advice} advice
 * @param {number} horizon
 */
export function describe({ grade, merit, cause, risk }, horizon) {
  const values = (/** @type {number} */ count) => ({ count, value: count });
  const praise = isRight(grade) && t(`merit.${merit.kind}`, values(merit.value));
  const blame = cause ? t(`why.${cause.kind}`, values(cause.value)) : t("why.unknown");
  return sentences(
    praise || blame,
    (risk > 0 || grade === "best") && cause?.kind !== "loses-flag" && riskWords(risk, horizon),
  );
}
