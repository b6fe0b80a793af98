// Installs the game for offline use, and asks the browser to keep its saves.

import { h } from "../../ui/dom.js";

/** @import { App } from "../../app.js" */

/** Milliseconds that the first tile and the first move have the network and the processor to themselves. */
const HEAD_START = 500;
/** Some browsers prompt for persistence, so a passing visitor is not asked. */
const MOVES_WORTH_KEEPING = 50;

function goOffline() {
  document.head.append(
    h("link", { rel: "manifest", href: "manifest.webmanifest" }),
    h("link", { rel: "apple-touch-icon", href: "icons/icon-192.png" }),
  );
  // Each call finishes an install that the network broke off, or looks for a new release.
  const update = async () => {
    try {
      await (await navigator.serviceWorker.register("sw.js")).update();
    } catch {
      // Without a service worker the game still plays, online.
    }
  };
  addEventListener("online", update);
  // An app on a home screen may not be loaded anew for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || update());
  update();
}

/** @param {App} app */
export function install({ session }) {
  // The build names a release only in a site that is meant for publishing.
  if (document.querySelector("meta[name=release]")) setTimeout(goOffline, HEAD_START);

  const stop = session.listen(({ cause }) => {
    const { moves, won } = session.state.view;
    if (cause !== "move" || (moves < MOVES_WORTH_KEEPING && !won)) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}
