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

/** So many modes always have a tab. Any other is in the menu, unless it is in play. */
const TABS = 3;

/** @type {(element: HTMLElement, id: string) => void} Moving it needlessly would take the focus off it. */
const place = (element, id) => void (element.parentElement?.id === id || byId(id).append(element));

/** @param {App} app */
export function install(app) {
  openLinks(app);
  loadFeature(import("./after-first-tile.js")).then(
    ({ install }) => install(app),
    (error) => notify("after-first-tile", error),
  );
  wireButtons(app);
  app.input.intercept(({ type }) => {
    const first = type === "confirm" && app.screen.result.model?.actions[0];
    if (first) byId(first.id).click();
    if (type === "retry") byId("new").click();
    return false;
  });
}

/** @param {App} app */
function wireButtons(app) {
  const { session, saves, input } = app;
  const [undo, redo, deal] = ["undo", "redo", "new"].map(byId);
  const modeButtons = tables().modes.map((mode) => h("button", { "data-mode": mode }));

  document.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button) return;
    const { mode, move } = button.dataset;
    if (mode) play(app, () => saves.choose_mode(/** @type {Mode} */ (mode)));
    else if (move) input.send({ type: "move", direction: /** @type {Direction} */ (move) });
    else if (button === deal) play(app, () => saves.new_game());
    else if (button.id === "leave-level") play(app, () => saves.leave());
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
    const isExercise = !!status.saved?.isExercise;
    modeButtons.forEach((button, at) => {
      const isChosen = !isExercise && button.dataset.mode === rules.mode;
      setText(button, t(`mode.${button.dataset.mode}`));
      setAttribute(button, "aria-pressed", `${isChosen}`);
      place(button, at < TABS || isChosen ? "modes" : "more-modes");
    });
    byId("app").classList.toggle("in-level", isExercise);
    place(deal, isExercise ? "tools" : "start");
    place(byId("places"), isExercise ? "more-modes" : "bar");
    setText(deal, t(isExercise ? "start-over" : "new.short"));
    setAttribute(deal, "aria-label", !isExercise && t("new"));
    for (const name of ["data-key", "aria-keyshortcuts"]) setAttribute(deal, name, isExercise && "R");
    setAttribute(undo, "data-key", isExercise ? "Z" : "⌫");
    setAttribute(undo, "aria-keyshortcuts", isExercise ? "Z" : "Backspace");
  });
}
