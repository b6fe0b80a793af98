// The question before the first help in a daily, or in a level that is a battle.

import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { openPrompt } from "../../ui/prompt.js";

export const style = "css/daily.css";

/**
 * @param {import("../../app.js").App} app
 * @param {{ cost?: import("../../../play.js").HelpCost, action: () => void }} options What a yes costs, and does.
 */
export function open({ input }, { cost = "medals", action }) {
  // A held key asks many times while this loads.
  if (document.querySelector("dialog.assist[open]")) return;
  const { fill, footer, close, confirm } = openPrompt(input, "assist", action);
  fill(h("p", {}, t(`assist.${cost}.cost`)), h("p", { class: "aside" }, t(`assist.${cost}.kept`)));
  footer.append(
    button(t("assist.yes"), confirm, { id: "assist-yes" }),
    button(t("assist.no"), close, { id: "assist-no", class: "primary" }),
  );
}
