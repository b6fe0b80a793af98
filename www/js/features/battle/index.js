// The way in to what only a battle shows. It is loaded with the first one.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  installOnDemand(
    app,
    "battle",
    ({ rules }) => rules.hasEnemies,
    () => loadFeature(import("./field.js"), "css/battle.css"),
  );
}
