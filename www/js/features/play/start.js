// Putting a game in play, from a button or from the link in the address.

import { supplyFor } from "../../puzzle-files.js";
import { byId, closeDialogs, focusBoard } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";
import { isUpdateReady } from "../../update.js";

/** @import { App } from "../../app.js" */

/** The refusals of a link that no release could open. */
const DAMAGE = ["link-cut-short", "link-changed", "cut-short", "damaged", "bad-character", "bad-date"];

/**
 * @param {App} app
 * @param {() => void} start Puts a game in play. If it throws, the page says why.
 * @returns {unknown} What it threw.
 */
function startGame({ session }, start) {
  try {
    session.change(start);
    withdraw("input");
    return undefined;
  } catch (error) {
    notify("input", error);
    return error;
  }
}

/**
 * The same for a button of the main screen.
 * @param {App} app
 * @param {import("../../screen/result.js").Start} start
 */
export function play(app, start) {
  startGame(app, () => start(app.saves));
  // With the focus left on the button, a stray Space would deal again.
  focusBoard();
}

/**
 * A link that is refused may be a newer release's. So it stays in the address, to open after an update,
 * until the player dismisses its notice or starts another game.
 * @param {App} app
 */
export function openLinks(app) {
  let [refused, latest] = ["", ""];
  const clear = () => {
    refused = "";
    history.replaceState(history.state, "", location.href.split("#")[0]);
  };

  /** @param {string} address */
  const open = async (address) => {
    const fragment = new URL(address).hash.slice(1);
    if (!fragment) return;
    closeDialogs();
    clear();
    latest = fragment;
    const supplied = supplyFor(app.saves, fragment);
    const failure = supplied && (await supplied.catch((error) => error));
    if (latest !== fragment) return;
    if (failure) notify("input", failure);
    const error = failure ?? startGame(app, () => app.saves.start(fragment));
    if (!error || DAMAGE.includes(Object(error).kind)) return;
    refused = fragment;
    history.replaceState({ ...history.state, refused: true }, "", address);
    if ((await isUpdateReady()) && refused === fragment) notify("input", { kind: "newer-link" });
  };

  app.session.listen(({ cause }) => cause === "load" && refused && clear());
  byId("dismiss").addEventListener("click", () => refused && clear());
  open(location.href);
  // Closing a dialog steps back to the entry that it was opened from, which may still hold a link that is done with.
  addEventListener("hashchange", (event) => (history.state?.refused && !refused ? clear() : open(event.newURL)));
}
