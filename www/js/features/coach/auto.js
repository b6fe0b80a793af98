// Auto: the coach plays the game in play, until the player does anything to it.

import { nextMove } from "../../coach/client.js";
import { t } from "../../i18n.js";
import { isTouch, prefs } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { byId, focusBoard, h } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { paceMenu, PACES } from "../../ui/pace.js";
import { number } from "../../ui/words.js";
import { consult } from "./consult.js";

function controls() {
  /** The arrow keys set the pace for whoever came to it by keys. For anyone else they stop Auto, as it says. */
  let byPointer = false;
  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    if (event.key === "Tab") byPointer = false;
    if (!byPointer || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    byId("auto").click();
  };
  const pace = paceMenu(() => byPointer && focusBoard());
  pace.id = "pace";
  const about = h("p", {}, t(isTouch() ? "auto.about.touch" : "auto.about.keys"));
  const label = h("label", { pointerdown: () => (byPointer = true), keydown }, pace);
  const stop = h("button", { id: "stop-auto", click: () => byId("auto").click() }, t("stop"));
  return h("div", { class: "self-play" }, about, label, stop);
}

/**
 * Plays until it is stopped, or another tab moves.
 * @param {import("../../app.js").App} app
 * @param {AbortSignal} signal
 */
export async function play(app, signal) {
  if (signal.aborted) return;
  const { session } = app;
  const advice = () => [[controls()]];
  const withdraw = app.screen.line.amend((line) => ({ ...line, advice }));
  // The menu that it was started from has closed.
  if (document.activeElement === byId("menu")) byId("stop-auto").focus({ preventScroll: true });
  signal.addEventListener("abort", () => {
    withdraw();
    say(t("auto.stopped", { move: number(session.state.view.moves) }));
  });
  const seen = new Set();
  while (!signal.aborted) {
    // In a puzzle too large to solve, the same position would bring the same moves for ever.
    const position = session.state.rules.spawn === "off" && session.game.serialized_position();
    if (position && seen.size === seen.add(position).size) return notify("coach", { kind: "circling" });
    const wait = PACES[prefs.pace];
    const rest = wait && new Promise((done) => setTimeout(done, wait));
    const direction = await consult(app, nextMove);
    if (!direction || signal.aborted) return;
    if (!session.state.status.saved?.assisted) session.change(() => session.game.assist());
    session.move(session.state.mirror.direction(direction));
    await rest;
  }
}
