// Teaching on the real board: the tip, and holding back a newcomer's fatal move.

import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { nameDirection, rescueWords, sentences } from "../../ui/words.js";
import { countFlagGame, practise } from "./progress.js";
import { tip } from "./tips.js";

/** @import { Direction } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Change, State } from "../../session.js" */

/** For how many moves the tip tells of the escort's leaving. */
const FAREWELL_MOVES = 8;

/**
 * @param {State} state
 * @param {Change} change A move.
 */
function notePractice({ view, rules, mirror }, { previous, direction }) {
  if (view.gained) practise("merge");
  if (!rules.objective.canBeWon) practise("siege");
  if (rules.guard === "off" || view.guard !== null) return;
  if (previous.guard !== null) practise("rescue");
  else if (direction && ["right", "down"].includes(mirror.direction(direction))) practise("edge");
}

/** @param {App} app */
export function install({ session, input, board, screen }) {
  const { line } = screen;
  /**
   * The move that was last held back in this position. Only making it again straight away plays it.
   * @type {Direction | undefined}
   */
  let heldBack;
  let farewellUntil = -1;
  let justHome = false;

  session.listen((change) => {
    const { cause, previous } = change;
    const { view } = session.state;
    if (cause === "blocked") return;
    if (cause !== "refresh") [heldBack, justHome] = [undefined, cause === "move" && previous.guard !== null];
    if (cause === "load") farewellUntil = -1;
    if (cause === "move") notePractice(session.state, change);
    if (cause === "move" && previous.escorted && !view.escorted) farewellUntil = view.moves + FAREWELL_MOVES;
  });

  line.amend((model, state) => {
    if (heldBack) {
      const headline = t("held-back", { way: nameDirection(heldBack) });
      return { ...model, headline, text: sentences(rescueWords(state), t("held-back.repeat")) };
    }
    if (model.headline) return model;
    const isFarewell = !state.view.escorted && state.view.moves <= farewellUntil;
    return { ...model, text: isFarewell ? t("tip.escort-left") : tip(state, justHome) };
  });
  for (const event of ["focus", "blur"]) addEventListener(event, () => line.draw());

  input.intercept((intent) => {
    const { rules, status, mirror } = session.state;
    const isGuarding = rules.guard === "on" && rules.objective.measure !== "moves";
    if (intent.type !== "move" || !isGuarding || !status.saved || status.held) return false;
    const { direction } = intent;
    const isSheltered = status.saved.origin === "dealt" && countFlagGame(status.saved.id);
    if (!isSheltered || heldBack === direction || !session.game.throws_flag_away(mirror.direction(direction))) {
      return false;
    }
    heldBack = direction;
    line.draw();
    say(sentences(line.model.headline, line.model.text));
    board.field.dispatchEvent(new Event("held-back"));
    return true;
  });
}
