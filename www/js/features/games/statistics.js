// The tab of My games that shows what they add up to. Rust does the adding.

import { t } from "../../i18n.js";
import { chart } from "../../ui/chart.js";
import { figures, menu } from "../../ui/controls.js";
import { h, present } from "../../ui/dom.js";
import { duration, nameRules, number } from "../../ui/words.js";

/** @import { ChartPoint, ContestView, Library } from "../../../flag2048.js" */

/** @param {ContestView} contest */
function totals(contest) {
  const { rules, games, wins, average, topTile, timePlayed } = contest;
  const isByMoves = rules.objective.measure === "moves";
  /** @type {([string, string] | false)[]} */
  const pairs = [
    isByMoves && [t("most-moves"), number(contest.bestMoves)],
    [t("best"), number(contest.best)],
    [t(isByMoves ? "stats.average-moves" : "stats.average"), average === null ? "–" : number(average)],
    [t("stats.tile"), topTile ? `${topTile}` : "–"],
    [t("stats.games"), number(games)],
    (rules.objective.canBeWon || wins > 0) && [t("stats.wins"), number(wins)],
    [t("stats.time"), duration(timePlayed)],
  ];
  return figures(pairs.filter((pair) => !!pair));
}

/** @param {ContestView} contest */
function assistedBest({ rules, assistedBest, assistedBestMoves }) {
  if (!assistedBest && !assistedBestMoves) return null;
  const values = { score: number(assistedBest), moves: number(assistedBestMoves) };
  return h(
    "p",
    { class: "aside" },
    t(rules.objective.measure === "moves" ? "stats.assisted.siege" : "stats.assisted", values),
  );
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
    const title = t(contest.rules.objective.measure === "moves" ? "stats.chart.moves" : "stats.chart.scores");
    const percent = { top: 100, spell: (/** @type {number} */ value) => `${Math.round(value)}%` };
    const content = [
      contests.length > 1 ? picker : h("h3", {}, options[0][1]),
      totals(contest),
      assistedBest(contest),
      contest.history.length > 1 && history(title, contest.history),
      accuracy.length > 0 && history(t("stats.chart.accuracy"), accuracy, percent),
      h("p", { class: "aside" }, t(accuracy.length ? "stats.about" : "stats.about.unreviewed")),
    ];
    element.replaceChildren(...present(content));
    if (hadFocus) picker.focus();
  }
  return { element, update };
}
