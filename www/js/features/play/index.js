// The main screen: the buttons, the links that start games, and all that is written around the board.

import { loadModule, loadStyle } from "../../assets.js";
import { t } from "../../i18n.js";
import { prefs } from "../../prefs.js";
import { createScreen } from "../../screen/screen.js";
import { byId, focusBoard, isWithin, setAttribute, setDisabled, setText } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { openLinks, startGame } from "./start.js";

/** @import { Direction, Mode } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Start } from "../../screen/result.js" */

const LATER_STYLES = ["css/moments.css", "css/career.css", "css/layout-tall.css"];

/** @param {App} app */
export function install(app) {
  openLinks(app);
  const ribbon = Promise.all([loadModule(import("./later.js")), ...LATER_STYLES.map(loadStyle)]).then(
    ([later]) => later.install(app),
    (error) => notify("later", error),
  );
  const screen = (app.screen = createScreen(app.session, (start) => play(app, start), ribbon));
  wireButtons(app);
  app.input.intercept(({ type }) => {
    const start = type === "confirm" && screen.result.model?.actions[0].start;
    if (start) play(app, start);
    return false;
  });
}

/**
 * @param {App} app
 * @param {Start} start
 */
function play(app, start) {
  startGame(app, () => start(app.saves));
  // With the focus left on the button, a stray Space would deal again.
  focusBoard();
}

/** @param {App} app */
function wireButtons(app) {
  const { session, saves, input } = app;
  const [undo, redo, custom] = ["undo", "redo", "custom"].map(byId);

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
    const { view, rules } = session.state;
    setDisabled(undo, !view.moves);
    setDisabled(redo, view.moves === view.length);
    if (cause !== "load" && cause !== "refresh") return;
    for (const button of byId("modes").children) {
      setAttribute(button, "aria-pressed", `${button.getAttribute("data-mode") === rules.mode}`);
    }
    const size = `${rules.rows}×${rules.columns}`;
    setText(custom, size);
    setAttribute(custom, "aria-label", `${size}, ${t("custom")}`);
  });
}
