// Teaching on the real board: the tip, and holding back a newcomer's risky move.

import { t } from "../../i18n.js";
import { loadFeature } from "../../load.js";
import { say } from "../../ui/announce.js";
import { setAttribute } from "../../ui/dom.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { tip } from "./tips.js";

/** @import { Direction } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** For how many moves the tip tells of the escort's leaving. */
const FAREWELL_MOVES = 8;

/** @param {App} app */
export function install(app) {
  const { session, saves, input, board } = app;
  const { line } = app.screen;
  /** @type {{ way: Direction, better: Direction } | undefined} The move that was last held back in this position. */
  let held;
  let farewellUntil = -1;
  let justHome = false;

  /** @param {typeof held} move */
  const hold = (move) => {
    held = move;
    setAttribute(board.grid, "data-better", move?.better ?? false);
    if (move) board.marks.point(session.state, move.better, session.state.view.flags[0]);
  };

  session.listen(({ cause, previous }) => {
    const { view } = session.state;
    if (cause === "blocked") return;
    hold(undefined);
    if (cause !== "refresh") justHome = cause === "move" && previous.guard !== null;
    if (cause === "load") farewellUntil = -1;
    if (cause === "move" && previous.escorted && !view.escorted) farewellUntil = view.moves + FAREWELL_MOVES;
  });

  line.amend((model, state) => {
    if (held) {
      const [way, better] = [nameDirection(held.way), nameDirection(held.better)];
      return { ...model, headline: t("held-back", { way }), text: t("held-back.better", { way: better }) };
    }
    if (model.headline) return model;
    const isFarewell = !state.view.escorted && state.view.moves <= farewellUntil;
    return { ...model, text: isFarewell ? t("tip.escort-left") : tip(state, saves, justHome) };
  });
  for (const event of ["focus", "blur"]) addEventListener(event, () => line.draw());

  input.intercept((intent) => {
    const better = intent.type === "move" && !app.isAuto && session.game.hold_back(intent.direction);
    if (!better) return false;
    hold({ way: intent.direction, better });
    line.draw();
    say(sentences(line.model.headline, line.model.text));
    board.field.dispatchEvent(new Event("held-back"));
    return true;
  });

  // The game is whole without these, so failing to fetch them is no cause for a notice.
  loadFeature(import("./guide.js")).then(
    (guide) => guide.install(app),
    () => {},
  );
}
