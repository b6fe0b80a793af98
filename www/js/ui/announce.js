// Telling the player that something has happened: aloud, or on a ribbon that holds nothing up.

import { byId, setText } from "./dom.js";

/** Milliseconds. Moves that come faster than this would only cut each other's words short. */
const PAUSE = 200;

let [speechTimer, ribbonTimer] = [0, 0];

/** @param {string} text For a screen reader. Behind a dialog the page is silent, so the top one speaks. */
export function say(text) {
  clearTimeout(speechTimer);
  const spoken = [...document.querySelectorAll("#spoken, dialog[open] > .spoken")].pop();
  // A live region is silent when its text does not change, as after the same blocked move twice.
  if (spoken && !setText(spoken, text)) setText(spoken, `${text}\u00a0`);
}

/** @param {() => string} words Said at the next pause in play, unless something else is said first. */
export function sayAtPause(words) {
  clearTimeout(speechTimer);
  speechTimer = setTimeout(() => say(words()), PAUSE);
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
