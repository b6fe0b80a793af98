// Motion, sound and the gamepad. The first tile does not wait for these, and none of them holds up input.

import { listenForGamepads } from "../../input/gamepad.js";
import { giveFeedback } from "./feedback.js";
import { animateChanges } from "./motion.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  animateChanges(app);
  giveFeedback(app);
  listenForGamepads(app.input);
}
