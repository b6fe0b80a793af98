// The tab of My games that shows what they add up to. Rust does the adding.

import { t } from "../../i18n.js";
import { chart } from "../../ui/chart.js";
import { figures, menu } from "../../ui/controls.js";
import { h, present } from "../../ui/dom.js";
import { duration, nameRules, number, sentences } from "../../ui/words.js";
import { nameMoves } from "./row.js";

/** @import { ChartPoint, ContestView, Library, Objective } from "../../../flag2048.js" */
/** @typedef {[label: string, value: string]} Pair */

/** @param {number | null} figure */
const orDash = (figure) => (figure === null ? "–" : number(figure));
/** @param {number | null} count */
const inMoves = (count) => (count === null ? "–" : nameMoves(count));

/** @type {(contest: ContestView) => Pair[]} */
const tally = ({ rules, games, wins, topTile }) => [
  [t("stats.tile"), topTile ? `${topTile}` : "–"],
  [t("stats.games"), number(games)],
  ...(rules.objective.canBeWon || wins > 0 ? [/** @type {Pair} */ ([t("stats.wins"), number(wins)])] : []),
];

/**
 * What is shown for each thing that a game may be played for. `assisted`, `chart` and `about` are strings' keys.
 * @type {Record<Objective, { totals: (contest: ContestView) => Pair[], assisted: string, chart: string, about: string }>}
 */
const BY_MEASURE = {
  score: {
    totals: (contest) => [
      [t("best"), number(contest.best)],
      [t("stats.average"), orDash(contest.average)],
      ...tally(contest),
    ],
    assisted: "stats.assisted",
    chart: "stats.chart.scores",
    about: "stats.about",
  },
  moves: {
    totals: (contest) => [
      [t("most-moves"), number(contest.bestFigure ?? 0)],
      [t("best"), number(contest.best)],
      [t("stats.average-moves"), orDash(contest.average)],
      ...tally(contest),
    ],
    assisted: "stats.assisted.siege",
    chart: "stats.chart.moves",
    about: "stats.about",
  },
  "moves-to-win": {
    totals: ({ bestFigure, average, wins, games, mostBeaten }) => [
      [t("fewest"), inMoves(bestFigure)],
      [t("stats.average-win"), inMoves(average)],
      [t("stats.wins"), t("stats.wins-of", { wins: number(wins), games: number(games) })],
      [t("stats.most-beaten"), orDash(mostBeaten || null)],
    ],
    assisted: "stats.assisted.win",
    chart: "stats.chart.wins",
    about: "stats.about.wins",
  },
};

/**
 * @param {ContestView} contest
 * @param {string} key
 */
function assistedBest({ assistedBest, assistedBestFigure }, key) {
  if (!assistedBestFigure) return null;
  const values = { count: assistedBestFigure, score: number(assistedBest), moves: number(assistedBestFigure) };
  return h("p", { class: "aside" }, t(key, values));
}

/**
 * @param {string} title
 * @param {ChartPoint[]} points
 * @param {{ top?: number, spell?: (value: number) => string }} [scale]
 */
function history(title, points, scale) {
  const marked = points.map(({ at, value, assisted }) => ({ at, value, hollow: assisted }));
  return chart({ title, points: marked, hollowMeans: t("games.assisted"), ...scale });
}

/** @param {Library} library */
export function statisticsTab(library) {
  const element = h("div", { class: "stack statistics" });
  let chosen = "";
  let shown = "";

  function update() {
    const statistics = library.statistics();
    const { contests, accuracy } = statistics;
    const contest = contests.find(({ rules }) => rules.text === chosen) ?? contests[0];
    // Redrawing would close the menu of rules under the player's finger.
    if (shown === (shown = JSON.stringify([statistics, chosen]))) return;
    if (!contest) return element.replaceChildren(h("p", { class: "empty" }, t("stats.none")));

    const choose = (/** @type {string} */ value) => {
      chosen = value;
      update();
    };
    /** @type {[string, string][]} */
    const options = contests.map(({ rules }) => [rules.text, nameRules(rules)]);
    const picker = menu(options, contest.rules.text, choose);
    picker.setAttribute("aria-label", t("stats.rules"));
    const hadFocus = element.contains(document.activeElement);
    const measure = BY_MEASURE[contest.rules.objective.measure];
    const percent = { top: 100, spell: (/** @type {number} */ value) => `${Math.round(value)}%` };
    const content = [
      contests.length > 1 ? picker : h("h3", {}, options[0][1]),
      figures([...measure.totals(contest), [t("stats.time"), duration(contest.timePlayed)]]),
      assistedBest(contest, measure.assisted),
      contest.history.length > 1 && history(t(measure.chart), contest.history),
      accuracy.length > 0 && history(t("stats.chart.accuracy"), accuracy, percent),
      h("p", { class: "aside" }, sentences(!accuracy.length && t("stats.unreviewed"), t(measure.about))),
    ];
    element.replaceChildren(...present(content));
    if (hadFocus) picker.focus();
  }
  return { element, update };
}
