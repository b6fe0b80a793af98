// Watching either game of a race.

import { t } from "../../i18n.js";
import { loadLibrary, readGame } from "../../library.js";
import { openReplay } from "../../ui/replay.js";
import { nameFriend } from "./verdict.js";

export const style = "css/replay.css";
export const prepare = loadLibrary;

/**
 * @param {import("../../app.js").App} app
 * @param {{ index?: number }} options The place of a challenge of the game in play. With none, the player's own game.
 */
export async function open(app, { index }) {
  const { session, saves, input } = app;
  const { id = "", challenges = [] } = session.state.status.saved ?? {};
  if (index === undefined) return openReplay(input, (await readGame(app, id)).game(id), t("challenge.game.own"));
  const game = saves.rival(index);
  if (!game) return;
  session.change(() => saves.watch());
  openReplay(input, game, t("challenge.game", { name: nameFriend(challenges[index].friend) }));
}
