// Replaying any game, and playing on from any point of it.

import { Board } from "../board.js";
import { h, setAttribute, setText } from "../dom.js";
import { t } from "../strings.js";
import { button, labelled, menu, openDialog, playNow, row } from "./dialog.js";
import { library } from "./library.js";
import { pointer } from "./pointer.js";
import { number } from "./words.js";

/** Moves a second. */
const SPEEDS = [1, 2, 4, 8, 30, 120];
/** Faster than this, slides would only blur. */
const FASTEST_ANIMATED = 8;

/**
 * @param {string} id
 * @param {{ index: number, better: Direction, note: string }} [lesson] A point to open at, and the better move there.
 */
export function openReplay(id, lesson) {
  const game = library().copy(id);
  const rules = game.rules();
  const { dialog, fill } = openDialog("replay");
  const grid = h("div", { class: "grid", role: "grid", "aria-readonly": "true", "aria-label": t("board") });
  const arrow = lesson ? pointer(lesson.better) : h("div");
  const stage = h("div", { class: "stage" }, h("div", { class: "field" }, grid, arrow));
  const note = h("p", { class: "lesson" }, lesson?.note ?? "");
  const caption = h("p", { class: "caption" });
  let view = game.seek(lesson?.index ?? 0);
  let speed = 4;
  let timer = 0;

  const draw = (/** @type {View} */ next) => {
    view = next;
    board.draw(view, rules, !!view.spawn);
    const text = t("replay.at", { move: number(view.moves), length: number(view.length), score: number(view.score) });
    setText(caption, text);
    scrubber.value = `${view.moves}`;
    setAttribute(scrubber, "aria-valuetext", text);
    arrow.hidden = view.moves !== lesson?.index;
    note.style.visibility = arrow.hidden ? "hidden" : "";
  };

  const pause = () => {
    clearInterval(timer);
    timer = 0;
    setText(toggle, t("replay.play"));
  };

  const run = () => {
    pause();
    if (view.moves === view.length) draw(game.seek(0));
    const stride = Math.ceil(speed / 30);
    timer = setInterval(() => {
      draw(speed > FASTEST_ANIMATED ? game.seek(view.moves + stride) : game.redo());
      if (view.moves === view.length) pause();
    }, (1000 * stride) / speed);
    setText(toggle, t("replay.pause"));
  };

  /** @param {() => View} step */
  const byHand = (step) => () => {
    pause();
    draw(step());
  };
  const [back, forward] = [byHand(() => game.undo()), byHand(() => game.redo())];
  const toggle = button(t("replay.play"), () => (timer ? pause() : run()), { class: "primary" });
  /** @type {HTMLInputElement} */
  const scrubber = h("input", { type: "range", min: 0, max: view.length, "aria-label": t("replay.scrubber"), input: byHand(() => game.seek(scrubber.valueAsNumber)) });
  const chooseSpeed = (/** @type {string} */ value) => {
    speed = Number(value);
    if (timer) run();
  };

  fill(
    stage,
    h(
      "div",
      { class: "controls" },
      !!lesson && note,
      caption,
      scrubber,
      row(button("‹", back, { "aria-label": t("replay.back"), class: "step" }), toggle, button("›", forward, { "aria-label": t("replay.forward"), class: "step" })),
      row(
        labelled(t("replay.speed"), menu(SPEEDS.map((count) => [count, t("replay.pace", { count })]), speed, chooseSpeed)),
        button(t("replay.try"), () => playNow(() => library().branch(id, view.moves))),
      ),
    ),
  );
  const board = new Board(grid, stage);
  draw(view);
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: back, ArrowRight: forward }[event.key];
    if (!step || event.altKey || event.metaKey || /** @type {Element} */ (event.target).matches("input,select")) return;
    event.preventDefault();
    step();
  });
  dialog.addEventListener("close", () => {
    pause();
    game.free();
  });
}
