// Back closes the top dialog. While any is open the history has one extra entry, for Back to take away.

import { isDialogOpen } from "./dom.js";

/** Whether the page has asked for a step back that the browser has yet to make. */
let isGoingBack = false;

/** Call it whenever a dialog has opened or closed. */
export function syncHistory() {
  const hasEntry = !!history.state?.dialog;
  if (isGoingBack || hasEntry === isDialogOpen()) return;
  if (hasEntry) {
    isGoingBack = true;
    history.back();
  } else history.pushState({ dialog: true }, "");
}

addEventListener("popstate", () => {
  if (!isGoingBack) [...document.querySelectorAll("dialog")].pop()?.close();
  isGoingBack = false;
  syncHistory();
});
