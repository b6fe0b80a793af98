// The editor's last drawing, which outlives the dialog and the page.

/** @import { Draft } from "../../../flag2048.js" */

const KEY = "flag2048.drawing.1";

/**
 * @param {Draft} draft
 * @returns {Record<string, string>} What `Draft.set` needs to draw it again. A link holds its rules and clocks too.
 */
export function settingsOf(draft) {
  const { rules, played, link, text } = draft.view();
  return { mode: rules.mode, spawn: played.spawn, board: link ?? text };
}

/**
 * @param {Draft} draft
 * @param {Record<string, string>} settings
 */
export function apply(draft, settings) {
  for (const [key, value] of Object.entries(settings)) draft.set(key, value);
}

/** @typedef {{ start: string, settings: Record<string, string> }} Drawing `start` tells what it was drawn over. */

/** @type {Drawing | undefined} One that the browser would not store. */
let unstored;

/** @returns {Drawing | undefined} */
export function lastDrawing() {
  try {
    return unstored ?? JSON.parse(localStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}

/** @param {Drawing} drawing */
export function keepDrawing(drawing) {
  try {
    localStorage.setItem(KEY, JSON.stringify(drawing));
    unstored = undefined;
  } catch {
    unstored = drawing;
  }
}
