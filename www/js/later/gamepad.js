// A gamepad: the d-pad or the left stick moves, the shoulders undo and redo, and A answers a panel.

import { byId, isDialogOpen } from "../dom.js";
import { move, play, retrace } from "../play.js";
import { setAuto } from "../status.js";

/** The stick fires past the first, and must come back inside the second before it fires again. */
const PUSHED = 0.6;
const RELEASED = 0.35;

/** By their numbers in the standard mapping. */
const BUTTONS = new Map([
  [0, () => byId("panel").hidden || byId(play.standing.celebrating ? "keep-going" : "try-again").click()],
  [3, () => byId("hint").click()],
  [4, () => retrace("undo")],
  [5, () => retrace("redo")],
  [12, () => move("up")],
  [13, () => move("down")],
  [14, () => move("left")],
  [15, () => move("right")],
]);

/** @type {Set<string>} */
const held = new Set();
let polling = false;

/**
 * Acts once for each press.
 * @param {string} control
 * @param {boolean} isDown
 * @param {() => unknown} act
 */
function press(control, isDown, act) {
  if (!isDown) return void held.delete(control);
  if (held.has(control)) return;
  held.add(control);
  setAuto(false);
  if (!isDialogOpen()) act();
}

function pads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    // Missing on plain http, and refused in some frames.
    return [];
  }
}

function poll() {
  for (const { index, buttons, axes } of pads()) {
    for (const [number, act] of BUTTONS) press(`${index} ${number}`, !!buttons[number]?.pressed, act);
    const [across = 0, down = 0] = axes;
    const stick = `${index} stick`;
    const direction = Math.abs(across) > Math.abs(down) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down";
    press(stick, Math.hypot(across, down) > (held.has(stick) ? RELEASED : PUSHED), () => move(direction));
  }
  polling = pads().length > 0;
  if (polling) requestAnimationFrame(poll);
}

export function listenForGamepads() {
  addEventListener("gamepadconnected", () => polling || poll());
  poll();
}
