// The page's keys, swipes and gamepads go to whichever game has the player's attention.

import { isRash } from "./input/intent.js";
import { listenForKeys } from "./input/keys.js";
import { listenForSwipes } from "./input/swipes.js";
import { isDialogOpen, isTyping, isWithin } from "./ui/dom.js";

/** @import { Intent } from "./input/intent.js" */
/** @import { Session } from "./session.js" */

/** @typedef {Pick<Session, "move"> & Partial<Pick<Session, "undo" | "redo" | "state">> & { confirm?: () => void }} Target */

export class Input {
  #main;
  /** @type {{ target: Target, area: HTMLElement } | undefined} */
  #captured;
  /** @type {((intent: Intent) => boolean)[]} */
  #interceptors = [];

  /** @param {Session} session The game in play. */
  constructor(session) {
    this.#main = session;
    const send = this.send.bind(this);
    listenForKeys(window, { send, takes: (event) => !isTyping(event) && !!this.#area() });
    listenForSwipes(window, { send, takes: (event) => this.#maySwipe(event) });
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
  #area() {
    if (this.#captured) return this.#captured.area;
    return isDialogOpen() ? null : document.documentElement;
  }

  /** @param {Event} event On a page that has to scroll, a drag beside the board is the scrolling. */
  #maySwipe(event) {
    const root = document.documentElement;
    const isInArea = event.target instanceof Node && !!this.#area()?.contains(event.target);
    const isScrolling = root.scrollHeight > root.clientHeight + 1 && !isWithin(event, ".field");
    return isInArea && !isScrolling && !isWithin(event, "select,input,#notice");
  }

  /** @param {Intent} intent */
  send(intent) {
    if (!this.#area()) return;
    /** @type {Target} */
    const target = this.#captured?.target ?? this.#main;
    if (isRash(intent, target.state)) return;
    if (!this.#captured && this.#interceptors.some((interceptor) => interceptor(intent))) return;
    if (intent.type === "move") target.move(intent.direction);
    else if (intent.type !== "hint" && intent.type !== "retry") target[intent.type]?.();
  }
}
