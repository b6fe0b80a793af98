// The mark on the Daily button, and the way in to what surrounds a daily, a challenge or somebody's game.

import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { byId, setAttribute } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";
import { everyMinute } from "./clock.js";

/** @import { App } from "../../app.js" */

/** @param {App} app */
export function install(app) {
  const { session, saves } = app;

  const markUnplayed = () => {
    const isUnplayed = !saves.day().played;
    setAttribute(byId("daily"), "data-unplayed", isUnplayed);
    setAttribute(byId("daily"), "aria-label", isUnplayed && t("daily.unplayed"));
  };
  everyMinute(markUnplayed);

  /** @type {Promise<void> | undefined} */
  let loading;
  const loadOccasion = () => {
    const saved = session.state.status.saved;
    const isOccasion = !!saved && (!!saved.daily || !!saved.verdict || saved.origin === "imported");
    // The strip takes its room at once, so that the board stays put when its words arrive.
    byId("occasion").hidden = !isOccasion;
    withdraw("occasion");
    if (!isOccasion) return;
    loading ??= loadFeature(import("./occasion.js"), "css/occasion.css")
      .then(({ showOccasion }) => showOccasion(app))
      .catch((error) => {
        loading = undefined;
        notify("occasion", error);
      });
  };

  session.listen(({ cause }) => {
    if (cause === "move" ? session.state.view.moves === 1 : cause !== "blocked") markUnplayed();
    if (cause === "load" || cause === "refresh") loadOccasion();
  });
}
