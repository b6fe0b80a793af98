// The question before the first help in a daily.

import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { byId, h } from "../../ui/dom.js";
import { openPrompt } from "./prompt.js";

export const style = "css/daily.css";

/** @import { App } from "../../app.js" */

/**
 * @param {App} app
 * @param {string} id Of a button that now has nothing to ask.
 */
function press({ session, saves }, id) {
  session.change(() => session.game.assist());
  byId(id).click();
}

/**
 * @param {App} app
 * @param {{ help?: string, action?: () => void }} options The id of the button that asks, or what else a yes does.
 */
export function open(app, { help = "", action = () => press(app, help) }) {
  // A held key asks many times while this loads.
  if (document.querySelector("dialog.assist[open]")) return;
  const { fill, footer, close, confirm } = openPrompt(app, "assist", action);
  fill(h("p", {}, t("assist.cost")), h("p", { class: "aside" }, t("assist.kept")));
  footer.append(
    button(t("assist.yes"), confirm, { id: "assist-yes" }),
    button(t("assist.no"), close, { id: "assist-no", class: "primary" }),
  );
}
