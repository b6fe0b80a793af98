// The coach's review of a game: its health over time, an accuracy, and the moves that cost most.

import { WAYS } from "../board.js";
import { h, setText } from "../dom.js";
import { show } from "../play.js";
import { t } from "../strings.js";
import { chart } from "./chart.js";
import { ask, DIRECTIONS } from "./coach.js";
import { attempt, button, figures, openDialog, row } from "./dialog.js";
import { library } from "./library.js";
import { openReplay } from "./replay.js";
import { number } from "./words.js";

/** Moves a request: small enough that progress is smooth and a cancel is felt at once. */
const BATCH = 16;

/**
 * @param {import("./library.js").Game} game
 * @param {(done: number, total: number) => boolean} report Returns whether to go on.
 */
async function judge(game, report) {
  const total = game.view().moves;
  /** @type {Direction[]} */
  const played = [];
  game.seek(0);
  await ask({ job: "begin-review" });
  while (report(played.length, total)) {
    if (played.length === total) return { played, verdict: /** @type {Verdict} */ (await ask({ job: "verdict" })) };
    const moves = Array.from({ length: Math.min(BATCH, total - played.length) }, () => {
      const question = game.question();
      const direction = /** @type {Direction} */ (game.redo().direction);
      played.push(direction);
      return { question, played: DIRECTIONS.indexOf(direction) };
    });
    await ask({ job: "review", moves });
  }
}

/**
 * @param {string} id
 * @param {Direction[]} played
 * @param {Verdict} verdict
 */
function findings(id, played, { health, accuracy, mistakes }) {
  const name = (/** @type {Direction} */ direction) => `${t(direction)}\u00a0${WAYS[direction][0]}`;
  const lessons = mistakes.map(({ index, better, cost }, place) => {
    const note = t("review.lesson", { move: number(index + 1), played: name(played[index]), better: name(DIRECTIONS[better]) });
    const lesson = button(note, () => openReplay(id, { index, better: DIRECTIONS[better], note }));
    lesson.prepend(h("span", { class: "place" }, `${place + 1}`), " ");
    lesson.append(" ", h("span", { class: "aside" }, t("review.cost", { percent: Math.round(cost * 100) })));
    return h("li", {}, lesson);
  });
  return [
    figures([[t("review.accuracy"), `${accuracy.toFixed(1)}%`], [t("review.moves"), number(played.length)]]),
    chart({
      values: health,
      top: 1,
      caption: t("review.chart"),
      ends: [t("review.move", { move: 1 }), t("review.move", { move: number(played.length) })],
      marks: mistakes.map(({ index }, place) => ({ index, label: `${place + 1}` })).reverse(),
    }),
    h("h3", {}, t("review.mistakes")),
    lessons.length ? h("ol", { class: "lessons" }, ...lessons) : h("p", {}, t("review.clean")),
    row(button(t("replay"), () => openReplay(id))),
  ];
}

/** @param {string} id */
export function open(id) {
  const game = library().copy_for_review(id);
  show();
  const { dialog, fill } = openDialog("review");
  const progress = h("progress", { "aria-label": t("review") });
  const count = h("p", { class: "caption" }, t("review.loading"));
  const cancel = row(button(t("cancel"), () => dialog.close()));
  fill(count, progress, cancel);
  /** @param {number} done @param {number} total */
  const report = (done, total) => {
    Object.assign(progress, { max: total || 1, value: done });
    setText(count, t("review.progress", { done: number(done), total: number(total) }));
    return dialog.open;
  };
  attempt(async () => {
    try {
      const judged = await judge(game, report);
      if (judged) fill(...(judged.played.length ? findings(id, judged.played, judged.verdict) : [h("p", {}, t("review.empty"))]));
    } catch (error) {
      fill(cancel);
      throw error;
    } finally {
      game.free();
    }
  });
}
