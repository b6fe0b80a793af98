// Auto: the coach plays the game in play, until the player does anything to it.

import { nextMove } from "../../coach/client.js";
import { t } from "../../i18n.js";
import { CHOICES, isTouch, prefs, remember } from "../../prefs.js";
import { say } from "../../ui/announce.js";
import { menu } from "../../ui/controls.js";
import { byId, focusBoard, h, isDialogOpen, isWithin, setAttribute } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { number } from "../../ui/words.js";
import { consult } from "./consult.js";

/** @type {Record<string, number>} Milliseconds a move. */
const PACES = { slow: 800, steady: 260, quick: 70, "flat-out": 0 };

function controls() {
  const slowestFirst = [...CHOICES.pace].sort((a, b) => PACES[b] - PACES[a]);
  const pace = menu(
    slowestFirst.map((value) => [value, t(`pace.${value}`)]),
    prefs.pace,
    (value) => remember("pace", value),
  );
  pace.id = "pace";
  const about = h("p", {}, t(isTouch() ? "auto.about.touch" : "auto.about.keys"));
  return h("div", { class: "self-play" }, about, h("label", {}, t("pace"), pace));
}

export class Auto {
  #app;
  /**
   * Stands for the run that is under way. A loop that finds another here, or none, ends.
   * @type {object | undefined}
   */
  #run;

  /** @param {import("../../app.js").App} app */
  constructor(app) {
    this.#app = app;
    let stoppedIt = false;
    app.input.intercept((intent) => {
      // The key that stops Auto makes no move, however long it is held.
      stoppedIt = this.isRunning || (stoppedIt && intent.type === "move" && !!intent.repeats);
      this.stop();
      return stoppedIt;
    });
    app.session.listen(({ cause }) => (cause === "load" || app.session.state.status.held) && this.stop());
    // A dialog would not open if the coach moved while it loaded.
    byId("app").addEventListener("click", (event) => isWithin(event, ".field,[data-open]") && this.stop());
    addEventListener("dialog-opened", () => this.stop());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stop());
  }

  get isRunning() {
    return !!this.#run;
  }

  start() {
    if (this.#app.session.state.status.held || isDialogOpen()) return;
    const run = (this.#run = {});
    this.#draw();
    this.#play(run)
      .catch((error) => notify("coach", error))
      .finally(() => this.#run === run && this.stop());
  }

  stop() {
    if (!this.isRunning) return;
    this.#run = undefined;
    this.#draw();
    const { moves, score } = this.#app.session.state.view;
    say(t("auto.stopped", { move: number(moves), score: number(score) }));
  }

  /** @param {object} run */
  async #play(run) {
    const { session, saves } = this.#app;
    while (this.#run === run) {
      const wait = PACES[prefs.pace];
      const rest = wait && new Promise((done) => setTimeout(done, wait));
      const direction = await consult(this.#app, nextMove);
      if (!direction || this.#run !== run) return;
      if (!session.state.status.saved?.assisted) session.change(() => saves.assist());
      session.move(session.state.mirror.direction(direction));
      await rest;
    }
  }

  #draw() {
    const advice = byId("advice");
    if (advice.contains(document.activeElement)) focusBoard();
    advice.replaceChildren(...(this.isRunning ? [controls()] : []));
    byId("app").classList.toggle("has-advice", this.isRunning);
    setAttribute(byId("auto"), "aria-pressed", `${this.isRunning}`);
    setAttribute(document.documentElement, "data-auto", this.isRunning);
  }
}
