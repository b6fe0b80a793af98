// What ? opens: the map, led by the lessons for the mode in play.

import { open as openMap } from "./map.js";

export { prepare, style } from "./map.js";

/** @param {import("../../app.js").App} app */
export const open = (app) => openMap(app, { mode: app.session.state.rules.mode });
