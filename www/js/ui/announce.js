// Telling a screen reader that something has happened.

import { byId, setText, topDialog } from "./dom.js";

/** Milliseconds. Moves that come faster than this would only cut each other's words short. */
const PAUSE = 200;

let speechTimer = 0;

/** @param {string} text For a screen reader. Behind a dialog the page is silent, so the top one speaks. */
export function say(text) {
  clearTimeout(speechTimer);
  const spoken = topDialog()?.querySelector(":scope > .spoken") ?? byId("spoken");
  // A live region is silent when its text does not change, as after the same blocked move twice.
  if (!setText(spoken, text)) setText(spoken, `${text}\u00a0`);
}

/** @param {() => string} words Said at the next pause in play, unless something else is said first. */
export function sayAtPause(words) {
  clearTimeout(speechTimer);
  speechTimer = setTimeout(() => say(words()), PAUSE);
}
