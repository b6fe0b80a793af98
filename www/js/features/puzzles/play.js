// What surrounds a level or a linked puzzle on the main board: its title, its task, its result, and the ways back.

import { t } from "../../i18n.js";
import { catchUp, loadLibrary } from "../../library.js";
import { say } from "../../ui/announce.js";
import { openLayer } from "../../ui/back-button.js";
import { playNow } from "../../ui/dialog.js";
import { byId, h, present, setAttribute, setText } from "../../ui/dom.js";
import { nameLevel, numberLevel, titleLevel } from "../../ui/level-name.js";
import { notify } from "../../ui/notices.js";
import { everyMinute } from "./daily/clock.js";
import { medalPicture } from "./daily/parts.js";
import { withHabit } from "./daily/result.js";
import { loadStanding, ratingSection } from "./drills.js";
import { explainNewPieces } from "./legend.js";
import { readLevels, starsOf } from "./levels.js";
import { levelResult, levelTask } from "./screen.js";

/** @import { App } from "../../app.js" */
/** @import { Result } from "../../screen/result.js" */

/** @param {App} app */
function drawTitle({ session, saves }) {
  const { level, saved } = session.state.status;
  const earned = level?.number[0] && readLevels(saves).find(({ id }) => id === level.id);
  const medal = level?.chapter === "daily" && saved?.tries?.medal;
  const award = earned ? starsOf(earned) : medal && medalPicture(medal, t(`medal.${medal}`));
  const name = h("span", {}, level ? nameLevel(level) : t("puzzle.linked"));
  byId("level").replaceChildren(...present([earned ? h("b", {}, numberLevel(earned)) : false, name, award]));
}

/** @param {App} app Under the board: a try to have back, an answer to watch, or after that the next drill. */
function offerLinks({ session, saves, screen, open }) {
  const resume = () => playNow(session, () => saves.resume_earlier_try());
  const watch = () => ({ label: t("watch.give-up"), click: () => open("watch") });
  const next = () => ({ label: t("drill.next"), click: () => open("drill") });
  screen.line.amend((line, { status: { saved, level } }) => {
    const count = saved?.earlierMoves;
    if (count && !line.advice) return { ...line, offer: { label: t("campaign.earlier", { count }), click: resume } };
    if (!saved?.tries?.mayWatch) return line;
    return { ...line, offer: level?.chapter === "drill" && saved.assisted ? next() : watch() };
  });
}

/**
 * A daily's streak and a drill's rating come from the second module, which loads while the puzzle is played.
 * @param {App} app
 * @returns {(result: Result, level: import("../../../play.js").LevelView) => Result}
 */
function addStanding(app) {
  /** @type {Record<string, () => Promise<(result: Result, id: string) => Result>>} By the level's chapter. */
  const loaders = {
    daily: () => loadLibrary().then((library) => (result, id) => withHabit(result, catchUp(app, library), id)),
    drill: () =>
      loadStanding(app).then((standing) => (result, id) => ({
        ...result,
        sections: [ratingSection(standing(), id, app.session.state)],
      })),
  };
  /** @type {Record<string, (result: Result, id: string) => Result>} */
  const loaded = {};
  app.session.listen(async ({ cause }) => {
    const chapter = app.session.state.status.level?.chapter ?? "";
    if (cause !== "load" || !loaders[chapter] || loaded[chapter]) return;
    try {
      loaded[chapter] = await loaders[chapter]();
      app.screen.result.draw();
    } catch (error) {
      notify("level", error);
    }
  });
  everyMinute(() => app.session.state.status.level?.chapter === "daily" && app.screen.result.draw());
  return (result, { id, chapter }) => loaded[chapter]?.(result, id) ?? result;
}

/** @param {App} app */
export function install(app) {
  const { session, saves, screen, input } = app;
  /** @type {(() => void) | undefined} */
  let closeLayer;

  session.listen(({ cause }) => {
    const { level, saved, held } = session.state.status;
    const cost = saved?.tries?.hintCost;
    setText(byId("hint-cost"), cost ? t(`hint.cost.${cost}`) : "");
    setAttribute(byId("auto"), "data-cost", !!cost && t(`hint.cost.${cost}`));
    setAttribute(byId("level"), "hidden", !saved?.isExercise);
    if (!saved?.isExercise) return (closeLayer = void closeLayer?.());
    closeLayer ??= openLayer(() => playNow(session, () => saves.leave()));
    if (cause === "load" || cause === "refresh" || held) drawTitle(app);
    if (cause !== "load" || !level) return;
    // After the words for the board, which a screen reader would otherwise get in their place.
    const words = [titleLevel(level), levelTask(level, session.state, saves)].join(t("list.long"));
    setTimeout(() => session.state.status.level?.id === level.id && say(words));
  });
  screen.line.amend((line, state) => {
    const task = state.status.level && levelTask(state.status.level, state, saves);
    // A level may start with the flag out, and its task must still be read.
    return task ? { ...line, task, text: line.headline && !state.view.moves ? "" : line.text } : line;
  });
  const withStanding = addStanding(app);
  screen.result.amend((result, state) => {
    const { level, held } = state.status;
    if (!level) return result;
    return held === "won" ? withStanding(levelResult(level, state, saves), level) : levelResult(level, state, saves);
  });
  offerLinks(app);
  explainNewPieces(app);
  // Levels follow each other quickly, and no Enter is pressed in play.
  addEventListener("keydown", ({ key, target, repeat }) => {
    const isConfirmed = key === "Enter" && !repeat && target === byId("panel");
    if (isConfirmed && session.state.status.saved?.isExercise) input.send({ type: "confirm" });
  });
}
