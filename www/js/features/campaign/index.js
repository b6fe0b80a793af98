// The way in to what surrounds a level or a linked puzzle. Its tiles and figures wait for none of it.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";
import { byId } from "../../ui/dom.js";

/** @param {import("../../app.js").App} app */
export function install(app) {
  app.session.listen(({ cause }) => {
    if (cause !== "load") return;
    const { saved } = app.session.state.status;
    // The strip takes its room at once, so that the board stays put when its words arrive.
    byId("level").hidden = !saved?.isExercise;
    byId("app").classList.toggle("in-level", !!saved?.isExercise);
  });
  installOnDemand(
    app,
    "level",
    ({ status }) => status.saved?.isExercise,
    () => loadFeature(import("./play.js"), "css/campaign.css"),
  );
}
