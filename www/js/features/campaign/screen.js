// What is written around a level: its task and its result.

import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { h } from "../../ui/dom.js";
import { MOST_STARS, nameChapter } from "../../ui/level-name.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { describeStars, readLevels, starsOf } from "./levels.js";

/** @import { Direction, LevelView, Saves } from "../../../play.js" */
/** @import { Action, Result } from "../../screen/result.js" */
/** @import { State } from "../../session.js" */

/** @type {Action} */
const MAP = { id: "open-map", label: "campaign.map", open: "campaign" };

/** A battle's task gives way to the usual tips after so many moves. */
const MOVES_TO_READ = 3;

/**
 * One of a level's own strings, or "" if it has none.
 * @param {LevelView} level
 * @param {"task" | "solved" | "failed"} part
 * @param {State} state
 */
function wordsOf({ id }, part, { mirror }) {
  const ways = /** @type {Direction[]} */ (["left", "right", "up", "down"]);
  return t(`level.${id}.${part}`, Object.fromEntries(ways.map((way) => [way, nameDirection(mirror.direction(way))])));
}

/** @type {(level: LevelView, state: State, saves: Saves) => string} */
export function levelTask(level, state, saves) {
  const { view, rules } = state;
  const aim = wordsOf(level, "task", state) || t(`campaign.aim.${level.kind}`, { target: rules.target });
  const [two, three] = level.limits ?? [0, 0];
  if (level.kind === "battle")
    return view.moves < MOVES_TO_READ ? sentences(aim, t("campaign.limits", { two, three })) : "";
  return sentences(!saves.times_done("merge") && t(isTouch() ? "campaign.swipe" : "campaign.keys"), aim);
}

/** @type {(level: LevelView, state: State) => string} What a win lacked for its next star. */
function shortfall({ kind, limits, stars }, { view: { moves }, status }) {
  if (!limits) return "";
  const [two, three] = limits;
  if (stars === MOST_STARS) return t(`campaign.perfect.${kind}`);
  if (status.saved?.assisted && (kind === "battle" || moves <= three)) return t(`campaign.unhelped.${kind}`);
  return t(moves <= two ? "campaign.for-three" : "campaign.for-two", { two, three });
}

/**
 * Leads to the next level that is not done, or else simply the next. A course of lessons is taken whole.
 * @param {LevelView} level
 * @param {LevelView[]} levels
 * @param {string} course
 * @param {Saves} saves
 * @returns {Action}
 */
function onward(level, levels, course, saves) {
  const later = levels.slice(levels.findIndex(({ id }) => id === level.id) + 1);
  const next = (!course && later.find(({ stars }) => !stars)) || later[0];
  const leadsToBattle = !next && course && saves.lead() === "battle";
  if (leadsToBattle) return { id: "next-level", label: "lead.battle", start: (saves) => saves.follow_lead() };
  if (!next && course) return { id: "next-level", label: "campaign.back", start: (saves) => saves.leave() };
  if (!next) return { id: "next-level", label: "campaign.map", open: "campaign" };
  return {
    id: "next-level",
    label: course ? "lesson.next" : next.chapter === level.chapter ? "campaign.next" : "campaign.next-chapter",
    values: { chapter: nameChapter(next.chapter) },
    start: (saves) => saves.start_level(next.id, course),
  };
}

/** @param {LevelView} earned */
const award = (earned) => h("div", { class: "award" }, starsOf(earned));

/** @type {(level: LevelView, state: State, saves: Saves) => Result} For one that has ended. */
export function levelResult(level, state, saves) {
  const { view, status } = state;
  /** @type {Action} */
  const again = { id: "try-again", label: "start-over", start: (saves) => saves.try_again() };
  const frame = { best: "", tile: Math.max(2, view.topTile), tally: [], form: /** @type {const} */ ("plain") };

  if (status.held === "over") {
    const title = view.status === "playing" ? t("lesson.failed") : t(`campaign.${view.status}`);
    const cause =
      wordsOf(level, "failed", state) || t(level.kind === "battle" ? "campaign.same-tiles" : "campaign.undo");
    return { ...frame, title, cause, sections: [], actions: [again, MAP], next: again.id };
  }
  const course = status.saved?.course ?? "";
  const levels = readLevels(saves, course);
  const next = onward(level, levels, course, saves);
  const isComplete = next.open && levels.every(({ stars }) => stars);
  return {
    ...frame,
    title: t(isComplete ? "campaign.complete" : level.kind === "lesson" ? "lesson.won" : "campaign.won", {
      count: view.moves,
    }),
    cause: sentences(wordsOf(level, "solved", state), shortfall(level, state)),
    sections: level.kind === "lesson" ? [] : [{ ...level, build: award, spoken: [describeStars(level)] }],
    actions: [next, { ...again, label: "campaign.again" }, ...(next.open || course ? [] : [MAP])],
    next: next.id,
  };
}
