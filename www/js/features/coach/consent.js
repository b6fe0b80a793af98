// The question before the first help in a level that is a battle.

import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { openPrompt } from "../../ui/prompt.js";

/**
 * @param {import("../../app.js").App} app
 * @param {{ action: () => void }} options What a yes does.
 */
export function open({ input }, { action }) {
  // A held key asks many times while this loads.
  if (document.querySelector("dialog.assist[open]")) return;
  const { fill, footer, close, confirm } = openPrompt(input, "assist", action);
  fill(h("p", {}, t("assist.cost")), h("p", { class: "aside" }, t("assist.kept")));
  footer.append(
    button(t("assist.yes"), confirm, { id: "assist-yes" }),
    button(t("assist.no"), close, { id: "assist-no", class: "primary" }),
  );
}
