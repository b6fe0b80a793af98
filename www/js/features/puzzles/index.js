// The mark of a daily that is waiting, and the way in to what surrounds a level or a linked puzzle. Its tiles and
// figures wait for none of that.

import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";
import { byId, setAttribute, setText } from "../../ui/dom.js";
import { everyMinute } from "./daily/clock.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  const markWaiting = () => {
    const isWaiting = !app.saves.has_solved_today();
    for (const id of ["daily", "menu"]) setAttribute(byId(id), "data-unplayed", isWaiting);
    setText(/** @type {Element} */ (byId("daily").lastElementChild), t(isWaiting ? "daily.waiting" : "daily.solved"));
  };
  everyMinute(markWaiting);
  app.session.listen(
    ({ cause }) => (cause === "load" || cause === "refresh" || app.session.state.status.held) && markWaiting(),
  );

  installOnDemand(
    app,
    "level",
    ({ status }) => status.saved?.isExercise,
    () => loadFeature(import("./play.js"), "css/campaign.css"),
  );
}
