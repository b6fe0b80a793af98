// A part of the main screen: a model of the game's state, the features' amendments to it, and one renderer.

/** @import { Change, Session, State } from "../session.js" */

/**
 * Whether two models say the same. Functions are compared by identity.
 * @param {any} a
 * @param {any} b
 * @returns {boolean}
 */
export function isSame(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** @template Model Plain data, or `null` while there is nothing to show. */
export class Part {
  /** @type {Model | undefined} */
  #model;
  /** @type {((model: NonNullable<Model>, state: State, change?: Change) => Model)[][]} The usual ones, and the last. */
  #amendments = [[], []];
  #session;
  #build;
  #render;

  /**
   * @param {Session} session
   * @param {(state: State, change?: Change) => Model} build
   * @param {(model: Model, shown?: Model) => void} render Gets no `shown` if the game, the language or the look may
   *   be another, and must then write everything.
   */
  constructor(session, build, render) {
    this.#session = session;
    this.#build = build;
    this.#render = render;
    session.listenLast((change) => change.cause === "blocked" || this.draw(change));
  }

  /** What is on the screen. */
  get model() {
    return /** @type {Model} */ (this.#model);
  }

  /**
   * Lets a feature contribute. It runs on every move, unless the model is `null`.
   * @param {(model: NonNullable<Model>, state: State, change?: Change) => Model} amendment Returns the model that it
   *   was given, or a changed copy.
   * @param {boolean} [isLast] Whether it must come after the others, however early its feature has loaded.
   * @returns {() => void} Withdraws it.
   */
  amend(amendment, isLast = false) {
    const amendments = this.#amendments[Number(isLast)];
    amendments.push(amendment);
    this.draw();
    return () => {
      amendments.splice(amendments.indexOf(amendment), 1);
      this.draw();
    };
  }

  /**
   * Follows every change of the game by itself. A feature calls it when something else alters its amendment.
   * @param {Change} [change]
   */
  draw(change) {
    const { state } = this.#session;
    let model = this.#build(state, change);
    for (const amendment of this.#amendments.flat()) model = model && amendment(model, state, change);
    const shown = change?.cause === "load" || change?.cause === "refresh" ? undefined : this.#model;
    this.#model = model;
    if (!isSame(model, shown)) this.#render(model, shown);
  }
}
