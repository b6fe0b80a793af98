// What is written around a level: its figures, its task and its result.

import { t } from "../../i18n.js";
import { isTouch, prefs } from "../../prefs.js";
import { h } from "../../ui/dom.js";
import { nameDirection, sentences } from "../../ui/words.js";
import { describeStars, MOST_STARS, nameChapter, starsOf } from "./levels.js";

/** @import { LevelStatus, Direction, LevelView } from "../../../flag2048.js" */
/** @import { Figure, Figures } from "../../screen/figures.js" */
/** @import { Action, Result } from "../../screen/result.js" */
/** @import { State } from "../../session.js" */

/**
 * @typedef {object} Standing
 * @property {LevelView} level
 * @property {string} course The mode whose lessons the player is taking, or "" for the whole campaign.
 * @property {LevelView[]} levels Those of that course.
 * @property {LevelStatus} attempt
 * @property {boolean} wasHelped Before the latest change.
 */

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

/**
 * @param {Standing} standing
 * @param {State} state
 */
export function levelTask({ level }, state) {
  const { view, rules } = state;
  const own = wordsOf(level, "task", state);
  const aim = own || (rules.hasEnemies && t(`campaign.aim.${level.kind}`, { target: rules.target }));
  if (level.kind !== "battle")
    return sentences(!prefs["done.merge"] && t(isTouch() ? "campaign.swipe" : "campaign.keys"), aim);
  const [two, three] = level.limits ?? [0, 0];
  return view.moves < MOVES_TO_READ ? sentences(aim, t("campaign.limits", { two, three })) : "";
}

/**
 * @param {Standing} standing
 * @param {State} state
 * @returns {Figures}
 */
export function levelFigures({ level, attempt }, { view }) {
  const { id, kind, limits, fewest } = level;
  const hidden = /** @type {const} */ ("unshown");
  /** @type {(Figure | false)[]} */
  const figures = [
    { id: "survived", label: attempt.isHelped ? "survived.assisted" : "survived", value: view.moves },
    kind === "battle" && {
      id: "next-enemy",
      label: "next-enemy",
      value: view.movesToEnemy,
      tone: view.movesToEnemy === 1 ? "urgent" : undefined,
    },
    {
      id: "par",
      label: kind === "puzzle" ? "par" : "par.battle",
      value: limits?.[1] ?? null,
      tone: limits ? undefined : hidden,
      data: { for: id, exact: kind === "puzzle" },
    },
    { id: "best", label: "campaign.fewest", value: fewest, tone: kind === "puzzle" ? undefined : hidden },
    { id: "score", label: "score", value: view.score, tone: hidden },
  ];
  return { figures: figures.filter((figure) => !!figure), facts: { changes: [], clock: null } };
}

/**
 * What a win lacked for its next star.
 * @param {Standing} standing
 * @param {number} moves
 */
function shortfall({ level, attempt }, moves) {
  const [two, three] = level.limits ?? [0, 0];
  if (level.kind === "lesson") return "";
  if (attempt.stars === MOST_STARS) return t(`campaign.perfect.${level.kind}`);
  if (attempt.isHelped && (level.kind === "battle" || moves <= three)) return t(`campaign.unhelped.${level.kind}`);
  return t(moves <= two ? "campaign.for-three" : "campaign.for-two", { two, three });
}

/**
 * The next level that is not done, or else simply the next. A course of lessons is taken whole.
 * @param {Standing} standing
 */
function following({ level, levels, course }) {
  const later = levels.slice(levels.findIndex(({ id }) => id === level.id) + 1);
  return (!course && later.find(({ stars }) => !stars)) || later[0];
}

/**
 * @param {Standing} standing
 * @param {(id: string) => void} play
 * @returns {Action}
 */
function onward(standing, play) {
  const next = following(standing);
  if (!next && standing.course) return { id: "next-level", label: "campaign.back", start: () => {} };
  if (!next) return { id: "next-level", label: "campaign.map", open: "campaign" };
  const label = standing.course
    ? "lesson.next"
    : next.chapter === standing.level.chapter
      ? "campaign.next"
      : "campaign.next-chapter";
  return { id: "next-level", label, values: { chapter: nameChapter(next.chapter) }, start: () => play(next.id) };
}

/** @param {Pick<LevelView, "kind" | "stars">} earned */
const award = (earned) => h("div", { class: "award" }, starsOf(earned));

/**
 * @param {Standing} standing
 * @param {State} state
 * @param {{ startOver: () => void, play: (id: string) => void }} ways
 * @returns {Result | null}
 */
export function levelResult(standing, state, { startOver, play }) {
  const { level, levels, course, attempt } = standing;
  const { view } = state;
  if (attempt.outcome === "playing") return null;
  const again = { id: "try-again", label: attempt.outcome === "won" ? "campaign.again" : "try-again", start: startOver };
  const frame = { best: "", tile: Math.max(2, view.topTile), tally: [], form: /** @type {const} */ ("plain") };

  if (attempt.outcome === "lost") {
    const title = view.status === "playing" ? t("lesson.failed") : t(`campaign.${view.status}`);
    const cause = wordsOf(level, "failed", state) || t(level.kind === "battle" ? "campaign.same-tiles" : "campaign.undo");
    const map = { id: "open-map", label: "campaign.map", open: "campaign" };
    return { ...frame, title, cause, sections: [], actions: [again, map], next: again.id };
  }
  const earned = { kind: level.kind, stars: attempt.stars };
  const isComplete = !course && !following(standing) && levels.every(({ stars }) => stars);
  const next = onward(standing, play);
  return {
    ...frame,
    title: isComplete
      ? t("campaign.complete")
      : t(level.kind === "lesson" ? "lesson.won" : "campaign.won", { count: view.moves }),
    cause: sentences(wordsOf(level, "solved", state), shortfall(standing, view.moves)),
    sections: level.kind === "lesson" ? [] : [{ ...earned, build: award, spoken: [describeStars(earned)] }],
    actions: [next, again],
    next: next.id,
  };
}
