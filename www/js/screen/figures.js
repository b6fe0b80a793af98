// The model of the figures above the board, and of the facts under them.

import { prefs } from "../prefs.js";

/** @import { LevelView, Objective, SessionStatus, View } from "../../flag2048.js" */

/**
 * @typedef {object} Figure
 * @property {string} id Of its element. `score` and `best` are promised in every game.
 * @property {string} label A string's key.
 * @property {number | null} value
 * @property {"unshown" | "urgent"} [tone] One that the game is not played for is there for programs alone.
 * @property {Record<string, string | boolean>} [data] Its element's other `data-` attributes.
 */

/**
 * @typedef {object} Figures
 * @property {Figure[]} figures
 * @property {{ changes: string[], clock: { moves: number, seconds: number } | null }} facts
 */

const BEST = ["best", "best.assisted", "best.uncounted"];
const FEWEST = ["fewest", "fewest.assisted"];

/** @type {(saved: SessionStatus, labels: string[]) => string} */
const bestLabel = ({ counts, assisted }, labels) => labels[counts ? Number(assisted) : 2] ?? labels[0];

/** @type {(view: View, saved: SessionStatus) => Figure} */
const moves = (view, { counts, assisted }) => ({
  id: "survived",
  label: counts && assisted ? "survived.assisted" : "survived",
  value: view.moves,
});

/** @type {(id: string, value: number) => Figure} */
const unshown = (id, value) => ({ id, label: id, value, tone: "unshown" });

/** @type {(view: View) => Figure} */
const nextEnemy = ({ movesToEnemy: value }) => ({
  id: "next-enemy",
  label: "next-enemy",
  value,
  tone: value === 1 ? "urgent" : undefined,
});

/** @type {(view: View, saved: SessionStatus, level: LevelView) => (Figure | false)[]} */
const ofLevel = (view, { assisted, bestFigure }, { id, kind, limits }) => [
  { id: "survived", label: assisted ? "survived.assisted" : "survived", value: view.moves },
  kind === "battle" && nextEnemy(view),
  {
    id: "par",
    label: kind === "puzzle" ? "par" : "par.battle",
    value: limits?.[1] ?? null,
    tone: limits ? undefined : "unshown",
    data: { for: id, exact: kind === "puzzle" },
  },
  { id: "best", label: "fewest", value: bestFigure, tone: "unshown" },
  unshown("score", view.score),
];

/** @type {Record<Objective, (view: View, saved: SessionStatus) => (Figure | false)[]>} */
const BY_MEASURE = {
  score: (view, saved) => [
    { id: "score", label: "score", value: view.score },
    // An assisted game shows its own best beside the one that still stands.
    saved.counts && saved.assisted && { id: "unassisted-best", label: "best", value: saved.unassistedBestFigure },
    { id: "best", label: bestLabel(saved, BEST), value: saved.best },
  ],
  moves: (view, saved) => [
    moves(view, saved),
    { id: "most-moves", label: "most-moves", value: saved.unassistedBestFigure },
    saved.counts && saved.assisted && { id: "assisted-moves", label: "most-moves.assisted", value: saved.bestFigure },
    unshown("score", view.score),
    unshown("best", saved.best),
  ],
  "moves-to-win": (view, saved) => [
    moves(view, saved),
    view.movesToEnemy !== null ? nextEnemy(view) : { id: "beaten", label: "beaten", value: view.beaten },
    {
      id: "best",
      label: bestLabel(saved, FEWEST),
      value: saved.bestFigure,
      tone: saved.counts ? undefined : "unshown",
    },
    unshown("score", view.score),
  ],
};

/**
 * @param {import("../session.js").State} state Of a saved game.
 * @returns {Figures}
 */
export function figuresModel({ view, rules, status }) {
  const { level } = status;
  const saved = /** @type {SessionStatus} */ (status.saved);
  const hasClock = prefs.clock === "on" && !level;
  const clock = hasClock ? { moves: view.moves, seconds: Math.floor(saved.timePlayed / 1000) } : null;
  const figures = level ? ofLevel(view, saved, level) : BY_MEASURE[rules.objective.measure](view, saved);
  figures.push(!!saved.tries && { id: "tries", label: "try", value: saved.tries.number });
  return {
    figures: figures.filter((figure) => !!figure),
    facts: { changes: saved.isExercise ? [] : rules.changes, clock },
  };
}
