// The friend's small board, which shows their game at the player's move. A screen reader is told only the outcome.

import { boardPicture } from "../../page-board.js";
import { prefs } from "../../prefs.js";
import { h } from "../../ui/dom.js";
import { showsRival } from "./shown.js";

/** In pixels. On a smaller tile a number can't be read, and its colour has to do. */
const SMALLEST_NUMBERED = 17;

/** @param {import("../../app.js").App} app */
export function rivalBoard({ session, saves }) {
  const element = h("div", { id: "rival", "aria-hidden": "true" });
  /** @type {import("../../../play.js").Game | undefined} */
  let game;
  let side = 0;

  const draw = () => {
    const { view, rules } = session.state;
    element.hidden = !game;
    if (!game) return element.removeAttribute("data-moves");
    const theirs = game.seek(view.moves);
    element.dataset.moves = `${theirs.moves}`;
    element.classList.toggle("tiny", side / Math.max(rules.rows, rules.columns) < SMALLEST_NUMBERED);
    if (side) element.replaceChildren(boardPicture(theirs, side));
  };

  session.listen(({ cause }) => {
    if (cause === "load" || cause === "refresh") {
      game?.free();
      game = showsRival(session.state) ? saves.rival(0) : undefined;
      game?.set_corner(prefs.corner);
    }
    if (cause !== "blocked") draw();
  });
  new ResizeObserver(() => side !== (side = element.clientWidth) && draw()).observe(element);
  return element;
}
