// A small dialog that comes up in the middle of play, and so must answer to a gamepad too.

import { openDialog } from "./dialog.js";
import { byId } from "./dom.js";

/**
 * A direction closes it, and the gamepad's first button says yes.
 * @param {import("../app.js").App["input"]} input
 * @param {string} name
 * @param {() => void} [action] What yes does, once it has closed.
 */
export function openPrompt(input, name, action) {
  const frame = openDialog(name);
  const close = () => {
    release();
    frame.dialog.close();
  };
  const confirm = () => {
    close();
    action?.();
  };
  const release = input.capture({ move: close, confirm }, byId("stage"));
  frame.dialog.addEventListener("close", release);
  frame.dialog.classList.add("prompt");
  return { ...frame, close, confirm };
}
