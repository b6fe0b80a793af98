// The way in to what only a battle shows. It is loaded with the first one.

import { loadFeature } from "../../load.js";
import { installOnDemand } from "../../on-demand.js";

/** @import { App } from "../../app.js" */
/** @import { Action } from "../../screen/result.js" */

/** @type {Action} */
const INVITATION = {
  id: "offer-battle",
  label: "battle.offer",
  start: (saves) => saves.choose_mode("battle"),
  isAside: true,
};

/** @param {App} app */
export function install(app) {
  installOnDemand(
    app,
    "battle",
    ({ rules }) => rules.hasEnemies,
    () => loadFeature(import("./field.js"), "css/battle.css"),
  );

  // Whoever has guarded a flag, and never fought, is asked to.
  app.screen.result.amend((result, { rules, status }) => {
    const isInvited = rules.guard === "on" && !rules.hasEnemies && !app.saves.is_learnt("battle");
    return isInvited && status.saved?.origin === "dealt"
      ? { ...result, actions: [...result.actions, INVITATION] }
      : result;
  });
}
