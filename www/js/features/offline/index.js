// Installs the game for offline use, and asks the browser to keep its saves.

import { loadFeature } from "../../load.js";
import { h } from "../../ui/dom.js";
import { installRelease, RELEASE } from "../../update.js";

/** @import { App } from "../../app.js" */

/** Milliseconds that the first tile and the first move have the network and the processor to themselves. */
const HEAD_START = 500;
/** Some browsers prompt for persistence, so a passing visitor is not asked. */
const WORTH_KEEPING = { moves: 50, wins: 3 };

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

/** @param {(offers: typeof import("./safari.js")) => void} make If it can't be loaded, it waits for the next visit. */
const offer = (make) => loadFeature(import("./safari.js")).then(make, () => {});

/** @param {App} app */
export function install(app) {
  if (RELEASE) setTimeout(goOffline, HEAD_START);
  // Only Safari has this, and it is true in an app on the Home Screen.
  const isApp = "standalone" in navigator && !!navigator.standalone;
  if (isApp) offer((safari) => safari.offerToBringGames(app));

  let [moves, wins] = [0, 0];
  const stop = app.session.listen(async ({ cause }) => {
    if (cause !== "move") return;
    const { view, status } = app.session.state;
    moves = Math.max(moves + 1, view.moves);
    if (status.held === "won" || view.status === "won") wins++;
    if (moves < WORTH_KEEPING.moves && wins < WORTH_KEEPING.wins) return;
    stop();
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    // Every browser on iOS is Safari inside, and none of them calls itself Chrome.
    const isSafari = /(iPhone|iPad|Macintosh).*AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
    if (RELEASE && !isKept && isSafari && !isApp) offer((safari) => safari.offerToKeepGames(app));
  });
}
