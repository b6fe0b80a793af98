// The way in to what surrounds a challenge, a reply or somebody's game.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";
import { byId } from "../../ui/dom.js";
import { showsRival } from "./shown.js";

/** @param {import("../../session.js").State} state */
const hasBriefing = ({ status: { saved } }) => saved?.challenges.length || saved?.origin === "imported";

/** @param {import("../../app.js").App} app */
export function install(app) {
  installOnDemand(app, "briefing", hasBriefing, () => loadFeature(import("./briefing.js"), "css/briefing.css"));
  // The strip and the rival take their room at once, so that the board stays put when they arrive.
  app.session.listen(({ cause }) => {
    if (cause !== "load" && cause !== "refresh") return;
    byId("briefing").hidden = !hasBriefing(app.session.state);
    byId("app").classList.toggle("racing", showsRival(app.session.state));
    const link = app.saves.take_new_challenge();
    if (link) app.open("answer", { link });
  });
}
