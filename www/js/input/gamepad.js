// A gamepad: the d-pad or the left stick moves, the shoulders undo and redo.

import { directionOf } from "./intent.js";

/** @import { Intent, Receiver } from "./intent.js" */

/** The stick fires past the first, and must come back inside the second before it fires again. */
const PUSHED = 0.6;
const RELEASED = 0.35;

/**
 * By their numbers in the standard mapping.
 * @type {[number, Intent][]}
 */
const BUTTONS = [
  [0, { type: "confirm" }],
  [3, { type: "hint" }],
  [4, { type: "undo" }],
  [5, { type: "redo" }],
  [12, { type: "move", direction: "up" }],
  [13, { type: "move", direction: "down" }],
  [14, { type: "move", direction: "left" }],
  [15, { type: "move", direction: "right" }],
];

/** The numbers of any other pad's buttons mean nothing, so it is left alone. */
function standardPads() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.mapping === "standard" ? pad : []));
  } catch {
    // Missing on plain http, and refused in some frames.
    return [];
  }
}

/** @param {Pick<Receiver, "send">} receiver */
export function listenForGamepads(receiver) {
  /** @type {Set<string>} */
  const held = new Set();
  let polling = false;

  /** @type {(control: string, isDown: boolean, intent: Intent) => void} Acts once for each press. */
  const update = (control, isDown, intent) => {
    if (isDown && !held.has(control)) receiver.send(intent);
    if (isDown) held.add(control);
    else held.delete(control);
  };

  const poll = () => {
    const pads = standardPads();
    for (const { index, buttons, axes } of pads) {
      for (const [number, intent] of BUTTONS) update(`${index} ${number}`, !!buttons[number]?.pressed, intent);
      const [across = 0, down = 0] = axes;
      const stick = `${index} stick`;
      const isPushed = Math.hypot(across, down) > (held.has(stick) ? RELEASED : PUSHED);
      update(stick, isPushed, { type: "move", direction: directionOf(across, down) });
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };
  addEventListener("gamepadconnected", () => polling || poll());
  poll();
}
