// Links, and getting them to a friend.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { copyText } from "../../ui/export.js";
import { tell } from "../../ui/notices.js";

/** @type {(data: ShareData, label: string, otherWay: () => unknown) => Promise<void>} The label names the other way. */
export async function offerToSheet(data, label, otherWay) {
  try {
    await navigator.share(data);
  } catch (error) {
    const { name } = /** @type {Error} */ (error);
    // Chromium's own failures look just like a sheet that the player has closed, so the player chooses.
    if (name === "AbortError")
      tell(h("span", {}, t("share.not-sent"), " ", button(label, otherWay, { class: "link" })));
    // That is a tap while the sheet is already open.
    else if (name !== "InvalidStateError") await otherWay();
  }
}

/** @type {(text: string, link: string) => string} The link comes last, so that all of it can be pasted on the page. */
export const message = (text, link) => [text, !publicUrl() && t("share.code.how"), link].filter(Boolean).join("\n");

/** @param {string} text With its link inside: given a `url` beside it, the sheet's own Copy may drop that. */
export const send = (text) => offerToSheet({ text }, t("copy.as-text"), () => copyText(text, t("share.copied")));
