// The coach's findings in a player's words.

import { t } from "../i18n.js";
import { nameDirection, sentences } from "../ui/words.js";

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
  const isSureWin = praise && ["takes-flag", "wins-in"].includes(merit.kind);
  return sentences(
    praise || blame,
    (risk > 0 || (grade === "best" && !isSureWin)) && cause?.kind !== "loses-flag" && riskWords(risk, horizon),
  );
}

/**
 * The move that was played and any better one, in the words that stand under their pictures.
 * @param {wasm_bindgen.Judgement} judgement
 * @param {import("../board/mirror.js").Mirror} mirror
 */
export function compare({ played, best, horizon }, mirror) {
  /** @type {(title: string, advice: wasm_bindgen.Advice) => string} */
  const outcome = (title, advice) =>
    [t(title, { way: nameDirection(mirror.direction(advice.direction)) }), describe(advice, horizon)].join(
      t("list.long"),
    );
  return sentences(
    outcome("analysis.played", played),
    played.direction !== best.direction && outcome("analysis.better", best),
  );
}

/** @param {wasm_bindgen.ReviewedMove} move What to say of its new tile, if that was bad luck. */
export const describeLuck = ({ badLuck, fault }) =>
  badLuck &&
  sentences(
    t("analysis.luck.chance", { percent: percent(badLuck.chance) }),
    t(fault ? "analysis.luck.invited" : "analysis.luck.blameless"),
  );
