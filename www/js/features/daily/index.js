// The Daily button, and the ways in to what surrounds a daily, a challenge or somebody's game.

import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { byId, setAttribute } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";
import { everyMinute } from "./clock.js";

/** @import { App } from "../../app.js" */

/** @param {App} app */
export function install(app) {
  const { session, saves } = app;
  // A link that was refused waits in the address, and another game would clear it.
  if (session.state.status.held && !location.hash) session.change(() => saves.move_on_to_today());

  /** @param {string} [help] A button's id. It would cost a daily its medals, so the player is asked first. */
  const asksFirst = (help) => {
    const { saved, held } = session.state.status;
    return !!(
      help &&
      saved?.daily &&
      !saved.assisted &&
      !held &&
      session.state.rules.hasEnemies &&
      app.open("assist", { help })
    );
  };
  app.input.intercept(({ type }) => type === "undo" && session.state.view.moves > 0 && asksFirst(type));
  /** @param {Event} event */
  const onClick = (event) =>
    asksFirst(/** @type {Element} */ (event.target).closest("#hint,#auto")?.id) && event.stopPropagation();
  byId("app").addEventListener("click", onClick, true);

  const markUnplayed = () => {
    const isUnplayed = !saves.has_played_today();
    setAttribute(byId("daily"), "data-unplayed", isUnplayed);
    setAttribute(byId("daily"), "aria-label", isUnplayed && t("daily.unplayed"));
  };
  everyMinute(markUnplayed);

  /** @type {Promise<void> | undefined} */
  let loading;
  const loadOccasion = () => {
    const saved = session.state.status.saved;
    const isOccasion = !!saved && (!!saved.daily || saved.challenges.length > 0 || saved.origin === "imported");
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
