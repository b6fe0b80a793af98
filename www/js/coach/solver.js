// Asking the solver about a board that keeps changing.

import { solve } from "./client.js";

/**
 * A large puzzle takes a moment, so questions don't queue: one waits, and the newest replaces it.
 * @returns {(position: string) => Promise<wasm_bindgen.Solution | undefined>} Gives nothing once it has been asked
 *   about another position.
 */
export function solver() {
  let latest = "";
  /** @type {Promise<unknown>} */
  let turn = Promise.resolve();
  return async (position) => {
    latest = position;
    const answer = turn.then(() => (latest === position ? solve(position) : undefined));
    turn = answer.catch(() => {});
    const solution = await answer;
    return latest === position ? solution : undefined;
  };
}
