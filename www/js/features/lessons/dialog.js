// How to play: tiny boards to solve by swiping. Each is a `Game` of its own, so no saved game is touched.

import { Game } from "../../../play.js";
import { Board } from "../../board/board.js";
import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { Session } from "../../session.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, setAttribute } from "../../ui/dom.js";
import { countdownWords, rescueWords } from "../../ui/flag-words.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { LESSONS, SIEGE_MOVES } from "./lessons.js";

/** @import { Direction } from "../../../flag2048.js" */

export const style = "css/lessons.css";

/** @param {import("../../app.js").App} app */
export function open({ input }) {
  const { dialog, footer, fill } = openDialog("lessons");
  const [heading, task] = [h("h3"), h("p", { class: "lesson-task" })];
  const outcome = h("p", { role: "status" });
  const stage = h("div", { class: "stage" });
  const steps = LESSONS.map(({ name }, index) =>
    button(`${index + 1}`, () => begin(index), { title: t(`lesson.${name}`) }),
  );
  const again = button(t("lesson.again"), () => begin(current));
  const next = button("", () => (current + 1 < LESSONS.length ? begin(current + 1) : dialog.close()));
  fill(h("div", { class: "lesson-steps" }, ...steps), heading, task, stage, outcome);
  footer.append(again, next);

  const board = new Board(stage);
  /** @type {Session | undefined} */
  let session;
  let current = 0;
  /** @type {"playing" | "solved" | "failed"} */
  let progress = "playing";

  /** @param {Session} session */
  const draw = ({ state }) => {
    const { name } = LESSONS[current];
    const way = (/** @type {Direction} */ direction) => nameDirection(state.mirror.direction(direction));
    const values = { left: way("left"), right: way("right"), up: way("up"), down: way("down"), count: SIEGE_MOVES };
    heading.textContent = t(`lesson.${name}`);
    task.textContent = t(`lesson.${name}.task`, values);
    const how = state.rescue
      ? sentences(countdownWords(state), rescueWords(state))
      : t(isTouch() ? "lesson.swipe" : "lesson.keys");
    outcome.textContent = progress === "playing" ? how : t(`lesson.${name}.${progress}`, values);
    outcome.className = `lesson-outcome ${progress}`;
    next.textContent = t(current + 1 < LESSONS.length ? "lesson.next" : "lesson.done");
    next.classList.toggle("primary", progress === "solved");
    again.classList.toggle("primary", progress === "failed");
    steps.forEach((step, index) => setAttribute(step, "aria-current", index === current && "step"));
    if (progress !== "playing") (progress === "solved" ? next : again).focus();
  };

  /** @param {number} index */
  const begin = (index) => {
    session?.destroy();
    [session, current, progress] = [new Session(new Game(LESSONS[index].options)), index, "playing"];
    board.follow(session);
    draw(session);
  };

  /** @param {Direction} direction */
  const move = (direction) => {
    if (!session || progress !== "playing") return;
    session.move(direction);
    const { view, mirror, status } = session.state;
    const { isSolved, isFailed } = LESSONS[current];
    if (!view.moved) return;
    if (isSolved(view, mirror.direction(direction))) progress = "solved";
    else if (status.held || isFailed?.(view)) progress = "failed";
    draw(session);
  };

  begin(0);
  const release = input.capture({ move }, stage);
  dialog.addEventListener("close", () => {
    release();
    board.destroy();
    session?.destroy();
  });
}
