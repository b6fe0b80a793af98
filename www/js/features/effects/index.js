// What follows a move for the pleasure of it. None of it holds up input.

import { giveFeedback } from "./feedback.js";
import { animateChanges } from "./motion.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  animateChanges(app);
  giveFeedback(app);
}
