// What a player can ask for with a key, a swipe or a gamepad.

/** @import { Direction, View } from "../../play.js" */

/**
 * "confirm" and "hint" come from a gamepad, which can't reach the buttons.
 * @typedef {{ type: "move", direction: Direction, repeats?: boolean } | { type: "undo" | "redo" | "hint" | "confirm" }} Intent
 */
/** @typedef {{ send: (intent: Intent) => void, takes: (event: Event) => boolean }} Receiver It may leave a key or a press to the page. */

/**
 * A held key is no decision, so it must never take the flag out or spend its countdown.
 * @param {Intent} intent
 * @param {View | undefined} view
 */
export const isRash = (intent, view) =>
  intent.type === "move" && !!intent.repeats && !view?.safeMoves.includes(intent.direction);

/**
 * @param {number} across
 * @param {number} down
 * @returns {Direction} The one that a drag or a stick points in most.
 */
export function directionOf(across, down) {
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}
