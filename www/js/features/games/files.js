// The tab of My games that makes a backup and takes files in.

import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { button, disclosure } from "../../ui/controls.js";
import { byId, h } from "../../ui/dom.js";
import { downloadOrCopy } from "../../ui/export.js";
import { sentences } from "../../ui/words.js";
import { Progress } from "./progress.js";
import { passOnNotices } from "./upkeep.js";

/** @import { App } from "../../app.js" */

/** With more games than this, the first step of a backup is long enough to be felt. */
const MANY_GAMES = 5000;

/** @param {App} app */
async function backUp(app) {
  const progress = new Progress("backing-up");
  try {
    if (app.saves.list(0, 0).total > MANY_GAMES) await progress.show();
    return `${await progress.finish(app.saves.backup())}\n`;
  } finally {
    progress.close();
    passOnNotices(app);
  }
}

/** @param {App} app */
export function filesTab(app) {
  const backup = downloadOrCopy(t("backup.download"), "backup.txt", () => backUp(app));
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
  return { element, update() {} };
}
