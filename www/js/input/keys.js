// The keyboard.

/** @import { Direction } from "../../play.js" */
/** @import { Intent, Receiver } from "./intent.js" */

/**
 * By place on the keyboard, so that WASD is the same four keys on every layout.
 * @type {Record<string, Direction>}
 */
const BY_PLACE = {
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
  KeyH: "left",
  KeyJ: "down",
  KeyK: "up",
  KeyL: "right",
};
/**
 * By name, which is how people who use HJKL know them.
 * @type {Record<string, Direction>}
 */
const BY_NAME = {
  arrowup: "up",
  arrowleft: "left",
  arrowdown: "down",
  arrowright: "right",
  h: "left",
  j: "down",
  k: "up",
  l: "right",
};

/**
 * @param {KeyboardEvent} event
 * @returns {Intent | undefined}
 */
function intentOf(event) {
  const key = `${event.key}`.toLowerCase();
  if (!event.ctrlKey && !event.metaKey) {
    const direction = BY_NAME[key] ?? BY_PLACE[event.code];
    return direction && { type: "move", direction, repeats: event.repeat };
  }
  // On a layout with no Latin letters, the key's place stands in for its name.
  const letter = /^[a-z]$/.test(key) ? key : event.code.slice(3).toLowerCase();
  if (letter === "z") return { type: event.shiftKey ? "redo" : "undo" };
  if (letter === "y" && !event.metaKey) return { type: "redo" };
}

/**
 * @param {GlobalEventHandlers} area The window, or an element that has the focus or holds it.
 * @param {Receiver} receiver
 */
export function listenForKeys(area, receiver) {
  area.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || event.isComposing) return;
    const intent = intentOf(event);
    if (!intent || !receiver.takes(event)) return;
    event.preventDefault();
    receiver.send(intent);
  });
}
