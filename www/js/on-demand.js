// The part of a feature that only some games need, and that is loaded with the first of them.

import { notify, withdraw } from "./ui/notices.js";

/** @import { App } from "./app.js" */

/**
 * If the download fails, the page says so, and tries again when another game is put in play.
 * @param {App} app
 * @param {string} topic Of that notice.
 * @param {(state: import("./session.js").State) => unknown} isNeeded
 * @param {() => Promise<{ install: (app: App) => void }>} load
 */
export function installOnDemand(app, topic, isNeeded, load) {
  let isAskedFor = false;
  app.session.listen(({ cause }) => {
    if (isAskedFor || (cause !== "load" && cause !== "refresh")) return;
    withdraw(topic);
    if (!isNeeded(app.session.state)) return;
    isAskedFor = true;
    load().then(
      ({ install }) => install(app),
      (error) => {
        isAskedFor = false;
        notify(topic, error);
      },
    );
  });
}
