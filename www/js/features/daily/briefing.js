// Follows a daily, a challenge or somebody's game as it is played, and marks its moments.

import { t } from "../../i18n.js";
import { catchUp, loadLibrary } from "../../library.js";
import { loadFeature } from "../../load.js";
import { battleRow } from "../../ui/battle-row.js";
import { notify } from "../../ui/notices.js";
import { number, sentences } from "../../ui/words.js";
import { everyMinute } from "./clock.js";
import { timeToNext } from "./parts.js";
import { withBriefing } from "./result.js";
import { Strip } from "./strip.js";
import { isRace } from "./verdict.js";

/** @import { Library, Medal, MedalGoals, SessionStatus } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { State } from "../../session.js" */
/** @import { Daily } from "./result.js" */

/**
 * @typedef {object} Standing
 * @property {SessionStatus} saved
 * @property {State["view"]} view
 * @property {State["rules"]} rules
 * @property {{ goals: MedalGoals, medal?: Medal }} [progress] In a daily's battle, once the library has loaded.
 */

/** In milliseconds. */
const MOMENT = 2600;

/**
 * What a move has just achieved, if anything.
 * @param {Standing} before
 * @param {Standing} after
 */
function achievement(before, { saved, progress, rules }) {
  const passed = saved.challenges.find(
    ({ verdict }, at) => before.saved.challenges[at]?.verdict === "behind" && ["passed", "won"].includes(verdict),
  );
  const isNewMedal = progress?.medal && before.progress && progress.medal !== before.progress.medal;
  return sentences(
    // A race is passed only by the win, which has a moment of its own.
    passed && !isRace(rules) && t("challenge.passed.moment", { beat: number(passed.beat ?? 0) }),
    isNewMedal && t("medal.moment", { medal: t(`medal.${progress.medal}`) }),
  );
}

/**
 * What the result says of a daily. It reads all of localStorage, so no move in play asks for it.
 * @param {App} app
 * @param {Library} library
 * @param {Standing} standing
 * @returns {Daily | undefined}
 */
function readDaily(app, library, { saved, view, rules }) {
  if (!saved.daily) return undefined;
  catchUp(app, library);
  const { medal, assisted } = library.entry(saved.id);
  const game = rules.hasEnemies ? library.game(saved.id) : undefined;
  const row = game && battleRow(game.fates(), view.won);
  game?.free();
  const habit = { days: library.week().days, streaks: library.streaks(), wait: timeToNext() };
  return { day: library.day(saved.daily.date), goals: library.medal_goals(), medal, assisted, row, habit };
}

/** @param {App} app */
export function install(app) {
  const { session, saves } = app;
  const { result, ribbon } = app.screen;
  const strip = new Strip(app);
  /** @type {{ library: Library, goals: MedalGoals } | undefined} */
  let loaded;
  /** @param {unknown} error */
  const report = (error) => notify("briefing", error);

  /** @returns {Standing | null} */
  function read() {
    const { status, view, rules } = session.state;
    const { saved } = status;
    if (!saved?.daily || !rules.hasEnemies || !loaded) return saved && { saved, view, rules };
    const medal = saved.assisted ? undefined : loaded.library.medal_for(saved.figure, view.beaten);
    return { saved, view, rules, progress: { goals: loaded.goals, medal } };
  }
  let standing = read();
  let before = standing;

  function redraw() {
    standing = read();
    if (standing) strip.prepare(standing);
    result.draw();
  }

  function fetchWhatIsNeeded() {
    if (standing?.saved.daily && !loaded) {
      loadLibrary().then((library) => {
        loaded = { library, goals: library.medal_goals() };
        redraw();
      }, report);
    }
    const link = saves.take_new_challenge();
    if (!link) return;
    const opened = session.state;
    loadFeature(import("./answer.js"), "css/dialogs.css", "css/daily.css")
      .then(({ answerChallenge }) => answerChallenge(app, opened, link))
      .catch(report);
  }

  session.listen(({ cause }) => {
    if (cause === "blocked") return;
    before = standing;
    standing = read();
    if (!standing) return;
    if (cause === "move") return strip.draw(standing);
    strip.prepare(standing);
    fetchWhatIsNeeded();
  });
  result.amend((model) =>
    standing ? withBriefing(model, standing, loaded && readDaily(app, loaded.library, standing), app.open) : model,
  );
  ribbon.amend((model, _, change) => {
    const text = change?.cause === "move" && before && standing && achievement(before, standing);
    return text ? { ...model, moment: { text, tone: "honour", duration: MOMENT, isSpoken: true } } : model;
  });
  everyMinute(redraw);
}
