// What surrounds a level or a linked puzzle on the main board: its title, its task, its result, and the ways back.

import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { openLayer } from "../../ui/back-button.js";
import { playNow } from "../../ui/dialog.js";
import { byId, h, present, setAttribute } from "../../ui/dom.js";
import { nameLevel, numberLevel, titleLevel } from "../../ui/level-name.js";
import { readLevels, starsOf } from "./levels.js";
import { levelResult, levelTask } from "./screen.js";

/** @import { App } from "../../app.js" */

/** In milliseconds. */
const MOMENT = 3000;

/** @param {App} app */
function drawTitle({ session, saves }) {
  const { level } = session.state.status;
  const earned = level && readLevels(saves).find(({ id }) => id === level.id);
  const name = h("span", {}, level ? nameLevel(level) : t("puzzle.linked"));
  byId("level").replaceChildren(...present([level && h("b", {}, numberLevel(level)), name, earned && starsOf(earned)]));
}

/** @param {App} app A try that was given up can be had back until the next one is under way. */
function offerEarlierTry({ session, saves, screen }) {
  const click = () => playNow(session, () => saves.resume_earlier_try());
  screen.line.amend((line, { status }) => {
    const count = status.saved?.earlierMoves;
    if (!count || line.advice) return line;
    return { ...line, offer: { label: t("campaign.earlier", { count }), click } };
  });
}

/** @param {App} app */
export function install(app) {
  const { session, saves, screen, input } = app;
  /** @type {(() => void) | undefined} */
  let closeLayer;
  let [wasHelped, isHelped] = [false, false];

  session.listen(({ cause }) => {
    const { level, saved, held } = session.state.status;
    [wasHelped, isHelped] = [isHelped || cause === "load", !!saved?.assisted];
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
  screen.result.amend((result, state) => (state.status.level ? levelResult(state.status.level, state, saves) : result));
  screen.ribbon.amend((ribbon, { status: { level } }, change) => {
    if (!level || !change || !isHelped || wasHelped) return ribbon;
    const text = t("campaign.helped", { count: level.stars });
    return { ...ribbon, isPast: false, moment: { text, tone: "flag", duration: MOMENT, isSpoken: true } };
  });
  offerEarlierTry(app);
  // Levels follow each other quickly, and no Enter is pressed in play.
  addEventListener("keydown", ({ key, target, repeat }) => {
    const isConfirmed = key === "Enter" && !repeat && target === byId("panel");
    if (isConfirmed && session.state.status.saved?.isExercise) input.send({ type: "confirm" });
  });
}
