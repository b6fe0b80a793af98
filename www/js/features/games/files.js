// The tab of My games that makes a backup and takes files in.

import { t } from "../../i18n.js";
import { portablePrefs } from "../../portable-prefs.js";
import { isTouch } from "../../prefs.js";
import { button, disclosure } from "../../ui/controls.js";
import { byId, h } from "../../ui/dom.js";
import { downloadOrCopy, fitsClipboard } from "../../ui/export.js";
import { sentences } from "../../ui/words.js";
import { Progress } from "./progress.js";

/** @import { Library } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** With more games than this, a backup takes long enough to be felt. */
const MANY_GAMES = 5000;

/** @param {Library} library */
async function backUp(library) {
  const progress = new Progress("backing-up");
  try {
    if (library.list(0).total > MANY_GAMES) await progress.show();
    return `${library.backup(portablePrefs())}\n`;
  } finally {
    progress.close();
  }
}

/**
 * @param {App} app
 * @param {Library} library
 */
export function filesTab(app, library) {
  const backup = downloadOrCopy(t("backup.download"), "backup.txt", () => backUp(library));
  backup.querySelector("button")?.classList.add("primary");
  const pasted = h("textarea", {
    rows: 3,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": t("import.paste"),
  });
  const element = h(
    "div",
    { class: "stack" },
    h("section", { class: "card" }, h("h3", {}, t("backup")), h("p", {}, t("backup.about")), backup),
    h(
      "section",
      { class: "card" },
      h("h3", {}, t("import")),
      h("p", {}, sentences(t("import.about"), !isTouch() && t("import.drop"))),
      button(t("import.choose"), () => byId("import").click()),
      disclosure(
        t("import.paste"),
        pasted,
        button(t("import.pasted"), () => app.open("import", { file: pasted.value })),
      ),
    ),
  );
  /** @type {boolean | undefined} */
  let isLarge;
  const update = () => {
    isLarge ??= library.list(0).total > MANY_GAMES || !fitsClipboard(library.backup(portablePrefs()));
    if (isLarge) backup.querySelector(".quiet")?.remove();
  };
  return { element, update };
}
