// Installing the game for offline use, and asking the browser to keep its saves.

import { h, meta } from "../dom.js";
import { play } from "../play.js";

/** Some browsers prompt for persistence, so a passing visitor is not asked. */
const MOVES_WORTH_KEEPING = 50;
let asked = false;

/** Empty in the single file, and "served" under `trunk serve`. */
const release = meta("release").content;

export function goOffline() {
  if (!release) return;
  document.head.append(
    h("link", { rel: "manifest", href: "manifest.webmanifest" }),
    h("link", { rel: "apple-touch-icon", href: "icons/icon-192.png" }),
  );
  // Without a service worker the game still plays, online.
  if (release !== "served") navigator.serviceWorker?.register("sw.js").catch(() => {});
}

export function keepCoachOffline() {
  if (release) navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("coach"), () => {});
}

export function askToPersist() {
  if (asked || (play.view.moves < MOVES_WORTH_KEEPING && !play.view.won)) return;
  asked = true;
  navigator.storage?.persist?.().catch(() => {});
}
