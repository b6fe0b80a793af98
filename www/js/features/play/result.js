// The result of a game that is won or over. It stands beside the board, and never on it.

import { piece } from "../../board/picture.js";
import { rankName } from "../../board/ranks.js";
import { t } from "../../i18n.js";
import { byId, focusBoard, h, setText } from "../../ui/dom.js";
import { duration, number, sentences } from "../../ui/words.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "../../session.js" */

/** A flag that falls within this many moves suggests a habit of playing toward another corner. */
const EARLY_CAPTURE = 30;

/** @param {State} state */
export function resultWords({ view, rules, status }) {
  const { score, moves, topTile } = view;
  const isSiege = rules.mode === "siege";
  // Somebody else may have played an imported game.
  const isOwn = status.saved?.origin !== "imported";
  const won = status.saved?.isWin;
  const best = status.saved?.isNewBest && t(status.saved.assisted ? "result.new-best.assisted" : "result.new-best");
  const time = status.saved?.timePlayed;
  const ending = isOwn && isSiege && view.status === "stuck" && !won ? "siege" : view.status;
  return {
    title: status.held === "won" ? t("result.won") : t(`result.${ending}${won ? ".won" : ""}`, { count: moves }),
    cause: sentences(won && isOwn && t("cause.won", { target: rules.target }), t(`cause.${view.status}`)),
    best,
    /** @type {[string, string][]} */
    tally: [
      [t("result.rank"), rankName(Math.max(2, topTile))],
      [t("score"), number(score)],
      [t("survived"), number(moves)],
      [t("result.time"), time ? duration(time) : "–"],
    ],
  };
}

/** @param {State} state */
function draw(state) {
  const { view, status } = state;
  const { title, cause, best, tally } = resultWords(state);
  byId("result-piece").replaceChildren(piece(Math.max(2, view.topTile), false, 44));
  setText(byId("result"), title);
  setText(byId("cause"), cause);
  setText(byId("new-best"), best || "");
  byId("new-best").hidden = !best;
  byId("tally").replaceChildren(...tally.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value))));
  byId("keep-going").hidden = status.held !== "won";
  byId("try-again").hidden = status.held === "won";
  const isEarlyCapture = view.status === "captured" && view.moves <= EARLY_CAPTURE;
  byId("offer-corner").hidden = !isEarlyCapture;
  // Whoever has not moved the headquarters yet would most likely lose the same way again.
  const isNextStep = isEarlyCapture && state.mirror.corner === "top-left" && status.saved?.origin === "dealt";
  byId("panel").classList.toggle("urges-corner", isNextStep);
}

/** @param {App} app */
export function showResult({ session }) {
  const panel = byId("panel");
  session.listen(({ cause }) => {
    const [wasOpen, isOpen] = [!panel.hidden, !!session.state.status.held];
    if (cause === "blocked" || (!wasOpen && !isOpen)) return;
    const hadFocus = panel.contains(document.activeElement);
    if (isOpen) draw(session.state);
    panel.hidden = !isOpen;
    byId("app").classList.toggle("has-result", isOpen);
    // The panel itself takes the focus, so that a stray Enter or Space presses none of its buttons.
    if (isOpen && !wasOpen) panel.focus({ preventScroll: true });
    else if (!isOpen && hadFocus) focusBoard();
  });
}
