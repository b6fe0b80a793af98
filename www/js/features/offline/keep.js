// The two ways to keep games from Safari's erasing: the Home Screen, and a backup.

import { t } from "../../i18n.js";
import { loadLibrary, readAll } from "../../library.js";
import { portablePrefs } from "../../portable-prefs.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { copyText, downloadText, fitsClipboard } from "../../ui/export.js";

export const prepare = loadLibrary;

/** @param {import("../../app.js").App} app */
export async function open(app) {
  // It is made ahead, because Safari copies only straight after a tap.
  const backup = `${(await readAll(app)).library.backup(portablePrefs())}\n`;
  const download = () => button(t("backup.download"), () => downloadText("backup.txt", backup));
  const carry = fitsClipboard(backup)
    ? button(t("keep.copy"), () => copyText(backup), { class: "primary" })
    : download();
  const p = (/** @type {string} */ words) => h("p", {}, words);
  const steps = [p(t("keep.carry")), carry, p(t("keep.add")), p(t("keep.open", { bring: t("keep.bring") }))];
  openDialog("keep").fill(
    p(t("keep.about")),
    h("section", { class: "card" }, h("h3", {}, t("keep.home")), ...steps),
    h("section", { class: "card" }, h("h3", {}, t("keep.backup")), p(t("keep.backup.about")), download()),
  );
}
