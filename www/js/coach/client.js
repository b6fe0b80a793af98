// The connection to the coach's worker, which features share.
//
// The worker starts on first use. If it fails, every waiting request is rejected with
// `{ kind: "coach-failed" }`, or "coach-lost" for a download, and the next request starts a new one.
// A request about a game whose rules the coach does not know is rejected with `{ kind: "no-coach" }`,
// and the worker carries on.

import { assetUrl, fetchAsset } from "../assets.js";

/** The worker answers or reports many times a second, so one that is silent this long is lost. */
const PATIENCE = 20_000;

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] Stops the job, which then rejects with an `AbortError`.
 * @property {(results: any[]) => void} [onProgress]
 */

const noCoach = () =>
  Object.assign(new Error("The coach does not know this game's rules."), { kind: "no-coach", details: {} });

class Connection {
  #worker = new Worker(assetUrl("coach-worker.js"));
  /** @type {Map<number, Options & { resolve: (answer: any) => void, reject: (error: unknown) => void }>} */
  #waiting = new Map();
  #lastId = 0;
  #timer = 0;
  /** @type {Error | undefined} */
  failure;
  /** Settles once the module has loaded, or has failed to. */
  ready = fetchAsset("coach_bg.wasm")
    .then(async (response) => this.send({ job: "load", module: await response.arrayBuffer() }))
    .catch((cause) => this.#fail(cause));

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = this.#worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#fail(event);
    };
  }

  /**
   * @param {CoachRequest} request
   * @param {Options} options
   * @returns {Promise<any>}
   */
  send(request, options = {}) {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const cancel = () => {
        if (this.#waiting.delete(id)) this.#worker.postMessage({ id, request: { job: "cancel" } });
        reject(new DOMException("The job was stopped.", "AbortError"));
      };
      if (options.signal?.aborted) return cancel();
      if (this.failure) return reject(this.failure);
      options.signal?.addEventListener("abort", cancel);
      this.#waiting.set(id, { ...options, resolve, reject });
      this.#worker.postMessage({ id, request });
      this.#watch();
    });
  }

  /** @param {CoachReply} reply */
  #receive({ id, progress, answer, refused, failure }) {
    // A trap leaves the module in an unknown state, so no failure is worked around.
    if (failure) return this.#fail(failure);
    const job = this.#waiting.get(id);
    if (progress) job?.onProgress?.(progress);
    else if (refused) job?.reject(noCoach());
    else job?.resolve(answer);
    if (!progress) this.#waiting.delete(id);
    this.#watch();
  }

  #watch() {
    clearTimeout(this.#timer);
    if (this.#waiting.size) this.#timer = setTimeout(() => this.#fail("No answer"), PATIENCE);
  }

  /** @param {unknown} cause */
  #fail(cause) {
    // A worker whose script does not arrive sends a bare event.
    const isLost = Object(cause).kind === "load-failed" || Object(cause).constructor === Event;
    const error = isLost ? { kind: "coach-lost" } : { kind: "coach-failed" };
    this.failure ??= Object.assign(new Error("The coach could not run."), error, { details: {}, cause });
    this.#worker.terminate();
    for (const { reject } of this.#waiting.values()) reject(this.failure);
    this.#waiting.clear();
    this.#watch();
  }
}

/** @type {Connection | undefined} */
let connection;

/**
 * @param {CoachRequest} request
 * @param {Options} [options]
 */
async function ask(request, options) {
  if (!connection || connection.failure) connection = new Connection();
  const used = connection;
  await used.ready;
  if (used.failure) throw used.failure;
  return used.send(request, options);
}

/**
 * The move that the coach plays by itself, or nothing if the game is over or is a puzzle that can't be won.
 * @param {string} position From `game.serialized_position()`.
 * @returns {Promise<wasm_bindgen.Direction | undefined>}
 */
export const nextMove = (position) => ask({ job: "move", position });

/**
 * Every move, graded and explained, or nothing if the game is over.
 * @param {string} position
 * @returns {Promise<wasm_bindgen.Hint | undefined>}
 */
export const hint = (position) => ask({ job: "hint", position });

/**
 * A puzzle's shortest win, or that it has none, or is too large to tell.
 * @param {string} position
 * @returns {Promise<wasm_bindgen.Solution>}
 */
export const solve = (position) => ask({ job: "solve", position });

/**
 * The idea of that win, or nothing if the solver has none.
 * @param {string} position
 * @returns {Promise<wasm_bindgen.Nudge | undefined>}
 */
export const nudge = (position) => ask({ job: "nudge", position });

/**
 * All of its moves, or nothing if the solver has none.
 * @param {string} position
 * @returns {Promise<wasm_bindgen.ShortestWin | undefined>}
 */
export const shortestWin = (position) => ask({ job: "shortest-win", position });

/**
 * How good one move is, or nothing if it can't be made.
 * @param {string} position
 * @param {wasm_bindgen.Direction} direction
 * @returns {Promise<wasm_bindgen.Judgement | undefined>}
 */
export const judge = (position, direction) => ask({ job: "judge", position, direction });

/**
 * What may follow a move and the best one, or nothing if it can't be made.
 * @param {string} position
 * @param {wasm_bindgen.Direction} direction
 * @returns {Promise<wasm_bindgen.Variations | undefined>}
 */
export const variations = (position, direction) => ask({ job: "variations", position, direction });

/**
 * Grades a whole game. The moves arrive from the last back, a few at a time, and the summary last.
 * @param {string} record From `game.export()`.
 * @param {{ signal: AbortSignal, onProgress: (moves: wasm_bindgen.ReviewedMove[]) => void }} options
 * @returns {Promise<wasm_bindgen.Summary>}
 */
export const review = (record, options) => ask({ job: "review", record }, options);
