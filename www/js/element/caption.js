// What `<flag-2048>` writes around its board: the game's name and figures, its task, and how it ended.

import { levelWords } from "../board/level-words.js";
import { DIRECTIONS } from "../board/mirror.js";
import { countdownWords, nameLevel, rescueWords, sentences } from "../board/words.js";

/** @import { GameStatus } from "../../play.js" */
/** @import { Translate } from "../board/words.js" */
/** @typedef {import("../board/board.js").Scene & { status: GameStatus }} State */

/**
 * @typedef {object} Message
 * @property {"task" | "alarm" | "won" | "lost"} tone
 * @property {string} headline
 * @property {string} text
 * @property {number} [stars]
 */

/** @type {(t: Translate, state: State) => string} */
export function titleOf(t, { rules, status: { level } }) {
  if (level) return nameLevel(t, level);
  return t(rules.spawn === "off" ? "puzzle.linked" : `mode.${rules.mode}`) || rules.mode;
}

/** @type {(t: Translate, state: State) => [label: string, value: number][]} */
export function figuresOf(t, { view, rules, status: { level } }) {
  const isForScore = !level && rules.objective.measure === "score";
  /** @type {[string, number | null | undefined][]} */
  const figures = [
    isForScore ? ["score", view.score] : ["survived", view.moves],
    ["next-enemy", view.movesToEnemy],
    [level?.kind === "puzzle" ? "par" : "par.battle", level?.limits?.[1]],
  ];
  return figures.flatMap(([label, value]) => (typeof value === "number" ? [[t(label), value]] : []));
}

/** @type {(t: Translate, state: State) => string} */
function aimOf(t, { view, rules: { hasEnemies, spawn, objective, guard, target } }) {
  if (hasEnemies) return t(spawn === "off" ? "campaign.aim.puzzle" : "tip.battle.short", { target });
  if (objective.measure === "moves") return t("tip.siege");
  if (guard === "off") return t(view.flags.length ? "tip.free" : "tip.classic", { target });
  return t("tip.guard", { target, first: DIRECTIONS.left.arrow, second: DIRECTIONS.up.arrow });
}

/** @type {(t: Translate, state: State) => Message | undefined} */
function endingOfLevel(t, { view, status: { held, level } }) {
  if (!held || !level) return;
  if (held !== "won") {
    const headline = view.status === "playing" ? t("lesson.failed") : t(`campaign.${view.status}`);
    return { tone: "lost", headline, text: levelWords(t, level.id, "failed") || t(`cause.${view.status}`) };
  }
  const text = levelWords(t, level.id, "solved");
  if (level.kind === "lesson") return { tone: "won", headline: t("lesson.won"), text };
  return {
    tone: "won",
    headline: t("campaign.won", { count: view.moves }),
    text,
    stars: level.number[0] && level.stars,
  };
}

/** @type {(t: Translate, state: State) => Message | undefined} A game that is won may go on, and still says so. */
function endingOfGame(t, { view: { status, won, moves, guard }, rules: { hasEnemies, objective, target } }) {
  if (status === "won") return { tone: "won", headline: t("battle.won"), text: t("battle.won.cause", { target }) };
  const victory = won && t("cause.won", { target });
  if (status === "playing")
    return victory && !guard ? { tone: "won", headline: t("result.won"), text: victory } : undefined;
  const ending = objective.measure === "moves" && status === "stuck" && !won ? "siege" : status;
  const cause = hasEnemies && status === "stuck" ? t("battle.stuck") : t(`cause.${status}`);
  const headline = t(`result.${ending}${won ? ".won" : ""}`, { count: moves });
  return { tone: "lost", headline, text: sentences(t, victory, cause) };
}

/** @type {(t: Translate, state: State) => Message} */
export function lineOf(t, state) {
  const { level } = state.status;
  const ending = level ? endingOfLevel(t, state) : endingOfGame(t, state);
  if (ending) return ending;
  const task = (level && levelWords(t, level.id, "task")) || aimOf(t, state);
  // A lesson's task is all that it needs, even with the flag out.
  const text = (level?.kind !== "lesson" && rescueWords(t, state)) || task;
  return state.view.guard
    ? { tone: "alarm", headline: countdownWords(t, state), text }
    : { tone: "task", headline: "", text };
}
