// Follows a daily, a challenge or somebody's game as it is played, and marks its moments.

import { t } from "../../i18n.js";
import { say, showRibbon } from "../../ui/announce.js";
import { byId } from "../../ui/dom.js";
import { number, sentences } from "../../ui/words.js";
import { everyMinute } from "./clock.js";
import { findPar } from "./par.js";
import { drawResult } from "./result.js";
import { Strip } from "./strip.js";

/** @import { DailyProgress, SessionStatus } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/**
 * @typedef {object} Standing
 * @property {SessionStatus} saved
 * @property {DailyProgress} [progress] In a daily whose par is known.
 */

const MOMENT = 2600;

/**
 * What a move has just achieved, if anything.
 * @param {Standing} before
 * @param {Standing} after
 */
function achievement(before, { saved, progress }) {
  const isPassed = before.saved.verdict === "behind" && (saved.verdict === "passed" || saved.verdict === "won");
  const isNewMedal = progress?.medal && progress.medal !== before.progress?.medal;
  return sentences(
    isPassed && t("challenge.passed.moment", { beat: number(saved.beat ?? 0) }),
    isNewMedal && t("medal.moment", { medal: t(`medal.${progress.medal}`) }),
  );
}

/** @param {string} words Follow what is being said of the move, and don't replace it. */
const sayAlso = (words) => say(sentences(byId("spoken").textContent, words));

/** @param {App} app */
export function showOccasion(app) {
  const { session, saves } = app;
  const strip = new Strip(app, seekPar);

  /** @returns {Standing} */
  function read() {
    const saved = /** @type {SessionStatus} */ (session.state.status.saved);
    return { saved, progress: saved.daily ? saves.daily_progress() : undefined };
  }
  let standing = read();

  function redraw() {
    standing = read();
    strip.prepare(standing);
    strip.draw(standing);
    drawResult(app, standing);
  }

  function seekPar() {
    const { daily } = standing.saved;
    if (!daily || standing.progress) return;
    strip.failedDate = "";
    findPar(saves, saves.day(daily.date))
      .catch(() => (strip.failedDate = daily.date))
      .then(redraw);
    redraw();
  }

  session.listen(({ cause }) => {
    if (cause === "blocked") return;
    const before = standing;
    standing = read();
    if (cause !== "move" || standing.progress?.par !== before.progress?.par) strip.prepare(standing);
    strip.draw(standing);
    // A move can open the result, but never close it.
    if (cause !== "move" || session.state.status.held) drawResult(app, standing);
    if (cause === "load") seekPar();
    if (cause !== "move") return;

    const moment = achievement(before, standing);
    if (moment) showRibbon(moment, "honour", MOMENT);
    const verdicts = [...byId("result-occasion").querySelectorAll(".outcome p > *")].map((line) => line.textContent);
    if (moment || verdicts.length) sayAlso(sentences(moment, verdicts.join(t("list.long"))));
  });
  addEventListener("online", seekPar);
  everyMinute(redraw);
}
