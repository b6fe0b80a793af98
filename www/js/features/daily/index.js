// The Daily button, and the ways in to what surrounds a daily, a challenge or somebody's game.

import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";
import { byId, setAttribute, setText } from "../../ui/dom.js";
import { everyMinute } from "./clock.js";

/** @import { App } from "../../app.js" */

/** @param {import("../../session.js").State} state */
const hasBriefing = ({ status: { saved } }) => saved?.daily || saved?.challenges.length || saved?.origin === "imported";

/** @param {App} app */
export function install(app) {
  const { session, saves } = app;
  // A link that was refused waits in the address, and another game would clear it.
  if (session.state.status.held && !location.hash) session.change(() => saves.move_on_to_today());

  const markUnplayed = () => {
    const isUnplayed = !saves.has_played_today();
    for (const id of ["daily", "menu"]) setAttribute(byId(id), "data-unplayed", isUnplayed);
    const state = t(isUnplayed ? "daily.unplayed" : "daily.played");
    setText(/** @type {Element} */ (byId("daily").lastElementChild), state);
  };
  everyMinute(markUnplayed);

  installOnDemand(app, "briefing", hasBriefing, () => loadFeature(import("./briefing.js"), "css/briefing.css"));

  session.listen(({ cause }) => {
    if (cause === "move" ? session.state.view.moves === 1 : cause !== "blocked") markUnplayed();
    // The strip takes its room at once, so that the board stays put when its words arrive.
    if (cause === "load" || cause === "refresh") byId("briefing").hidden = !hasBriefing(session.state);
  });
}
