// The keyboard.

/** @import { Direction } from "../../play.js" */
/** @import { Intent, Receiver } from "./intent.js" */

/**
 * By place on the keyboard, so that WASD is the same four keys on every layout.
 * @type {Record<string, Direction>}
 */
const BY_PLACE = { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" };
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
 * Those that lie beside a direction's key work only in a level, where a slip costs nothing unasked.
 * @type {Record<string, Intent>}
 */
const COMMANDS = {
  backspace: { type: "undo" },
  t: { type: "hint" },
  z: { type: "undo", isForLevels: true },
  u: { type: "undo", isForLevels: true },
  r: { type: "retry", isForLevels: true },
};

/**
 * @param {KeyboardEvent} event
 * @returns {Intent | undefined}
 */
function intentOf(event) {
  const [key, place] = [`${event.key}`.toLowerCase(), `${event.code}`.replace("Key", "").toLowerCase()];
  // On a layout with no Latin letters, the key's place stands in for its name.
  const name = /^[!-~]+$/.test(key) ? key : place;
  if (event.ctrlKey || event.metaKey) {
    if (name === "z") return { type: event.shiftKey ? "redo" : "undo" };
    return name === "y" && !event.metaKey ? { type: "redo" } : undefined;
  }
  const command = COMMANDS[name];
  const direction = BY_PLACE[event.code] ?? BY_NAME[name] ?? (!command && BY_NAME[place]);
  if (direction) return { type: "move", direction, repeats: event.repeat };
  return !event.repeat || command?.type === "undo" ? command : undefined;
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
