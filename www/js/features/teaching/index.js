// Teaching on the real board: the tip, and holding back a newcomer's fatal move.

import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { nameDirection, rescueWords, sentences } from "../../ui/words.js";
import { tip } from "./tips.js";

/** @import { Direction } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** For how many moves the tip tells of the escort's leaving. */
const FAREWELL_MOVES = 8;

/** @param {App} app */
export function install({ session, saves, input, board, screen }) {
  const { line } = screen;
  /**
   * The move that was last held back in this position. Only making it again straight away plays it.
   * @type {Direction | undefined}
   */
  let heldBack;
  let farewellUntil = -1;
  let justHome = false;

  session.listen(({ cause, previous }) => {
    const { view } = session.state;
    if (cause === "blocked") return;
    if (cause !== "refresh") [heldBack, justHome] = [undefined, cause === "move" && previous.guard !== null];
    if (cause === "load") farewellUntil = -1;
    if (cause === "move" && previous.escorted && !view.escorted) farewellUntil = view.moves + FAREWELL_MOVES;
  });

  line.amend((model, state) => {
    if (heldBack) {
      const headline = t("held-back", { way: nameDirection(heldBack) });
      return { ...model, headline, text: sentences(rescueWords(state), t("held-back.repeat")) };
    }
    if (model.headline) return model;
    const isFarewell = !state.view.escorted && state.view.moves <= farewellUntil;
    return { ...model, text: isFarewell ? t("tip.escort-left") : tip(state, saves, justHome) };
  });
  for (const event of ["focus", "blur"]) addEventListener(event, () => line.draw());

  input.intercept((intent) => {
    if (intent.type !== "move" || heldBack === intent.direction || !session.game.holds_back(intent.direction))
      return false;
    heldBack = intent.direction;
    line.draw();
    say(sentences(line.model.headline, line.model.text));
    board.field.dispatchEvent(new Event("held-back"));
    return true;
  });
}
