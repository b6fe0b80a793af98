// The review as a whole: the question before it, its progress, its failure, or what it found.

import { GLYPHS } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { explained, needsReload } from "../../ui/notices.js";
import { number, wholePercent } from "../../ui/words.js";

/** @import { Replay } from "./replay.js" */
/** @import { Study } from "./study.js" */

const FAULTS = /** @type {const} */ (["blunder", "mistake", "inaccuracy"]);

/**
 * How many moves have each grade. Pressing a count goes to the next such move.
 * @param {Replay} replay
 * @param {Study} study
 */
function counts(replay, { moves }) {
  return FAULTS.map((grade) => {
    const found = moves.flatMap((move, index) => (move.grade === grade ? [index] : []));
    const next = () => replay.go(found.find((index) => index > replay.at) ?? found[0]);
    const figure = h("b", {}, number(found.length), h("small", { "aria-hidden": "true" }, ` ${GLYPHS[grade]}`));
    return h("button", { "data-grade": grade, disabled: !found.length, click: next }, figure, " ", t(`grade.${grade}`));
  });
}

/**
 * @param {Replay} replay
 * @param {wasm_bindgen.Summary} summary
 */
function story(replay, { turningPoint, lastBlow, habit }) {
  /**
   * @param {string} key
   * @param {wasm_bindgen.Moment} moment
   */
  const line = (key, { index, blame }) =>
    h(
      "li",
      {},
      button(t("analysis.moment", { name: t(key), move: number(index + 1) }), () => replay.go(index), {
        class: "link",
      }),
      " ",
      t(turningPoint?.index === lastBlow?.index ? `analysis.last-blow.${blame}` : `${key}.${blame}`),
    );
  return h(
    "ul",
    { class: "story" },
    turningPoint && line("analysis.turning-point", turningPoint),
    lastBlow && lastBlow.index !== turningPoint?.index && line("analysis.last-blow", lastBlow),
    habit && h("li", {}, h("strong", {}, t("analysis.habit")), " ", t(`habit.${habit.kind}`, { count: habit.count })),
  );
}

/**
 * @param {Replay} replay
 * @param {Study} study
 * @param {(indices: number[]) => void} practise
 */
export function overview(replay, study, practise) {
  const { stage, summary, moves } = study;
  const start = () => study.start(replay.record);
  if (!replay.length) return [h("p", {}, t("analysis.empty"))];
  if (stage === "unasked") {
    return [h("p", {}, t("analysis.ask")), button(t("analysis.ask.yes"), start, { class: "primary" })];
  }
  if (stage === "failed") {
    return [
      h("p", { role: "alert" }, ...explained(study.error)),
      !needsReload(study.error) && button(t("analysis.retry"), start, { class: "primary" }),
    ];
  }
  if (!summary) {
    const words = t("analysis.progress", { done: number(moves.length), total: number(replay.length) });
    return [h("label", { class: "aside" }, words, h("progress", { max: replay.length, value: moves.length }))];
  }
  const { accuracy, mistakes } = summary;
  // Rounding down keeps 100% for a game with no fault.
  const figure = h("p", { class: "accuracy" }, h("b", {}, `${wholePercent(accuracy)}%`), " ", t("analysis.accuracy"));
  return [
    h("div", { class: "counts" }, figure, ...counts(replay, study)),
    mistakes.length
      ? button(t("practice.start", { count: mistakes.length }), () => practise(mistakes), { class: "primary" })
      : h("p", {}, t("analysis.clean")),
    story(replay, summary),
  ];
}
