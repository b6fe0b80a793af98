// The analysis view: any game on a board of its own, to look through with the coach or to practise in.

import { loadStyle } from "../../assets.js";
import { PageBoard } from "../../page-board.js";
import { t } from "../../i18n.js";
import { keep, loadLibrary, readGame } from "../../library.js";
import { say } from "../../ui/announce.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { focusBoard, h, topDialog } from "../../ui/dom.js";
import { number, wholePercent } from "../../ui/words.js";
import { Explorer } from "./explorer.js";
import { Practice } from "./practice.js";
import { Replay } from "./replay.js";
import { Study } from "./study.js";

export const style = "css/analysis.css";
export const prepare = () => Promise.all([loadLibrary(), loadStyle("css/coach.css")]);

/**
 * @param {import("../../app.js").App} app
 * @param {object} options
 * @param {string} [options.id] By default, the game in play.
 * @param {boolean} [options.watch] Plays the game from its start.
 * @param {boolean} [options.practise] Goes straight to the moves that are still to be practised.
 */
export async function open(app, { id = app.session.state.status.saved?.id ?? "", watch, practise: isPractice }) {
  const library = await readGame(app, id);
  const { saves, session, input } = app;
  const entry = library.entry(id);
  const copy = library.game(id);
  const replay = new Replay(copy.export());
  copy.free();

  const { dialog, title, body, footer } = openDialog("analysis");
  const stage = h("div", { class: "stage" });
  const board = new PageBoard(stage);
  /** @type {{ practice: Practice, release: () => void } | undefined} */
  let practising;

  const study = new Study(app, library, id, () => {
    if (practising) return;
    explorer.drawStudy();
    if (study.summary) say(t("analysis.finished", { percent: wholePercent(study.summary.accuracy) }));
  });

  /**
   * @param {Node[]} content What stands around the board.
   * @param {Node[]} controls
   */
  const show = (content, controls) => {
    dialog.classList.toggle("practising", !!practising);
    body.replaceChildren(stage, ...content);
    footer.replaceChildren(...controls);
    title.focus();
  };

  const endPractice = () => {
    practising?.release();
    practising?.practice.destroy();
    practising = undefined;
  };

  const explore = () => {
    endPractice();
    show(explorer.content, explorer.controls);
    board.follow(replay.session);
    explorer.drawStudy();
    explorer.drawPosition();
  };

  /** @param {number[]} indices */
  const practise = (indices) => {
    replay.go(replay.at);
    explorer.clearBoard();
    const practice = new Practice(indices, { board, replay, study, leave: explore });
    practising = { practice, release: input.capture(practice, stage) };
    show([practice.panel], practice.controls);
  };

  let farewell = t("analysis.closed");
  const action = () => {
    const [text, marked] = library.branch(id, replay.at);
    keep(app, library, ...marked);
    playNow(session, () => saves.resume(text));
    farewell = t("analysis.branched", { move: number(replay.at + 1) });
  };
  const costsMedals = () => entry.daily && entry.rules.hasEnemies && library.entry(id).adviceAssists;
  const branch = () => (costsMedals() ? app.open("assist", { action }) : action());
  const explorer = new Explorer({ board, replay, study, practise, branch });
  explore();
  replay.session.listen(() => explorer.drawPosition());
  dialog.addEventListener("keydown", (event) => practising || explorer.onKey(event));
  dialog.addEventListener("close", () => {
    endPractice();
    explorer.clearBoard();
    for (const part of [study, board, replay]) part.destroy();
    // The button that opened the review may have been drawn anew meanwhile.
    if (document.activeElement === document.body) {
      const title = topDialog()?.querySelector("h2");
      if (title) title.focus();
      else focusBoard();
    }
    say(farewell);
  });

  if (replay.length && !entry.adviceAssists) study.start(replay.record);
  const missed = isPractice ? study.missed().filter((index) => index < replay.length) : [];
  if (missed.length) practise(missed);
  else if (watch && replay.length) replay.play();
}
