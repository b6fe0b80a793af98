// The way in to what surrounds a challenge or somebody's game.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";
import { byId } from "../../ui/dom.js";

/** @param {import("../../session.js").State} state */
const hasBriefing = ({ status: { saved } }) => saved?.challenges.length || saved?.origin === "imported";

/** @param {import("../../app.js").App} app */
export function install(app) {
  installOnDemand(app, "briefing", hasBriefing, () => loadFeature(import("./briefing.js"), "css/briefing.css"));
  // The strip takes its room at once, so that the board stays put when its words arrive.
  app.session.listen(({ cause }) => {
    if (cause === "load" || cause === "refresh") byId("briefing").hidden = !hasBriefing(app.session.state);
  });
}
