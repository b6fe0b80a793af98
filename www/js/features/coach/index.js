// The Hint and Auto buttons. What they do is loaded when one is first pressed.

import { loadModule, loadStyle } from "../../assets.js";
import { byId, setDisabled, whileBusy } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  /** @type {import("./controls.js").Controls | undefined} */
  let controls;

  /** @param {"hint" | "auto"} name */
  const press = (name) =>
    whileBusy(byId(name), async () => {
      const { view } = app.session.state;
      try {
        if (!controls) {
          const script = loadModule(() => import("./controls.js"), import.meta.url);
          const [{ Controls }] = await Promise.all([script, loadStyle("css/coach.css")]);
          controls ??= new Controls(app);
        }
        // On a slow network the player may have played on by now.
        if (app.session.state.view.moves === view.moves) await controls[name]();
      } catch (error) {
        notify("coach", error);
      }
    });

  byId("hint").addEventListener("click", () => press("hint"));
  byId("auto").addEventListener("click", () => press("auto"));
  app.input.intercept(({ type }) => {
    if (type === "hint") byId("hint").click();
    return type === "hint";
  });
  app.session.listen(() => {
    for (const name of ["hint", "auto"]) setDisabled(byId(name), !!app.session.state.status.held);
  });
}
