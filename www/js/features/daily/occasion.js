// Follows a daily, a challenge or somebody's game as it is played, and marks its moments.

import { t } from "../../i18n.js";
import { number, sentences } from "../../ui/words.js";
import { everyMinute } from "./clock.js";
import { findPar } from "./par.js";
import { timeToNext } from "./parts.js";
import { withOccasion } from "./result.js";
import { Strip } from "./strip.js";

/** @import { DailyProgress, SessionStatus } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/**
 * @typedef {object} Standing
 * @property {SessionStatus} saved
 * @property {boolean} [isRace] Whether only a win has a figure, and the fewer moves the better.
 * @property {DailyProgress} [progress] In a daily whose par is known.
 */

/** In milliseconds. */
const MOMENT = 2600;

/**
 * What a move has just achieved, if anything.
 * @param {Standing} before
 * @param {Standing} after
 */
function achievement(before, { saved, progress, isRace }) {
  const isPassed = before.saved.verdict === "behind" && (saved.verdict === "passed" || saved.verdict === "won");
  const isNewMedal = progress?.medal && progress.medal !== before.progress?.medal;
  return sentences(
    // A race is passed only by the win, which has a moment of its own.
    isPassed && !isRace && t("challenge.passed.moment", { beat: number(saved.beat ?? 0) }),
    isNewMedal && t("medal.moment", { medal: t(`medal.${progress.medal}`) }),
  );
}

/** @param {App} app */
export function showOccasion(app) {
  const { session, saves } = app;
  const { result, ribbon } = app.screen;
  const strip = new Strip(app, seekPar);

  /** @returns {Standing} */
  function read() {
    const saved = /** @type {SessionStatus} */ (session.state.status.saved);
    const isRace = session.state.rules.objective.measure === "moves-to-win";
    return { saved, isRace, progress: saved.daily ? saves.daily_progress() : undefined };
  }
  let standing = read();
  let before = standing;

  function redraw() {
    standing = read();
    strip.prepare(standing);
    strip.draw(standing);
    result.draw();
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
    before = standing;
    standing = read();
    if (cause !== "move" || standing.progress?.par !== before.progress?.par) strip.prepare(standing);
    strip.draw(standing);
    if (cause === "load") seekPar();
  });
  result.amend((model) => {
    const habit = standing.saved.daily && { days: saves.week().days, streak: saves.streak(), wait: timeToNext() };
    return withOccasion(model, standing, habit);
  });
  ribbon.amend((model, _, change) => {
    const text = change?.cause === "move" && achievement(before, standing);
    return text ? { ...model, moment: { text, tone: "honour", duration: MOMENT, isSpoken: true } } : model;
  });
  addEventListener("online", seekPar);
  everyMinute(redraw);
}
