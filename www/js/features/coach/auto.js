// Auto: the coach plays the game in play, until the player does anything to it.

import { nextMove } from "../../coach/client.js";
import { t } from "../../i18n.js";
import { CHOICES, isTouch, prefs, remember } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { menu } from "../../ui/controls.js";
import { byId, focusBoard, h } from "../../ui/dom.js";
import { number } from "../../ui/words.js";
import { consult } from "./consult.js";

/** @type {Record<string, number>} Milliseconds a move. */
const PACES = { slow: 800, steady: 260, quick: 70, "flat-out": 0 };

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
  const slowestFirst = [...CHOICES.pace].sort((a, b) => PACES[b] - PACES[a]);
  const pace = menu(
    slowestFirst.map((value) => [value, t(`pace.${value}`)]),
    prefs.pace,
    (value) => {
      remember("pace", value);
      if (byPointer) focusBoard();
    },
  );
  pace.id = "pace";
  const about = h("p", {}, t(isTouch() ? "auto.about.touch" : "auto.about.keys"));
  const label = h("label", { pointerdown: () => (byPointer = true), keydown }, t("pace"), pace);
  return h("div", { class: "self-play" }, about, label);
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
  signal.addEventListener("abort", () => {
    withdraw();
    say(t("auto.stopped", { move: number(session.state.view.moves) }));
  });
  while (!signal.aborted) {
    const wait = PACES[prefs.pace];
    const rest = wait && new Promise((done) => setTimeout(done, wait));
    const direction = await consult(app, nextMove);
    if (!direction || signal.aborted) return;
    if (!session.state.status.saved?.assisted) session.change(() => session.game.assist());
    session.move(session.state.mirror.direction(direction));
    await rest;
  }
}
