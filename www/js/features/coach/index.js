// Help: the Hint and Auto buttons, and Undo where it costs something. What the buttons do is loaded when one is first pressed.

import { loadFeature } from "../../load.js";
import { byId, setDisabled, whileBusy } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { AutoSwitch } from "./auto-switch.js";

const STYLE = "css/coach.css";

/** @param {unknown} error */
const report = (error) => notify("coach", error);

/** @param {import("../../app.js").App} app */
export function install(app) {
  const { session, saves, input } = app;
  const auto = new AutoSwitch(app);
  /** @type {import("./hints.js").Hints | undefined} */
  let hints;

  const hint = async () => {
    auto.stop();
    const { moves } = session.state.view;
    const { Hints } = await loadFeature(import("./hints.js"), STYLE);
    hints ??= new Hints(app);
    // On a slow network the player may have played on by now.
    if (session.state.view.moves === moves) await hints.ask(() => !auto.isOn);
  };

  const toggleAuto = async () => {
    if (auto.stop()) return;
    hints?.clear();
    const signal = auto.start();
    await loadFeature(import("./auto.js"), STYLE)
      .then(({ play }) => play(app, signal))
      .catch(report);
    if (!signal.aborted) auto.stop();
  };

  /** @param {() => unknown} action Waits for a yes, if help would cost a battle its stars. */
  const withConsent = (action) => {
    if (saves.catch_up()) return session.refresh();
    return session.state.status.saved?.asksBeforeHelp && !auto.isOn ? app.open("assist", { action }) : action();
  };

  byId("hint").addEventListener("click", () => withConsent(() => whileBusy(byId("hint"), hint).catch(report)));
  byId("auto").addEventListener("click", () => withConsent(toggleAuto));
  input.intercept(({ type }) => {
    if (type === "hint") byId("hint").click();
    if (type === "undo" && session.state.view.moves) withConsent(() => session.undo());
    return type === "hint" || type === "undo";
  });
  const buttons = ["hint", "auto"].map(byId);
  session.listen(() => {
    for (const button of buttons) setDisabled(button, !session.state.status.saved?.canAdvise);
  });
}
