// The model of the figures above the board, and of the facts under them.

import { prefs } from "../prefs.js";

/** @import { Measure, SessionStatus, View } from "../../flag2048.js" */

/**
 * @typedef {object} Figure
 * @property {string} id Of its element. `score` and `best` are promised in every game.
 * @property {string} label A string's key.
 * @property {number} value
 * @property {boolean} [isMinor] Two such share a column.
 */

/**
 * @typedef {object} Figures
 * @property {Figure[]} figures
 * @property {{ changes: string[], clock: { moves: number, seconds: number } | null }} facts
 */

/**
 * @param {View} view
 * @param {SessionStatus} saved
 * @returns {Figure[]}
 */
const points = ({ score }, { best, counts, assisted }) => [
  { id: "score", label: "score", value: score },
  { id: "best", label: !counts ? "best.uncounted" : assisted ? "best.assisted" : "best", value: best },
];

/** @type {Record<Measure, (view: View, saved: SessionStatus) => Figure[]>} */
const BY_MEASURE = {
  score(view, saved) {
    const figures = points(view, saved);
    // An assisted game shows its own best beside the one that still stands.
    if (saved.counts && saved.assisted) {
      figures.splice(1, 0, { id: "unassisted-best", label: "best", value: saved.unassistedBest });
    }
    return figures;
  },
  moves: (view, saved) => [
    { id: "survived", label: saved.counts && saved.assisted ? "survived.assisted" : "survived", value: view.moves },
    { id: "most-moves", label: "most-moves", value: saved.unassistedBestMoves },
    ...points(view, saved).map((figure) => ({ ...figure, isMinor: true })),
  ],
};

/**
 * @param {import("../session.js").State} state Of a saved game.
 * @returns {Figures}
 */
export function figuresModel({ view, rules, status }) {
  const saved = /** @type {SessionStatus} */ (status.saved);
  const clock = prefs.clock === "on" ? { moves: view.moves, seconds: Math.floor(saved.timePlayed / 1000) } : null;
  return { figures: BY_MEASURE[rules.objective.measure](view, saved), facts: { changes: rules.changes, clock } };
}
