// A game on the page. Input calls its methods, and whatever draws or speaks listens for the changes.
// It works the same on whatever is on the main board, be it a deal or a level, and on a game from `new Game`, such as a replay.

import { Mirror } from "./board/mirror.js";
import { prefs } from "./prefs.js";

/** @import { Direction, Game, GameStatus, RescueView, RulesView, View } from "../play.js" */

/**
 * Why listeners are called. "load" is another game, or another tab's moves. "refresh" is the same game.
 * @typedef {"move" | "blocked" | "undo" | "redo" | "seek" | "load" | "refresh"} Cause
 */
/** @typedef {{ cause: Cause, previous: View, direction?: Direction }} Change */

/**
 * All that the page shows of a game. Cells and directions are as the player sees them, and `mirror` does the same
 * for the coach's.
 * @typedef {{ rules: RulesView, mirror: Mirror, view: View, rescue?: RescueView, status: GameStatus }} State
 */

export class Session {
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  /** @type {Set<(change: Change) => void>} */
  #lastListeners = new Set();
  /** @type {Change | undefined} The last change, if it was a move. */
  #lastMove;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    game.set_corner(prefs.corner);
    this.state = this.#read(game.view(), game.status(), game.rules());
  }

  /**
   * Calls the listener now, as for a game that has just loaded, and then in the same task as each change.
   * @param {(change: Change) => void} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    this.#listeners.add(listener);
    listener({ cause: "load", previous: this.state.view });
    return () => void this.#listeners.delete(listener);
  }

  /**
   * For what shows or tells a change once every ordinary listener has taken note of it. If it has loaded too late
   * for a move that was just made, that move is its first call.
   * @param {(change: Change) => void} listener
   */
  listenLast(listener) {
    this.#lastListeners.add(listener);
    listener(this.#lastMove ?? { cause: "load", previous: this.state.view });
  }

  /** @param {Direction} direction As the player sees it. */
  move(direction) {
    const view = this.game.move_dir(direction);
    this.#update(view, view.moved ? "move" : "blocked", direction);
  }

  undo() {
    this.#jump(this.game.undo(), "undo");
  }

  redo() {
    this.#jump(this.game.redo(), "redo");
  }

  /** @param {number} moves */
  seek(moves) {
    this.#jump(this.game.seek(moves), "seek");
  }

  /** Shows whatever has changed without this session, such as a setting or the game in play. */
  refresh() {
    this.game.set_corner(prefs.corner);
    this.#update(this.game.view(), "refresh");
  }

  /**
   * Runs something that may change the game, and shows the result.
   * @template T
   * @param {() => T} action Whatever it throws is thrown on.
   */
  change(action) {
    try {
      return action();
    } finally {
      this.refresh();
    }
  }

  /** Frees the game's memory, whose size the garbage collector does not see. */
  destroy() {
    this.#listeners.clear();
    this.#lastListeners.clear();
    this.game.free();
  }

  /** @type {(view: View, status: GameStatus, rules: RulesView) => State} */
  #read(view, status, rules) {
    return { view, status, rules, mirror: new Mirror(rules), rescue: view.guard ? this.game.rescue() : undefined };
  }

  /**
   * @param {View} view
   * @param {Cause} cause
   */
  #jump(view, cause) {
    this.#update(view, view.moved ? cause : "refresh");
  }

  /**
   * @param {View} view
   * @param {Cause} cause
   * @param {Direction} [direction]
   */
  #update(view, cause, direction) {
    const before = this.state;
    const status = this.game.status();
    const replaced = status.saved?.revision !== before.status.saved?.revision;
    this.state = this.#read(view, status, replaced || cause === "refresh" ? this.game.rules() : before.rules);
    const change = { cause: replaced ? "load" : cause, previous: before.view, direction };
    this.#lastMove = change.cause === "move" ? change : undefined;
    for (const listener of [...this.#listeners, ...this.#lastListeners]) listener(change);
  }
}
