// The main screen: the buttons, the links that start games, and all that is written around the board.

import { prefs } from "../../prefs.js";
import { byId, focusBoard, isWithin, setAttribute, setDisabled } from "../../ui/dom.js";
import { showCareer } from "./career.js";
import { showMoments } from "./moments.js";
import { showResult } from "./result.js";
import { showScores } from "./scores.js";
import { speakChanges } from "./speech.js";
import { openLinks, startGame } from "./start.js";

/** @import { Direction, Mode } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** @param {App} app */
export function install(app) {
  openLinks(app);
  wireButtons(app);
  for (const show of [showScores, showCareer, showMoments, showResult, speakChanges]) show(app);
}

/** @param {App} app */
function wireButtons(app) {
  const { session, saves, input } = app;
  /** @type {Record<string, () => void>} */
  const starters = {
    new: () => saves.new_game(),
    "try-again": () => saves.try_again(),
    "keep-going": () => saves.keep_going(),
  };

  byId("app").addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { mode, move } = button.dataset;
    const start = mode ? () => saves.choose_mode(/** @type {Mode} */ (mode)) : starters[button.id];
    if (start) {
      startGame(app, start);
      // With the focus left on the button, a stray Space would deal again.
      focusBoard();
    } else if (move) input.send({ type: "move", direction: /** @type {Direction} */ (move) });
    else if (button.id === "undo" || button.id === "redo") input.send({ type: button.id });
  });

  // Whoever plays on by keys has left the button that they clicked, and Space must not press it again.
  addEventListener("keydown", (event) => event.defaultPrevented && isWithin(event, "#app button") && focusBoard());
  input.intercept(({ type }) => {
    const { held } = session.state.status;
    if (type === "confirm" && held) byId(held === "won" ? "keep-going" : "try-again").click();
    return false;
  });
  addEventListener("restyle", () => saves.set_escort(prefs.escort === "on"));

  session.listen(({ cause }) => {
    const { view, rules } = session.state;
    setDisabled(byId("undo"), !view.moves);
    setDisabled(byId("redo"), view.moves === view.length);
    if (cause !== "load") return;
    for (const button of byId("modes").children) {
      setAttribute(button, "aria-pressed", `${button.getAttribute("data-mode") === rules.mode}`);
    }
  });
}
