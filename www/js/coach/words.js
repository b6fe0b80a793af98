// The coach's findings in a player's words.

import { t } from "../i18n.js";
import { nameDirection, number, sentences } from "../ui/words.js";

/** As in chess. They tell the grades apart without colour. */
export const GLYPHS = { best: "", good: "", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** Two risks that differ by less than this say nothing of which move is better. */
const TELLING = 0.015;

/** @param {number} chance Rounding never makes a small one into none, or a large one into a certainty. */
export function percent(chance) {
  if (chance === 0 || chance === 1) return 100 * chance;
  return chance < 0.005 ? "<1" : Math.min(99, Math.round(chance * 100));
}

/**
 * @param {number} risk
 * @param {number} count The moves that it covers.
 */
function riskWords(risk, count) {
  if (risk === 0) return t("risk.none", { count });
  return risk === 1 ? t("risk.certain", { count }) : t("risk.some", { count, percent: percent(risk) });
}

/** @param {number} figure */
const tenths = (figure) => number(+figure.toFixed(1));

/** @param {wasm_bindgen.Edge} edge */
const edgeWords = ({ kind, value, against, moves }) =>
  t(`edge.${kind}`, { count: value, moves, room: tenths(value), other: tenths(against) });

/** The causes whose figures are chances of losing. */
const OF_CAPTURE = ["flag-out", "flag-left-out", "risks-flag"];
const OF_LOSING = [...OF_CAPTURE, "locks", "misplaces-gap"];

/** @param {wasm_bindgen.Advice} advice Whether its cause has given its risk, which is then not said twice. */
const hasToldRisk = ({ cause, risk }) =>
  !!cause &&
  (cause.kind === "loses-flag" ||
    (OF_LOSING.includes(cause.kind) && cause.figures[0] > 0 && risk < cause.figures[0] + TELLING));

/** @param {wasm_bindgen.Cause} cause @param {0 | 1} side The worse move, or the better. */
function valuesOf({ kind, value, figures, moves }, side) {
  const figure = figures[side];
  const count = kind === "fills" ? figure : value;
  return { value, half: value / 2, count, moves, percent: percent(figure), room: tenths(figure) };
}

/** @param {wasm_bindgen.Cause} cause What it says of the worse move. */
function against(cause) {
  const [{ kind, value, figures, guarded, cells }, values] = [cause, valuesOf(cause, 0)];
  const isOfFlag = kind === "loses-flag" || OF_CAPTURE.includes(kind);
  return sentences(
    kind === "risks-jam" && value > 0 && t("why.misses-pair", values),
    t(`why.${kind}`, values),
    isOfFlag && cells.some(([row, column]) => row + column === 0) && t("why.blocked"),
    OF_CAPTURE.includes(kind) && figures[0] > 0 && t("why.cut-off", values),
    (kind === "blocks-merge" || kind === "misses-merge") && t(guarded ? "why.chance.guarded" : "why.chance", values),
  );
}

/** @param {wasm_bindgen.Cause} cause What it says of the better move. */
function instead(cause) {
  const [{ kind, value, figures }, values] = [cause, valuesOf(cause, 1)];
  const isJam = kind === "locks" || kind === "risks-jam";
  const plainer = isJam ? (value ? "locks" : "risks-jam") : kind === "loses-flag" && value ? "flag-out" : kind;
  return sentences(
    t(`instead.${plainer}`, values),
    kind === "risks-flag" && figures[0] > 0 && t("why.cut-off", values),
  );
}

/** @param {wasm_bindgen.Advice} advice A worse move. What speaks against it. */
export const blame = ({ cause }) => (cause ? against(cause) : t("why.unknown"));

/** @param {wasm_bindgen.Cause | null | undefined} concession A rule of thumb that the best move breaks. */
const concede = (concession) => concession && t(`despite.${concession.kind}`, { value: concession.value });

/**
 * What a move does: for a good one what speaks for it, and for a worse one what speaks against it.
 * @param {wasm_bindgen.Advice} advice
 * @param {number} horizon
 * @param {wasm_bindgen.Edge | null} [edge] What sets it apart, if it is the best.
 */
export function describe(advice, horizon, edge) {
  const { grade, right, merit, risk } = advice;
  const praise = right && t(`merit.${merit.kind}`, { count: merit.value, value: merit.value });
  const isSureWin = praise && ["takes-flag", "wins-in"].includes(merit.kind);
  return sentences(
    praise || blame(advice),
    praise && merit.homecoming && t("merit.brings-flag-home"),
    praise && merit.sortie && merit.kind !== "leaves-way-home" && t("merit.sortie"),
    edge && edgeWords(edge),
    (risk > 0 || (grade === "best" && !isSureWin && !edge)) && !hasToldRisk(advice) && riskWords(risk, horizon),
  );
}

/**
 * What one move of a hint does. The best one owns up to any rule of thumb that it breaks.
 * @param {wasm_bindgen.Hint} hint
 * @param {number} index
 */
export function account({ moves, horizon, edge }, index) {
  if (index) return describe(moves[index], horizon);
  const owned = moves.find(
    ({ concession }) => concession && !(concession.kind === "flag-out" && moves[0].merit.sortie),
  );
  return sentences(describe(moves[0], horizon, edge), concede(owned?.concession));
}

/**
 * What differs between a worse move and the best, in words for each.
 * @param {wasm_bindgen.Judgement} judgement
 */
export function contrast({ played, best, horizon }) {
  const { cause, concession } = played;
  const isSettled = ["misses-flag", "spoils-puzzle", "wins-later"].includes(`${cause?.kind}`);
  const differ = !isSettled && (cause?.kind === "risks-jam" || Math.abs(played.risk - best.risk) >= TELLING);
  const hasToldBoth = cause?.kind === "risks-flag" && hasToldRisk(played);
  return [
    sentences(blame(played), differ && !hasToldRisk(played) && riskWords(played.risk, horizon)),
    sentences(
      cause ? instead(cause) : t("instead.unknown"),
      differ && !hasToldBoth && riskWords(best.risk, horizon),
      differ && best.risk > played.risk && t("despite.risk"),
      concede(concession),
    ),
  ];
}

/**
 * The same as one text, for a screen reader.
 * @param {wasm_bindgen.Judgement} judgement
 * @param {import("../board/mirror.js").Mirror} mirror
 */
export function compare(judgement, mirror) {
  const [played, better] = contrast(judgement);
  const way = (/** @type {wasm_bindgen.Advice} */ { direction }) => ({
    way: nameDirection(mirror.direction(direction)),
  });
  const parts = [
    t("analysis.played", way(judgement.played)),
    played,
    t("analysis.better", way(judgement.best)),
    better,
  ];
  return sentences(...parts);
}

/** @param {wasm_bindgen.ReviewedMove} move What to say of its new tile, if that was bad luck. */
export const describeLuck = ({ badLuck, fault }) =>
  badLuck &&
  sentences(
    t("analysis.luck.chance", { percent: percent(badLuck.chance) }),
    t(fault ? "analysis.luck.invited" : "analysis.luck.blameless"),
  );
