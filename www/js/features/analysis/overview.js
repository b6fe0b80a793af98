// The review as a whole: the question before it, its progress, its failure, or what it found.

import { blame, GLYPHS } from "../../coach/words.js";
import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { explained } from "../../ui/notices.js";
import { number, wholePercent } from "../../ui/words.js";

/** @import { Explorer } from "./explorer.js" */
/** @import { Study } from "./study.js" */

/** @typedef {{ go: (index: number) => void, practise: (indices: number[]) => void }} Actions */

const FAULTS = /** @type {const} */ (["blunder", "mistake", "inaccuracy"]);

/**
 * How many moves have each grade. Pressing a count goes to the next such move.
 * @param {Explorer} explorer
 * @param {Study} study
 * @param {Actions} actions
 */
function counts(explorer, { moves }, { go }) {
  return FAULTS.map((grade) => {
    const found = moves.flatMap((move, index) => (move.grade === grade ? [index] : []));
    const next = () => go(found.find((index) => index > explorer.at) ?? found[0]);
    const figure = h("b", {}, number(found.length), h("small", { "aria-hidden": "true" }, ` ${GLYPHS[grade]}`));
    return h("button", { "data-grade": grade, disabled: !found.length, click: next }, figure, " ", t(`grade.${grade}`));
  });
}

/**
 * @param {Study} study
 * @param {Actions} actions
 */
function moments({ costliest }, { go }) {
  const rows = costliest.map(({ index, grade, fault }) => {
    const name = h("span", { class: "unseen" }, ` ${t(`grade.${grade}`)} `);
    const mark = h("b", { class: "grade", "data-grade": grade }, `${number(index + 1)} ${GLYPHS[grade]}`, name);
    return h("li", {}, h("button", { click: () => go(index) }, mark, fault && h("span", {}, blame(fault.played))));
  });
  return rows.length ? [h("h3", {}, t("analysis.moments")), h("ol", { class: "costliest" }, ...rows)] : [];
}

/**
 * @param {wasm_bindgen.Summary} summary
 * @param {Actions} actions
 */
function story({ turningPoint: turn, habit }, { go }) {
  const link = (/** @type {number} */ index) =>
    button(t("analysis.turned", { move: number(index + 1) }), () => go(index), { class: "link" });
  return h(
    "ul",
    { class: "story" },
    turn && h("li", {}, link(turn.index), " ", t(`analysis.turning-point.${turn.blame}`)),
    habit && h("li", {}, h("strong", {}, t("analysis.habit")), " ", t(`habit.${habit.kind}`, { count: habit.count })),
  );
}

/**
 * @param {Explorer} explorer
 * @param {Study} study
 * @param {Actions} actions
 */
export function overview(explorer, study, actions) {
  const { stage, summary, studied } = study;
  const start = () => study.start(explorer.record);
  if (!explorer.length) return [h("p", {}, t("analysis.empty"))];
  if (stage === "unasked") {
    return [h("p", {}, t("analysis.ask")), button(t("analysis.ask.yes"), start, { class: "primary" })];
  }
  if (stage === "failed") {
    return [
      h("p", { role: "alert" }, ...explained(study.error)),
      button(t("analysis.retry"), start, { class: "primary" }),
    ];
  }
  const lead = moments(study, actions);
  if (!summary) {
    const words = t("analysis.progress", { done: number(studied), total: number(explorer.length) });
    return [...lead, h("label", { class: "aside" }, words, h("progress", { max: explorer.length, value: studied }))];
  }
  const { accuracy, decisions, practice } = summary;
  const figure = h("p", { class: "accuracy" }, h("b", {}, `${wholePercent(accuracy)}%`), " ", t("analysis.accuracy"));
  const practise = () => actions.practise(practice);
  return [
    ...(lead.length ? lead : [h("p", {}, t("analysis.clean"))]),
    practice.length > 0 && button(t("practice.start", { count: practice.length }), practise, { class: "primary" }),
    h("div", { class: "counts" }, figure, ...counts(explorer, study, actions)),
    h("p", { class: "aside" }, t(decisions ? "analysis.decisions" : "analysis.no-decisions", { count: decisions })),
    story(summary, actions),
  ];
}
