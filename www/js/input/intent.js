// What a player can ask for with a key, a swipe or a gamepad.

/** @import { Direction } from "../../flag2048.js" */

/**
 * "confirm" and "hint" come from a gamepad, which can't reach the buttons.
 * @typedef {{ type: "move", direction: Direction, repeats?: boolean } | { type: "undo" | "redo" | "hint" | "confirm" }} Intent
 */
/** @typedef {{ area: () => HTMLElement | null, send: (intent: Intent) => void }} Receiver */

/**
 * @param {number} across
 * @param {number} down
 * @returns {Direction} The one that a drag or a stick points in most.
 */
export function directionOf(across, down) {
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}
