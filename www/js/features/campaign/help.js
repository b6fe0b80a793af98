// What ? opens: the map, led by the lessons for the mode in play. A lesson's board has no mode worth the name.

import { open as openMap } from "./map.js";

export { style } from "./map.js";

/** @param {import("../../app.js").App} app */
export function open(app) {
  const { rules, status } = app.session.state;
  const course = status.level?.kind === "lesson" && (status.saved?.course ?? app.saves.dealt_rules().mode);
  openMap(app, { mode: course || rules.mode });
}
