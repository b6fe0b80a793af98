// Asking the coach about the game in play.

import { withdraw } from "../../ui/notices.js";

/** @import { Session } from "../../session.js" */

/** @param {Session} session Tells its position from any other, in any game. */
export const identify = ({ game, state }) =>
  `${state.status.saved?.id} ${state.view.moves} ${game.serialized_position()}`;

/**
 * The coach's answer, or nothing if the position has changed meanwhile, here or in another tab.
 * @template T
 * @param {import("../../app.js").App} app
 * @param {(position: string) => Promise<T>} ask
 */
export async function consult({ session, saves }, ask) {
  const asked = identify(session);
  const answer = await ask(session.game.serialized_position());
  withdraw("coach");
  if (saves.catch_up()) session.refresh();
  return identify(session) === asked ? answer : undefined;
}
