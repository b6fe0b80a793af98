// A game that is being shared.

import { readGame } from "../../library.js";

/**
 * @typedef {object} Source
 * @property {import("../../../flag2048.js").Game} game A copy, for whoever asked to free.
 * @property {boolean} canChallenge Whether a link can deal the very tiles that it had.
 * @property {boolean} isGoingOn
 * @property {boolean} isLevel
 * @property {import("../../../flag2048.js").ChallengeView} [challenge] The one that it answers.
 * @property {(nickname: string) => string[]} fragments Those that send it as a challenge or a reply, the fullest first.
 */
/** @typedef {Source & import("../../../flag2048.js").EntryView} Subject */

/** @type {(app: import("../../app.js").App, id: string, answering: number) => Promise<Subject>} */
export async function findSubject(app, id, answering) {
  const library = await readGame(app, id);
  const [entry, game, canChallenge] = [library.entry(id), library.game(id), library.has_own_seed(id)];
  const [isGoingOn, { saved }] = [entry.status === "playing", app.session.state.status];
  const fragments = (/** @type {string} */ name) => library.links(id, name, answering);
  const isLevel = saved?.id === id && !!app.session.state.status.level;
  return { ...entry, isLevel, game, canChallenge, isGoingOn, challenge: entry.challenges[answering], fragments };
}
