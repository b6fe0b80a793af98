// Hint and Auto share the space under the board, so each puts the other away.

import { Auto } from "./auto.js";
import { Hints } from "./hints.js";

export class Controls {
  #hints;
  #auto;

  /** @param {import("../../app.js").App} app */
  constructor(app) {
    this.#hints = new Hints(app);
    this.#auto = new Auto(app);
  }

  hint() {
    this.#auto.stop();
    return this.#hints.ask(() => !this.#auto.isRunning);
  }

  auto() {
    this.#hints.clear();
    if (this.#auto.isRunning) this.#auto.stop();
    else this.#auto.start();
  }
}
