// Links, and getting them to a friend.

import { publicUrl } from "../../address.js";
import { t } from "../../i18n.js";
import { copyText } from "../../ui/export.js";

/** @param {string} fragment With no address that a friend could open, this is a code to paste on their own page. */
export const linkTo = (fragment) => `${publicUrl() ?? ""}#${fragment}`;

/**
 * Whether the share sheet has dealt with it. Closing the sheet counts: the player has chosen.
 * @param {ShareData} data
 */
export async function offerToSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The second is a tap while the sheet is already open.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name);
  }
}

/**
 * @param {string} text
 * @param {string} link It comes last, so that the whole message can be pasted on the page.
 */
export const message = (text, link) => [text, !publicUrl() && t("share.code.how"), link].filter(Boolean).join("\n");

/**
 * Through the share sheet, or else the clipboard, or else as text for the player to copy.
 * @param {string} text
 * @param {string} link
 * @returns {Promise<void>}
 */
export async function send(text, link) {
  const whole = message(text, link);
  // Given a `url` beside the text, the sheet's own Copy may drop it.
  if (!(await offerToSheet({ text: whole }))) await copyText(whole, t("share.copied"));
}
