// The coach's review of one game, as it arrives, and what is saved of it.

import { review } from "../../coach/client.js";

export class Study {
  /**
   * "unasked" waits for the player, because advice makes an unfinished game assisted.
   * @type {"unasked" | "working" | "failed" | "done"}
   */
  stage = "unasked";
  /** @type {wasm_bindgen.ReviewedMove[]} */
  moves = [];
  /** @type {wasm_bindgen.Summary | undefined} */
  summary;
  /** @type {unknown} */
  error;
  #app;
  #id;
  #onChange;
  #stop = new AbortController();

  /**
   * @param {import("../../app.js").App} app
   * @param {string} id
   * @param {() => void} onChange
   */
  constructor(app, id, onChange) {
    this.#app = app;
    this.#id = id;
    this.#onChange = onChange;
  }

  /** @param {string} record */
  async start(record) {
    const { session, saves } = this.#app;
    const { signal } = this.#stop;
    /** @param {wasm_bindgen.ReviewedMove[]} moves */
    const onProgress = (moves) => {
      if (!this.moves.length && moves.length) session.change(() => saves.assist(this.#id));
      this.moves.push(...moves);
      this.#onChange();
    };
    [this.stage, this.moves] = ["working", []];
    this.#onChange();
    try {
      const summary = await review(record, { signal, onProgress });
      [this.stage, this.summary] = ["done", summary];
      this.#note(summary);
    } catch (error) {
      // A game that another tab has deleted takes no note, but its review stands.
      if (!this.summary) [this.stage, this.error] = ["failed", error];
    }
    if (!signal.aborted) this.#onChange();
  }

  /** @param {wasm_bindgen.Summary} summary */
  #note({ accuracy, mistakes }) {
    const { session, saves } = this.#app;
    const numbers = mistakes.map((index) => index + 1);
    session.change(() => saves.finish_review(this.#id, accuracy, numbers));
  }

  /** The moves that are still to be practised, counted from 0. */
  missed() {
    return this.#app.saves.entry(this.#id).review?.missed.map((number) => number - 1) ?? [];
  }

  /**
   * @param {number} index
   * @param {boolean} found Whether practice found a better move at the first try.
   */
  notePractice(index, found) {
    const { session, saves } = this.#app;
    const note = saves.entry(this.#id).review;
    if (!note) return;
    const others = note.missed.filter((number) => number !== index + 1);
    const missed = found ? others : [...others, index + 1].sort((a, b) => a - b);
    session.change(() => saves.note_review(this.#id, note.accuracy, missed));
  }

  /**
   * The nearest mistake, blunder or unlucky tile on one side of a move.
   * @param {number} from
   * @param {1 | -1} step
   */
  nextSetback(from, step) {
    for (
      let index = Math.min(from + step, step < 0 ? this.moves.length - 1 : Infinity);
      this.moves[index];
      index += step
    ) {
      if (markOf(this.moves[index])) return index;
    }
  }

  destroy() {
    this.#stop.abort();
  }
}

/** @param {wasm_bindgen.ReviewedMove} move What makes it worth a stop, if anything does. */
export const markOf = ({ grade, badLuck }) => (grade === "mistake" || grade === "blunder" ? grade : badLuck && "luck");
