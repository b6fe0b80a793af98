// The way in to what surrounds a level or a linked puzzle. Its tiles and figures wait for none of it.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  installOnDemand(
    app,
    "level",
    ({ status }) => status.saved?.isExercise,
    () => loadFeature(import("./play.js"), "css/campaign.css"),
  );
}
