// What is written around a level: its task and its result.

import { levelWords, MOST_STARS } from "../../board/level-words.js";
import { t } from "../../i18n.js";
import { isTouch } from "../../prefs.js";
import { h } from "../../ui/dom.js";
import { nameChapter } from "../../ui/level-name.js";
import { sentences } from "../../ui/words.js";
import { medalSection } from "./daily/result.js";
import { describeStars, readLevels, starsOf } from "./levels.js";

/** @import { LevelView, Saves, TriesView } from "../../../play.js" */
/** @import { Action, Result } from "../../screen/result.js" */
/** @import { State } from "../../session.js" */

/** @type {Action} */
const MAP = { id: "open-map", label: "campaign.map", open: "campaign" };

/** @type {Action} */
const AGAIN = { id: "try-again", label: "start-over", start: (saves) => saves.try_again() };
/** @type {Action} */
const WATCH = { id: "watch-win", label: "watch", open: "watch", isAside: true };
/** @type {Action} */
const NEXT_DRILL = { id: "next-level", label: "drill.next", open: "drill" };

/** A battle's task gives way to the usual tips after so many moves. */
const MOVES_TO_READ = 3;

/** @type {(level: LevelView, part: "task" | "solved" | "failed", state: State) => string} */
const wordsOf = ({ id }, part, { mirror }) => levelWords(t, id, part, mirror.direction);

/** @type {(level: LevelView, state: State, saves: Saves) => string} */
export function levelTask(level, state, saves) {
  const { view, rules } = state;
  const solved = state.status.saved?.tries?.isSolved;
  const stakes = { daily: solved === null && "daily.stake", drill: solved === null ? "drill.stake" : "drill.unrated" };
  const key = Object(stakes)[level.chapter];
  const stake = key ? t(key) : "";
  const usual = sentences(t(`campaign.aim.${stake ? "series" : level.kind}`, { target: rules.target }), stake);
  const aim = wordsOf(level, "task", state) || usual;
  const [two, three] = level.limits ?? [0, 0];
  if (level.kind === "battle")
    return view.moves < MOVES_TO_READ ? sentences(aim, t("campaign.limits", { two, three })) : "";
  const how =
    !saves.times_done("merge") && (isTouch() ? ["tip.swipe", "campaign.swipe"] : ["tip.keys", "campaign.keys"]);
  // A lesson's task says what a move does.
  return sentences(how && t(how[Number(level.kind === "lesson")]), aim);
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
    values: { chapter: nameChapter(next.chapter), place: levels.indexOf(next) + 1, total: levels.length },
    start: (saves) => saves.start_level(next.id, course),
  };
}

/** @param {LevelView} earned */
const award = (earned) => h("div", { class: "award" }, starsOf(earned));

/** @typedef {Pick<Result, "title" | "cause" | "sections" | "actions">} Gist Its first action is the next step. */

/** @type {(level: LevelView, state: State) => Gist} */
function lost(level, state) {
  const { status } = state.view;
  const cause = wordsOf(level, "failed", state) || t(level.kind === "battle" ? "campaign.same-tiles" : "campaign.undo");
  const other = level.number[0] ? [MAP] : level.chapter === "drill" ? [NEXT_DRILL] : [];
  return {
    title: t(status === "playing" ? "lesson.failed" : `campaign.${status}`),
    cause,
    sections: [],
    actions: [AGAIN, ...other],
  };
}

/** @type {(level: LevelView, state: State, saves: Saves) => Gist} */
function wonInCampaign(level, state, saves) {
  const course = state.status.saved?.course ?? "";
  const levels = readLevels(saves, course);
  const next = onward(level, levels, course, saves);
  const isComplete = next.open && levels.every(({ stars }) => stars);
  const title = isComplete ? "campaign.complete" : level.kind === "lesson" ? "lesson.won" : "campaign.won";
  return {
    title: t(title, { count: state.view.moves }),
    cause: sentences(wordsOf(level, "solved", state), shortfall(level, state)),
    sections: level.kind === "lesson" ? [] : [{ ...level, build: award, spoken: [describeStars(level)] }],
    actions: [next, { ...AGAIN, label: "campaign.again" }, ...(next.open || course ? [] : [MAP])],
  };
}

/** @type {(level: LevelView, state: State, tries: TriesView) => Gist} For a daily or a drill. */
function wonInSeries({ chapter, limits }, { view: { moves } }, tries) {
  const par = limits?.[1] ?? 0;
  const length = t(moves > par ? "puzzle.over-par" : "campaign.perfect.puzzle", { par });
  const [title, again] = [t("campaign.won", { count: moves }), { ...AGAIN, label: "campaign.again" }];
  if (chapter === "drill") {
    const first = tries.isSolved ? "drill.solved" : tries.isCapped ? "drill.missed.helped" : "drill.missed";
    const outcome = tries.number > 1 ? "drill.unrated" : first;
    return { title, cause: sentences(moves > par && length, t(outcome)), sections: [], actions: [NEXT_DRILL, again] };
  }
  const share = { id: "share-result", label: "share", open: "share" };
  const actions = [share, { ...NEXT_DRILL, label: "drills" }, again];
  return { title, cause: length, sections: [medalSection(tries, par)], actions };
}

/** @type {(level: LevelView, state: State, saves: Saves) => Result} For one that has ended. */
export function levelResult(level, state, saves) {
  const { held, saved } = state.status;
  const tries = saved?.tries;
  const { actions, ...gist } =
    held === "over"
      ? lost(level, state)
      : tries && !level.number[0]
        ? wonInSeries(level, state, tries)
        : wonInCampaign(level, state, saves);
  const frame = { best: "", tile: Math.max(2, state.view.topTile), tally: [], form: /** @type {const} */ ("plain") };
  return { ...frame, ...gist, actions: tries?.mayWatch ? [...actions, WATCH] : actions, next: actions[0].id };
}
