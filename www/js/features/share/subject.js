// A game that is being shared.

import { readGame } from "../../library.js";

/**
 * @typedef {object} Source
 * @property {import("../../../flag2048.js").Game} game A copy, for whoever asked to free.
 * @property {boolean} canChallenge Whether a link can deal the very tiles that it had.
 * @property {boolean} isGoingOn
 * @property {import("../../../flag2048.js").ChallengeView} [challenge] The one that it answers.
 */
/** @typedef {Source & import("../../../flag2048.js").EntryView} Subject */

/** @type {(app: import("../../app.js").App, id: string) => Promise<Subject>} */
export async function findSubject(app, id) {
  const library = await readGame(app, id);
  const [entry, game, canChallenge] = [library.entry(id), library.game(id), library.has_own_seed(id)];
  return { ...entry, game, canChallenge, isGoingOn: entry.status === "playing", challenge: entry.challenges[0] };
}
