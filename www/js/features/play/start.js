// Putting a game in play, from a button or from the link in the address.

import { byId, closeDialogs } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";
import { isUpdateReady } from "../../update.js";

/** @import { App } from "../../app.js" */

/**
 * @param {App} app
 * @param {() => void} start Puts a game in play. If it throws, the page says why.
 * @returns {boolean} Whether it did.
 */
export function startGame({ session }, start) {
  try {
    for (const warning of ["key-slip", "link-doubtful"]) withdraw(warning);
    session.change(start);
    withdraw("input");
    return true;
  } catch (error) {
    notify("input", error);
    return false;
  }
}

/**
 * A link that is refused may be a newer release's. So it stays in the address, to open after an update,
 * until the player dismisses its notice or starts another game.
 * @param {App} app
 */
export function openLinks(app) {
  let refused = "";
  const clear = () => {
    refused = "";
    history.replaceState(history.state, "", location.href.split("#")[0]);
  };

  /** @param {string} address */
  const open = async (address) => {
    const fragment = new URL(address).hash.slice(1);
    if (!fragment) return;
    closeDialogs();
    refused = "";
    if (startGame(app, () => app.saves.start(fragment))) return clear();
    refused = fragment;
    if ((await isUpdateReady()) && refused === fragment) notify("input", { kind: "newer-link" });
  };

  app.session.listen(({ cause }) => cause === "load" && refused && clear());
  byId("dismiss").addEventListener("click", () => refused && clear());
  open(location.href);
  addEventListener("hashchange", (event) => open(event.newURL));
}
