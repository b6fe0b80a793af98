// Installs the game for offline use, and asks the browser to keep its saves.

import { h } from "../../ui/dom.js";
import { installRelease, RELEASE } from "../../update.js";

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
  addEventListener("online", installRelease);
  // An app on a home screen may not be loaded anew for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || installRelease());
  installRelease();
}

/** @param {App} app */
export function install({ session }) {
  if (RELEASE) setTimeout(goOffline, HEAD_START);

  const stop = session.listen(({ cause }) => {
    const { moves, won } = session.state.view;
    if (cause !== "move" || (moves < MOVES_WORTH_KEEPING && !won)) return;
    stop();
    navigator.storage?.persist?.().catch(() => {});
  });
}
