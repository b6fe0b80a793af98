// Showing the headquarters in the corner that the player's habit leads to.

import { t } from "../../i18n.js";
import { CHOICES, prefs, setPref } from "../../prefs.js";
import { button } from "../../ui/controls.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

export const style = "css/settings.css";

/** @param {string} corner */
export const cornerSample = (corner) => h("span", { class: `corner-sample ${corner}` });

/** @param {import("../../app.js").App} app Offered after an early capture, so choosing also plays again. */
export function open({ session, saves }) {
  const buttons = CHOICES.corner.map((corner) => {
    const choose = () => {
      setPref("corner", corner);
      playNow(session, () => saves.try_again());
    };
    const element = button(t(`corner.${corner}`), choose, {
      value: corner,
      "aria-pressed": `${corner === prefs.corner}`,
    });
    element.prepend(cornerSample(corner));
    return element;
  });
  openDialog("corner").fill(h("p", {}, t("corner.about")), h("div", { class: "corners" }, ...buttons));
}
