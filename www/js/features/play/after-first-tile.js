// What the main screen can do without for its first moment. The first tile does not wait for it.

import { runClock } from "./clock.js";
import { keepInView } from "./in-view.js";
import { followOtherTabs } from "./other-tabs.js";
import { speakChanges } from "./speech.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  speakChanges(app);
  keepInView(app);
  runClock(app);
  followOtherTabs();
}
