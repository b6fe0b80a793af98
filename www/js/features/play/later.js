// What the main screen can do without for its first moment. The first tile does not wait for it.

import { drawRibbon } from "../../screen/draw-ribbon.js";
import { Part } from "../../screen/part.js";
import { ribbonModel } from "../../screen/ribbon.js";
import { showCareer } from "./career.js";
import { followOtherTabs } from "./other-tabs.js";
import { shieldResult } from "./shield.js";
import { speakChanges } from "./speech.js";

/**
 * @param {import("../../app.js").App} app
 * @returns The screen's ribbon.
 */
export function install(app) {
  const ribbon = new Part(app.session, ribbonModel, drawRibbon);
  speakChanges(app, ribbon);
  showCareer(app);
  shieldResult(app);
  followOtherTabs();
  return ribbon;
}
