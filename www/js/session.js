// A game on the page. Input calls its methods, and whatever draws or speaks listens for the changes.
// It works the same on the saved game and on one from `new Game`, such as a replay.

import { Mirror } from "./board/mirror.js";

/** @import { Direction, Game, GameStatus, RescueView, RulesView, View } from "../play.js" */

/**
 * Why listeners are called. "load" is another game, or another tab's moves. "refresh" is the same game.
 * @typedef {"move" | "blocked" | "undo" | "redo" | "seek" | "load" | "refresh"} Cause
 */
/** @typedef {{ cause: Cause, previous: View, direction?: Direction }} Change */

/**
 * A game that takes the board for a while, as a level does, and brings its own figures and result.
 * @typedef {object} Guest
 * @property {Game} game
 * @property {boolean} hasCoach Whether the coach plays for what this game asks.
 * @property {() => void} startOver Call it inside `start`.
 * @property {(state: State) => import("./screen/figures.js").Figures} figures
 * @property {(state: State) => import("./screen/result.js").Result | null} result
 */

/**
 * All that the page shows of a game. Cells and directions are as the player sees them.
 * @typedef {{ rules: RulesView, mirror: Mirror, view: View, rescue?: RescueView, status: GameStatus, guest?: Guest }} State
 */

/**
 * @param {Game} game
 * @param {View} view
 * @param {GameStatus} status
 * @param {RulesView} rules
 * @param {Guest} [guest]
 * @returns {State}
 */
function snapshot(game, view, status, rules, guest) {
  const mirror = new Mirror(rules);
  const rescue = view.guard ? game.rescue() : undefined;
  return { rules, mirror, view: mirror.view(view), rescue: rescue && mirror.rescue(rescue), status, guest };
}

export class Session {
  /** @type {Set<(change: Change) => void>} */
  #listeners = new Set();
  /** @type {Set<(change: Change) => void>} */
  #lastListeners = new Set();
  /** @type {Change | undefined} The last change, if it was a move. */
  #lastMove;
  /** @type {Guest | undefined} */
  #guest;

  /** @param {Game} game */
  constructor(game) {
    /** The game that it was made with, which waits under any guest. */
    this.own = game;
    this.state = snapshot(game, game.view(), game.status(), game.rules());
  }

  /** The game on the board. Its own cells and directions are not mirrored: `state.mirror` turns them. */
  get game() {
    return this.#guest?.game ?? this.own;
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
    const view = this.game.move_dir(this.state.mirror.direction(direction));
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

  /** @param {() => unknown} action The same for one that the player has chosen a game by. Unless it throws, any guest leaves. */
  start(action) {
    const guest = this.#guest;
    this.#guest = undefined;
    try {
      action();
    } catch (error) {
      this.#guest = guest;
      throw error;
    } finally {
      this.refresh();
    }
  }

  /** @param {Guest} guest Takes the board. Call this inside `start`. */
  host(guest) {
    this.#guest = guest;
  }

  /** Frees the game's memory, whose size the garbage collector does not see. */
  destroy() {
    this.#listeners.clear();
    this.#lastListeners.clear();
    this.own.free();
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
    const replaced = this.#guest !== before.guest || status.saved?.revision !== before.status.saved?.revision;
    this.state = snapshot(this.game, view, status, replaced ? this.game.rules() : before.rules, this.#guest);
    const change = { cause: replaced ? "load" : cause, previous: before.view, direction };
    this.#lastMove = change.cause === "move" ? change : undefined;
    for (const listener of [...this.#listeners, ...this.#lastListeners]) listener(change);
  }
}
