// A game that plays itself in a dialog, and can be stepped through.

import { t } from "../i18n.js";
import { PageBoard } from "../page-board.js";
import { Session } from "../session.js";
import { say } from "./announce.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h, icon, setAttribute, setText } from "./dom.js";
import { nameDirection } from "./words.js";

/** In milliseconds: a whole game takes about so long, within these limits for a move. */
const [WHOLE, FASTEST, SLOWEST] = [30_000, 150, 1100];

/**
 * @param {import("../app.js").App["input"]} input
 * @param {import("../../play.js").Game} game It is freed when the dialog closes.
 * @param {string} name The dialog's title.
 */
export function openReplay(input, game, name) {
  game.seek(0);
  const { dialog, title, footer, fill } = openDialog("replay");
  const [session, stage, place] = [new Session(game), h("div", { class: "stage" }), h("p", { class: "place" })];
  const { length } = session.state.view;
  const pace = Math.max(FASTEST, Math.min(SLOWEST, WHOLE / length));
  const scrub = () => {
    clearInterval(timer);
    session.seek(slider.valueAsNumber);
  };
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", max: length, "aria-label": t("survived"), input: scrub });
  fill(h("div", {}, stage), place, slider);
  title.textContent = name;
  const board = new PageBoard(stage);
  board.follow(session);

  let timer = setInterval(() => session.redo(), pace);
  /** @param {boolean} isForward Stepping by hand stops the play. */
  const step = (isForward) => {
    clearInterval(timer);
    if (isForward) session.redo();
    else session.undo();
  };
  const replay = () => {
    clearInterval(timer);
    session.seek(0);
    timer = setInterval(() => session.redo(), pace);
  };
  const back = button(icon("M15 5l-7 7 7 7"), () => step(false), { "aria-label": t("analysis.back") });
  const forward = button(icon("M9 5l7 7-7 7"), () => step(true), { "aria-label": t("analysis.forward") });
  footer.append(back, button(t("replay.again"), replay), forward);

  session.listen(({ cause }) => {
    const { moves, direction } = session.state.view;
    if (cause === "refresh") return;
    const words = [t("replay.place", { moves, length }), direction && nameDirection(direction)].filter(Boolean);
    setText(place, words.join(" · "));
    slider.value = `${moves}`;
    if (cause !== "load" && pace === SLOWEST) say(words.join(t("list")));
    setAttribute(back, "aria-disabled", `${!moves}`);
    setAttribute(forward, "aria-disabled", `${moves === length}`);
  });
  const release = input.capture({ move: (way) => step(way === "right" || way === "down") }, stage);
  dialog.addEventListener("close", () => {
    clearInterval(timer);
    release();
    board.destroy();
    session.destroy();
  });
}
