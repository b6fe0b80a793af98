// The model of the result of a game that is won or over.

import { t } from "../i18n.js";
import { chosenPrefs } from "../prefs.js";
import { duration, number, rankName, sentences } from "../ui/words.js";

/** @typedef {(saves: import("../../play.js").Saves) => void} Start Puts a game in play. */

/**
 * A button. It has either `start` or `open`.
 * @typedef {object} Action
 * @property {string} id Of its element.
 * @property {string} label A string's key.
 * @property {Record<string, string | number>} [values] For that string.
 * @property {Start} [start]
 * @property {string} [open] One of `main.js`'s dialogs.
 * @property {boolean} [isAside] It has a line of its own, and is a mere link unless it is the next step.
 */

/**
 * What a feature adds between the tally and the buttons. Its code stays out of the first load, so it brings the
 * function that builds its element. Whatever that reads belongs in the section too, so that a change is seen.
 * @typedef {object} Section
 * @property {(section: any, play: (start: Start) => void) => HTMLElement} build
 * @property {string[]} spoken
 */

/**
 * @typedef {object} Result
 * @property {string} title
 * @property {string} cause
 * @property {string} best Empty unless it is a new one.
 * @property {number} tile
 * @property {[label: string, value: string][]} tally
 * @property {Section[]} sections
 * @property {"plain" | "extended"} form Whether a verdict is added to the general words and figures. The layouts make
 *   room accordingly.
 * @property {Action[]} actions A gamepad's button presses the first.
 * @property {string} next The id of the action to take next.
 */

/** A flag that falls within this many moves suggests a habit of playing toward another corner. */
const EARLY_CAPTURE = 30;

/** @type {Record<string, Action>} */
const ACTIONS = {
  keepGoing: { id: "keep-going", label: "keep-going", start: (saves) => saves.keep_going() },
  tryAgain: { id: "try-again", label: "try-again", start: (saves) => saves.try_again() },
  otherGoal: { id: "other-goal", label: "", start: (saves) => saves.take_other_goal(), isAside: true },
  review: { id: "review", label: "review", open: "analysis" },
  share: { id: "share-result", label: "share", open: "share" },
  corner: { id: "offer-corner", label: "corner.offer", open: "corner", isAside: true },
};

/**
 * A battle is told by its flag and its enemies, and leads on to another goal.
 * @param {Result} result
 * @param {import("../session.js").State} state
 * @param {import("../../play.js").SessionStatus} saved
 * @returns {Result}
 */
function asBattle(result, { view, rules }, { isWin, origin, otherGoal: target, careerFlag }) {
  const offer = target
    ? [{ ...ACTIONS.otherGoal, label: isWin ? "goal.higher" : "goal.lower", values: { target } }]
    : [];
  return {
    ...result,
    title: isWin ? t("battle.won") : result.title,
    cause: t(
      isWin
        ? origin === "imported"
          ? ""
          : "battle.won.cause"
        : view.status === "stuck"
          ? "battle.stuck"
          : "cause.captured",
      {
        target: rules.target,
      },
    ),
    tally: [
      [t("survived"), number(view.moves)],
      [t("beaten"), number(view.beaten)],
      careerFlag ? [t("highest-flag"), `${careerFlag}`] : [t("score"), number(view.score)],
      ...result.tally.slice(-1),
    ],
    actions: [
      isWin ? { ...ACTIONS.tryAgain, label: "play-again" } : ACTIONS.tryAgain,
      ...result.actions.slice(1),
      ...offer,
    ],
    next: isWin && target ? "other-goal" : result.next,
  };
}

/**
 * @param {import("../session.js").State} state
 * @returns {Result | null}
 */
export function resultModel(state) {
  const { view, rules } = state;
  const { held, saved, level } = state.status;
  if (!held || !saved) return null;
  const { isWin, origin } = saved;
  // Somebody else may have played an imported game.
  const isOwn = origin !== "imported";
  const hasHeldOut = isOwn && rules.objective.measure === "moves" && view.status === "stuck" && !isWin;
  const ending = hasHeldOut ? "siege" : view.status;
  const tile = Math.max(2, view.topTile);

  const actions = [held === "won" && !level ? ACTIONS.keepGoing : ACTIONS.tryAgain, ACTIONS.review, ACTIONS.share];
  // In a battle it is the enemy's flag that draws a player away, and no habit.
  const isEarlyCapture = view.status === "captured" && view.moves <= EARLY_CAPTURE && !rules.hasEnemies;
  const isCornerOpen = isEarlyCapture && !chosenPrefs().corner;
  if (isCornerOpen) actions.push(ACTIONS.corner);
  // Whoever has not moved the headquarters yet would most likely lose the same way again.
  const urgesCorner = isCornerOpen && origin === "dealt";

  /** @type {Result} */
  const result = {
    title: held === "won" ? t("result.won") : t(`result.${ending}${isWin ? ".won" : ""}`, { count: view.moves }),
    cause: sentences(isWin && isOwn && t("cause.won", { target: rules.target }), t(`cause.${view.status}`)),
    best: saved.isNewBest ? t(saved.assisted ? "result.new-best.assisted" : "result.new-best") : "",
    tile,
    tally: [
      [t("result.rank"), rankName(tile)],
      [t("score"), number(view.score)],
      [t("survived"), number(view.moves)],
      [t("result.time"), saved.timePlayed ? duration(saved.timePlayed) : "–"],
    ],
    sections: [],
    form: "plain",
    actions,
    next: (urgesCorner ? ACTIONS.corner : actions[0]).id,
  };
  const told = rules.hasEnemies ? asBattle(result, state, saved) : result;
  return { ...told, title: (!isOwn && t(`result.theirs.${view.status}`, { count: view.moves })) || told.title };
}
