// The coach's review of one game, as it arrives, and what is saved of it.

import { review } from "../../coach/client.js";
import { catchUp, keep } from "../../library.js";

/** @import { Item, Library } from "../../../flag2048.js" */

const MOST_COSTLIEST = 5;

export class Study {
  /**
   * "unasked" waits for the player, because advice makes an unfinished game assisted.
   * @type {"unasked" | "working" | "failed" | "done"}
   */
  stage = "unasked";
  /** @type {wasm_bindgen.ReviewedMove[]} Each at its index. They fill in from the end. */
  moves = [];
  /** How many have come. */
  studied = 0;
  /** @type {wasm_bindgen.ReviewedMove[]} The mistakes and blunders that a review leads with, costliest first. */
  costliest = [];
  /** @type {wasm_bindgen.Summary | undefined} */
  summary;
  /** @type {unknown} */
  error;
  /** The indices of the first and the last move that has a mark. */
  #setbacks = [Infinity, -Infinity];
  #app;
  #library;
  #id;
  #onChange;
  #stop = new AbortController();

  /**
   * @param {import("../../app.js").App} app
   * @param {Library} library
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(app, library, id, onChange) {
    this.#app = app;
    this.#library = library;
    this.#id = id;
    this.#onChange = onChange;
  }

  /** @param {string} record */
  async start(record) {
    const { signal } = this.#stop;
    /** @param {wasm_bindgen.ReviewedMove[]} moves */
    const onProgress = (moves) => {
      if (!this.studied && moves.length) this.#save((library) => library.assisted(this.#id));
      for (const move of moves) this.#add(move);
      this.#onChange();
    };
    [this.stage, this.moves, this.studied, this.costliest] = ["working", [], 0, []];
    this.#setbacks = [Infinity, -Infinity];
    this.#onChange();
    try {
      const summary = await review(record, { signal, onProgress });
      [this.stage, this.summary] = ["done", summary];
      this.#note(summary);
    } catch (error) {
      [this.stage, this.error] = ["failed", error];
    }
    if (!signal.aborted) this.#onChange();
  }

  /** @param {wasm_bindgen.ReviewedMove} move */
  #add(move) {
    const [mark, [first, last]] = [markOf(move), this.#setbacks];
    this.moves[move.index] = move;
    this.studied++;
    if (mark) this.#setbacks = [Math.min(first, move.index), Math.max(last, move.index)];
    if (!mark || mark === "luck") return;
    this.costliest = [move, ...this.costliest].sort((a, b) => b.cost - a.cost).slice(0, MOST_COSTLIEST);
  }

  /** @param {(library: Library) => Item} change */
  #save(change) {
    catchUp(this.#app, this.#library);
    keep(this.#app, this.#library, change(this.#library));
  }

  /** @param {wasm_bindgen.Summary} summary */
  #note({ accuracy, decisions, practice }) {
    if (!decisions) return;
    const numbers = practice.map((index) => index + 1);
    this.#save((library) => library.reviewed(this.#id, accuracy, numbers));
  }

  /** The moves that are still to be practised, counted from 0. */
  missed() {
    return this.#library.entry(this.#id).review?.missed.map((number) => number - 1) ?? [];
  }

  /**
   * @param {number} index
   * @param {boolean} found Whether practice found a better move at the first try.
   */
  notePractice(index, found) {
    const note = this.#library.entry(this.#id).review;
    if (!note) return;
    const others = note.missed.filter((number) => number !== index + 1);
    const missed = found ? others : [...others, index + 1].sort((a, b) => a - b);
    this.#save((library) => library.noted(this.#id, note.accuracy, missed));
  }

  /**
   * Whether there is a mistake, a blunder or an unlucky tile on one side of a move.
   * @param {number} from
   * @param {1 | -1} way
   */
  hasSetback(from, way) {
    return way < 0 ? this.#setbacks[0] < from : this.#setbacks[1] > from;
  }

  /**
   * The nearest of them, given that there is one.
   * @param {number} from
   * @param {1 | -1} way
   */
  setback(from, way) {
    let index = from + way;
    while (!markOf(this.moves[index])) index += way;
    return index;
  }

  destroy() {
    this.#stop.abort();
  }
}

/** @param {wasm_bindgen.ReviewedMove} [move] What makes it worth a stop, if anything does. */
export const markOf = (move) =>
  move?.grade === "mistake" || move?.grade === "blunder" ? move.grade : move?.badLuck && "luck";
