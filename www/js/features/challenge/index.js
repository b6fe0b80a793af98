// The way in to what surrounds a challenge, a reply or somebody's game.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";
import { prefs } from "../../prefs.js";
import { byId } from "../../ui/dom.js";

/** @param {import("../../session.js").State} state */
const hasBriefing = ({ status: { saved } }) => saved?.challenges.length || saved?.origin === "imported";

/** @param {import("../../app.js").App} app */
export function install(app) {
  installOnDemand(app, "briefing", hasBriefing, () => loadFeature(import("./briefing.js"), "css/briefing.css"));
  // The strip and the rival take their room at once, so that the board stays put when they arrive.
  app.session.listen(({ cause }) => {
    if (cause !== "load" && cause !== "refresh") return;
    const { rules, status } = app.session.state;
    const hasRival = !!status.saved?.challenges[0]?.friend.hasMoves && rules.spawn === "on";
    byId("briefing").hidden = !hasBriefing(app.session.state);
    byId("app").classList.toggle("racing", hasRival && prefs.rival === "on");
    const link = app.saves.take_new_challenge();
    if (link) app.open("answer", { link });
  });
}
