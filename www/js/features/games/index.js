// Keeping games: the work that goes on beside play, and the ways that a file or a text comes in.

import { archive } from "../../archive.js";
import { t } from "../../i18n.js";
import { byId, isTyping } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { keepArchived, reportSaving } from "./saving.js";

/** @import { App } from "../../app.js" */

/** @param {App} app */
export function install(app) {
  reportSaving(app);
  const restore = { label: () => t("import"), run: () => app.open("games", { tab: "files" }) };
  archive.onLoss = () => notify("archive", { kind: "archive-lost" }, restore);
  receiveFiles(app);
  keepArchived(app);
}

/** @param {App} app */
function receiveFiles(app) {
  const picker = /** @type {HTMLInputElement} */ (byId("import"));
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) app.open("import", { file });
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  });

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    const file = data?.files[0] ?? (isTyping(event) ? "" : data?.getData("text/plain").trim());
    if (!file) return;
    event.preventDefault();
    app.open("import", { file });
  };

  // What is dragged from within the page, such as the picture of a result, is on its way out.
  let isOurs = false;
  addEventListener("dragstart", (event) => (isOurs = !event.defaultPrevented));
  addEventListener("dragend", () => (isOurs = false));
  addEventListener("dragover", (event) => isOurs || event.preventDefault());
  addEventListener("drop", (event) => isOurs || receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
