// The main screen: the buttons, the links that start games, and all that is written around the board.

import { tables } from "../../../play.js";
import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { prefs } from "../../prefs.js";
import { byId, focusBoard, h, isWithin, setAttribute, setDisabled, setText } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { openLinks, play } from "./start.js";

/** @import { Direction, Mode } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** @param {App} app */
export function install(app) {
  openLinks(app);
  loadFeature(import("./after-first-tile.js")).then(
    ({ install }) => install(app),
    (error) => notify("after-first-tile", error),
  );
  wireButtons(app);
  app.input.intercept(({ type }) => {
    const start = type === "confirm" && app.screen.result.model?.actions[0].start;
    if (start) play(app, start);
    return false;
  });
}

/** @param {App} app */
function wireButtons(app) {
  const { session, saves, input } = app;
  const [undo, redo, custom, deal] = ["undo", "redo", "custom", "new"].map(byId);
  const modeButtons = new Map(tables().modes.map((mode) => [mode, h("button", { "data-mode": mode })]));
  byId("modes").append(...modeButtons.values());

  byId("app").addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { mode, move } = button.dataset;
    if (mode) play(app, () => saves.choose_mode(/** @type {Mode} */ (mode)));
    else if (move) input.send({ type: "move", direction: /** @type {Direction} */ (move) });
    else if (button.id === "new") play(app, () => saves.new_game());
    else if (button.id === "undo" || button.id === "redo") input.send({ type: button.id });
  });

  // Whoever plays on by keys has left the button that they clicked, and Space must not press it again.
  addEventListener("keydown", (event) => event.defaultPrevented && isWithin(event, "#app button") && focusBoard());
  addEventListener("restyle", () => saves.set_escort(prefs.escort === "on"));

  session.listen(({ cause }) => {
    const { view, rules, status } = session.state;
    setDisabled(undo, !view.moves);
    setDisabled(redo, view.moves === view.length);
    if (cause !== "load" && cause !== "refresh") return;
    const isExercise = status.saved?.isExercise;
    for (const [mode, button] of modeButtons) {
      setText(button, t(`mode.${mode}`));
      setAttribute(button, "aria-pressed", `${!isExercise && mode === rules.mode}`);
    }
    setText(deal, t(isExercise ? "start-over" : "new.short"));
    setAttribute(deal, "aria-label", !isExercise && t("new"));
    const size = `${rules.rows}×${rules.columns}`;
    setText(custom, size);
    setAttribute(custom, "aria-label", `${size}, ${t("custom")}`);
  });
}
