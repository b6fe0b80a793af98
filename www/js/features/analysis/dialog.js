// The analysis view: any game on a board of its own, to look through with the coach or to practise in.

import { loadStyle } from "../../assets.js";
import { t } from "../../i18n.js";
import { loadLibrary, readGame } from "../../library.js";
import { say } from "../../ui/announce.js";
import { openLayer } from "../../ui/back-button.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { focusBoard, topDialog } from "../../ui/dom.js";
import { number, wholePercent } from "../../ui/words.js";
import { Explorer } from "./explorer.js";
import { Practice } from "./practice.js";
import { Review } from "./review.js";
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
  const explorer = new Explorer(copy.export());
  copy.free();

  const { dialog, title, body, footer } = openDialog("analysis");
  /** @type {(() => void) | undefined} Is there during a practice. */
  let endPractice;

  const study = new Study(app, library, id, () => {
    if (endPractice) return;
    review.drawStudy();
    if (study.summary) say(t("analysis.finished", { percent: wholePercent(study.summary.accuracy) }));
  });

  /** @type {(content: Node[], buttons: Node[]) => void} */
  const show = (content, buttons) => {
    dialog.classList.toggle("practising", !!endPractice);
    body.replaceChildren(explorer.stage, ...content);
    footer.replaceChildren(...buttons);
    title.focus();
  };

  const showReview = () => {
    endPractice?.();
    show(review.content, review.stepper.buttons);
    review.show();
  };

  /** @param {number[]} indices */
  const practise = (indices) => {
    const practice = new Practice(explorer, study, indices, showReview);
    const [release, closeLayer] = [input.capture(practice, explorer.stage), openLayer(showReview)];
    endPractice = () => {
      endPractice = undefined;
      practice.stop();
      release();
      closeLayer();
    };
    show(practice.content, practice.buttons);
  };

  let farewell = t("analysis.closed");
  const branch = () => {
    const { variation, at } = explorer;
    playNow(session, () => (variation ? saves.start(variation) : saves.resume(library.branch(id, at))));
    farewell = variation ? t("analysis.branched.variation") : t("analysis.branched", { move: number(at + 1) });
  };
  const review = new Review(explorer, study, { practise, branch });
  showReview();
  explorer.session.listen(() => endPractice || review.drawPosition());
  dialog.addEventListener("keydown", (event) => endPractice || review.stepper.onKey(event));
  // Esc, and on Android Back, ask the dialog itself to close.
  dialog.addEventListener("cancel", (event) => {
    if (!endPractice || !event.cancelable) return;
    event.preventDefault();
    showReview();
  });
  dialog.addEventListener("close", () => {
    endPractice?.();
    study.destroy();
    explorer.destroy();
    // The button that opened the review may have been drawn anew meanwhile.
    if (document.activeElement === document.body) {
      const title = topDialog()?.querySelector("h2");
      if (title) title.focus();
      else focusBoard();
    }
    say(farewell);
  });

  if (explorer.length && !entry.adviceAssists) study.start(explorer.record);
  const missed = isPractice ? study.missed().filter((index) => index < explorer.length) : [];
  if (missed.length) practise(missed);
  else if (watch && explorer.length) explorer.play();
}
