// Whether Auto is on, and all that turns it off. It answers at once, while the coach may still be loading.

import { byId, isWithin, setAttribute } from "../../ui/dom.js";

/** In milliseconds. The menu closes as Auto starts, so the second tap of a double tap falls on the page. */
const DOUBLE_TAP = 400;

export class AutoSwitch {
  /** @type {AbortController | undefined} */
  #run;
  #app;
  #startedAt = 0;

  /** @param {import("../../app.js").App} app */
  constructor(app) {
    const { input, session } = app;
    this.#app = app;
    // The key or the finger that stops Auto makes no move, however long it stays down.
    let [keyStoppedIt, pressStoppedIt] = [false, false];
    input.intercept((intent) => {
      keyStoppedIt = this.stop() || (keyStoppedIt && intent.type === "move" && !!intent.repeats);
      return keyStoppedIt || pressStoppedIt;
    });
    // These are pressed by a click, which comes too late to be told from a fresh one.
    const ownButtons = "#auto,#advice,#arrows";
    addEventListener("pointerdown", (event) => {
      const isSecondTap = this.isOn && event.timeStamp - this.#startedAt < DOUBLE_TAP;
      pressStoppedIt = !isSecondTap && !isWithin(event, ownButtons) && this.stop();
    });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (pressStoppedIt = false));
    addEventListener("keydown", (event) => {
      if (!this.isOn) return;
      // The keyboard must still reach the pace and the button, and work them.
      const isOwn =
        event.key !== "Escape" && isWithin(event, [" ", "Enter"].includes(event.key) ? "#stop-auto,#pace" : "#pace");
      if (!isOwn && !["Tab", "Shift"].includes(event.key)) this.stop();
    });
    addEventListener("dialog-opened", () => this.stop());
    session.listen(({ cause }) => (cause === "load" || session.state.status.held) && this.stop());
  }

  get isOn() {
    return !!this.#run;
  }

  /** @returns {AbortSignal} Aborts when Auto stops. */
  start() {
    [this.#run, this.#startedAt] = [new AbortController(), performance.now()];
    this.#draw();
    return this.#run.signal;
  }

  /** @returns {boolean} Whether it was on. */
  stop() {
    const run = this.#run;
    if (!run) return false;
    this.#run = undefined;
    this.#draw();
    run.abort();
    return true;
  }

  #draw() {
    setAttribute(byId("auto"), "aria-pressed", `${this.isOn}`);
    this.#app.isAuto = this.isOn;
  }
}
