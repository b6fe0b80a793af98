// The way in to what only a battle shows. It is loaded with the first one.

import { loadFeature } from "../../load.js";
import { prefs, remember } from "../../prefs.js";
import { notify, withdraw } from "../../ui/notices.js";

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
  const { session, screen } = app;
  /** @type {Promise<void> | undefined} */
  let loading;

  session.listen(({ cause }) => {
    if (cause === "blocked" || !session.state.rules.hasEnemies) return;
    if (cause === "move" && !prefs["done.battle"]) remember("done.battle", "1");
    if (cause === "move" || loading) return;
    loading = loadFeature(import("./field.js"), "css/battle.css")
      .then(({ showBattles }) => {
        withdraw("battle");
        showBattles(app);
      })
      .catch((error) => {
        loading = undefined;
        notify("battle", error);
      });
  });

  // Whoever has guarded a flag, and never fought, is asked to.
  screen.result.amend((result, { rules, status }) => {
    const isInvited = rules.guard === "on" && !rules.hasEnemies && !prefs["done.battle"];
    return isInvited && status.saved?.origin === "dealt"
      ? { ...result, actions: [...result.actions, INVITATION] }
      : result;
  });
}
