// Telling the player that something has happened: aloud, or on a ribbon that holds nothing up.

import { byId, setText } from "./dom.js";

let ribbonTimer = 0;

/** @param {string} text For a screen reader. Behind a dialog the page is silent, so the top one speaks. */
export function say(text) {
  const spoken = [...document.querySelectorAll("#spoken, dialog[open] > .spoken")].pop();
  // A live region is silent when its text does not change, as after the same blocked move twice.
  if (spoken) setText(spoken, spoken.textContent === text ? `${text}\u00a0` : text);
}

/**
 * Shows a few words on the main board's top edge for a moment.
 * @param {string} text
 * @param {"honour" | "flag" | "plain"} [tone]
 * @param {number} [duration] In milliseconds.
 */
export function showRibbon(text, tone = "honour", duration = 1600) {
  const ribbon = byId("ribbon");
  setText(ribbon, text);
  Object.assign(ribbon, { className: tone, hidden: false });
  clearTimeout(ribbonTimer);
  ribbonTimer = setTimeout(hideRibbon, duration);
}

export function hideRibbon() {
  byId("ribbon").hidden = true;
}
