// Keys, swipes and gamepads all become intents here, and go to whichever game has the player's attention.

import { isDialogOpen } from "../ui/dom.js";
import { listenForKeys } from "./keys.js";
import { listenForSwipes } from "./swipes.js";

/** @import { Intent, Receiver } from "./intent.js" */
/** @import { Session } from "../session.js" */

/** @typedef {Pick<Session, "move"> & Partial<Pick<Session, "undo" | "redo" | "state">> & { confirm?: () => void }} Target */

/** @implements {Receiver} */
export class Input {
  #main;
  /** @type {{ target: Target, area: HTMLElement } | undefined} */
  #captured;
  /** @type {((intent: Intent) => boolean)[]} */
  #interceptors = [];

  /** @param {Session} session The game in play. */
  constructor(session) {
    this.#main = session;
    listenForKeys(this);
    listenForSwipes(this);
  }

  /**
   * Sends input to a board in a dialog.
   * @param {Target} target A session, or anything else that takes moves.
   * @param {HTMLElement} area Where its swipes start.
   * @returns {() => void} Gives the input back.
   */
  capture(target, area) {
    const captured = { target, area };
    this.#captured = captured;
    return () => {
      if (this.#captured === captured) this.#captured = undefined;
    };
  }

  /** @param {(intent: Intent) => boolean} interceptor Sees what is sent to the game in play, and returns true to stop it. */
  intercept(interceptor) {
    this.#interceptors.push(interceptor);
  }

  /** Where a swipe may start now. Nothing while a dialog with no board is open. */
  area() {
    if (this.#captured) return this.#captured.area;
    return isDialogOpen() ? null : document.documentElement;
  }

  /** @param {Intent} intent */
  send(intent) {
    if (!this.area()) return;
    /** @type {Target} */
    const target = this.#captured?.target ?? this.#main;
    if (intent.type === "move" && intent.repeats) {
      // A held key is no decision, so it never takes the flag out or spends its countdown.
      if (!target.state?.view.safeMoves.includes(intent.direction)) return;
    }
    if (!this.#captured && this.#interceptors.some((interceptor) => interceptor(intent))) return;
    if (intent.type === "move") target.move(intent.direction);
    else if (intent.type !== "hint") target[intent.type]?.();
  }
}
