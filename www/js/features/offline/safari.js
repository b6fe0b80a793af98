// Safari may erase a site that a tab has not visited for a week. It leaves an app on the Home Screen alone,
// but gives that a storage of its own. The player is told once in each.

import { t } from "../../i18n.js";
import { prefs, remember } from "../../prefs.js";
import { isDialogOpen } from "../../ui/dom.js";
import { notify, withdraw } from "../../ui/notices.js";

/** @import { App } from "../../app.js" */

/** Milliseconds without a move, after which an offer interrupts nothing. */
const PAUSE = 2500;

/** @type {(notice: { kind: string }, label: string, accept: () => unknown) => void} */
function offer(notice, label, accept) {
  remember("keeping", "offered");
  const run = () => {
    withdraw("keeping");
    accept();
  };
  notify("keeping", notice, { label: () => t(label), run });
}

/** @param {App} app In a tab, once there is something to lose. */
export function offerToKeepGames(app) {
  if (prefs.keeping) return;
  let timer = 0;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => (document.hidden || isDialogOpen() ? wait() : make()), PAUSE);
  };
  const stop = app.session.listen(wait);
  const make = () => {
    stop();
    offer({ kind: "may-be-erased" }, "keep", () => app.open("keep"));
  };
  wait();
}

/** @param {App} app On the Home Screen, before its first move. */
export function offerToBringGames(app) {
  if (prefs.keeping || app.session.state.view.length) return;
  const bring = async () => {
    const file = await navigator.clipboard.readText().catch(() => "");
    return file.startsWith("flag2048.") ? app.open("import", { file }) : app.open("games", { tab: "files" });
  };
  offer({ kind: "played-in-safari" }, "keep.bring", bring);
}
