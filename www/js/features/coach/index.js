// The Hint and Auto buttons. What they do is loaded when one is first pressed.

import { loadModule, loadStyle } from "../../assets.js";
import { byId, setDisabled, whileBusy } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { AutoSwitch } from "./auto-switch.js";

/**
 * @template T
 * @param {Promise<T>} script
 */
const load = async (script) => (await Promise.all([loadModule(script), loadStyle("css/coach.css")]))[0];

/** @param {unknown} error */
const report = (error) => notify("coach", error);

/** @param {import("../../app.js").App} app */
export function install(app) {
  const { session, input } = app;
  const screen = /** @type {import("../../screen/screen.js").Screen} */ (app.screen);
  const auto = new AutoSwitch(app);
  /** @type {import("./hints.js").Hints | undefined} */
  let hints;

  const hint = async () => {
    auto.stop();
    const { moves } = session.state.view;
    const { Hints } = await load(import("./hints.js"));
    hints ??= new Hints(app, screen);
    // On a slow network the player may have played on by now.
    if (session.state.view.moves === moves) await hints.ask(() => !auto.isOn);
  };

  const toggleAuto = async () => {
    if (auto.stop()) return;
    hints?.clear();
    const signal = auto.start();
    await load(import("./auto.js"))
      .then(({ play }) => play(app, screen, signal))
      .catch(report);
    if (!signal.aborted) auto.stop();
  };

  byId("hint").addEventListener("click", () => whileBusy(byId("hint"), hint).catch(report));
  byId("auto").addEventListener("click", toggleAuto);
  input.intercept(({ type }) => {
    if (type === "hint") byId("hint").click();
    return type === "hint";
  });
  const buttons = ["hint", "auto"].map(byId);
  session.listen(() => {
    for (const button of buttons) setDisabled(button, !!session.state.status.held);
  });
}
