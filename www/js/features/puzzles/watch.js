// The shortest win of the puzzle on the board, played on a board of its own.

import { Game } from "../../../play.js";
import { shortestWin } from "../../coach/client.js";
import { t } from "../../i18n.js";
import { openReplay } from "../../ui/replay.js";

export const style = "css/replay.css";

/** @param {import("../../app.js").App} app */
export async function open(app) {
  const { session, saves } = app;
  const options = session.game.options();
  const game = new Game(options);
  const win = await shortestWin(game.serialized_position());
  if (saves.catch_up()) session.refresh();
  if (!win || session.game.options() !== options || document.querySelector("dialog.replay")) return game.free();
  session.change(() => saves.watch());
  for (const direction of win.moves) game.move_dir(direction);
  openReplay(app.input, game, t("watch.title"));
}
