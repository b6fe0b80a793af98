// What a player can ask for with a key, a swipe or a gamepad.

/** @import { Direction, GameStatus, RulesView, View } from "../../play.js" */

/**
 * "confirm" comes from a gamepad, which can't reach the buttons.
 * @typedef {{ type: "move", direction: Direction, repeats?: boolean }
 *   | { type: "undo" | "redo" | "retry" | "hint" | "confirm", isForLevels?: boolean }} Intent
 */
/** @typedef {{ send: (intent: Intent) => void, takes: (event: Event) => boolean }} Receiver It may leave a key or a press to the page. */

/**
 * A held key is no decision, so it must never take the flag out or spend its countdown. Nor is a level's key in a game.
 * @param {Intent} intent
 * @param {{ view: View, rules: RulesView, status: GameStatus } | undefined} state
 */
export function isRash(intent, state) {
  if (intent.type === "move") return !!intent.repeats && !state?.view.safeMoves.includes(intent.direction);
  return !!intent.isForLevels && !state?.status.level && state?.rules.spawn !== "off";
}

/**
 * @param {number} across
 * @param {number} down
 * @returns {Direction} The one that a drag or a stick points in most.
 */
export function directionOf(across, down) {
  if (Math.abs(across) >= Math.abs(down)) return across < 0 ? "left" : "right";
  return down < 0 ? "up" : "down";
}
