// Teaching on the real board: the tip, the flag's alarm, and holding back a newcomer's fatal move.

import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { byId, setAttribute, setText } from "../../ui/dom.js";
import { countdownWords, rescueWords } from "../../ui/flag-words.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { countFlagGame, practise } from "./progress.js";
import { tip } from "./tips.js";

/** @import { Direction } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Change, State } from "../../session.js" */

/** For how many moves the tip tells of the escort's leaving. */
const FAREWELL_MOVES = 8;

/**
 * @param {string} headline
 * @param {string} text
 */
function drawTip(headline, text) {
  setText(byId("tip-headline"), headline);
  setText(byId("tip-text"), text);
  setAttribute(byId("tip"), "class", headline ? "urgent" : "");
}

/**
 * @param {State} state
 * @param {Change} change A move.
 */
function notePractice({ view, rules, mirror }, { previous, direction }) {
  if (view.gained) practise("merge");
  if (rules.mode === "siege") practise("siege");
  if (rules.guard === "off" || view.guard !== null) return;
  if (previous.guard !== null) practise("rescue");
  else if (direction && ["right", "down"].includes(mirror.direction(direction))) practise("edge");
}

/** @param {App} app */
export function install({ session, input, board }) {
  /**
   * The move that was last held back in this position. Only making it again straight away plays it.
   * @type {Direction | undefined}
   */
  let heldBack;
  let farewellUntil = -1;
  let justHome = false;

  const draw = () => {
    const { state } = session;
    if (state.rescue) drawTip(countdownWords(state), rescueWords(state));
    else if (!state.view.escorted && state.view.moves <= farewellUntil) drawTip("", t("tip.escort-left"));
    else drawTip("", tip(state, justHome));
  };

  session.listen((change) => {
    const { cause, previous } = change;
    const { view } = session.state;
    if (cause === "blocked") return;
    if (cause !== "refresh") [heldBack, justHome] = [undefined, cause === "move" && previous.guard !== null];
    if (cause === "load") farewellUntil = -1;
    if (cause === "move") notePractice(session.state, change);
    if (cause === "move" && previous.escorted && !view.escorted) farewellUntil = view.moves + FAREWELL_MOVES;
    draw();
  });
  for (const event of ["focus", "blur"]) addEventListener(event, draw);

  input.intercept((intent) => {
    const { rules, status, mirror, rescue } = session.state;
    if (intent.type !== "move" || rules.mode !== "flag" || rules.guard === "off" || !status.saved || status.held)
      return false;
    const { direction } = intent;
    const isSheltered = status.saved.origin === "dealt" && countFlagGame(status.saved.id);
    if (!isSheltered || heldBack === direction || !session.game.throws_flag_away(mirror.direction(direction))) {
      return false;
    }
    heldBack = direction;
    const headline = t("held-back", { way: nameDirection(direction) });
    const text = sentences(rescue && rescueWords(session.state), t("held-back.repeat"));
    drawTip(headline, text);
    say(sentences(headline, text));
    board.field.dispatchEvent(new Event("held-back"));
    return true;
  });
}
