// Statistics for each set of rules, from the games that count.

import { h } from "../dom.js";
import { play } from "../play.js";
import { t } from "../strings.js";
import { chart } from "./chart.js";
import { figures } from "./dialog.js";
import { library } from "./library.js";
import { moment, nameRules, number } from "./words.js";

const MOST_MARKS = 60;

/**
 * @param {Entry[]} games One set of rules' games, oldest first.
 * @param {Best[]} bests Its bests.
 */
function summary(games, bests) {
  const { rules } = games.at(-1) ?? bests[0];
  const best = (/** @type {boolean} */ assisted) => bests.find((best) => best.assisted === assisted);
  const most = (/** @type {number[]} */ values) => values.reduce((a, b) => Math.max(a, b), 0);
  const scores = games.map(({ score }) => score);
  /** @type {[string, number | undefined | false][]} */
  const counts = [
    [t("stats.games"), games.length],
    [t("stats.wins"), games.filter(({ won }) => won).length],
    [t("best"), best(false)?.score ?? 0],
    [t("stats.tile"), most(games.map(({ topTile }) => topTile))],
    [t("stats.survived"), rules.mode === "siege" && best(false)?.moves],
    [t("best.assisted"), best(true)?.score],
  ];
  return h(
    "section",
    { class: "card" },
    h("h3", {}, nameRules(rules)),
    figures(counts.flatMap(([label, value]) => (typeof value === "number" ? [[label, number(value)]] : []))),
    games.length > 1 &&
      chart({
        values: scores,
        top: most(scores),
        caption: t("stats.chart", { top: number(most(scores)) }),
        ends: [moment(games[0].updated), moment(games[games.length - 1].updated)],
        marks: games.length > MOST_MARKS ? [] : games.map(({ assisted }, index) => ({ index, hollow: assisted })),
      }),
  );
}

/** @param {Entry[]} entries Newest first. */
export function statistics(entries) {
  const games = entries.filter(({ counts, moves }) => counts && moves).reverse();
  const bests = library().bests().filter(({ score }) => score);
  const contests = [...new Set([...games, ...bests].map(({ rules }) => rules.contest))];
  contests.sort((a, b) => Number(b === play.rules.contest) - Number(a === play.rules.contest));
  const cards = contests.map((contest) => {
    const competes = (/** @type {{ rules: Rules }} */ { rules }) => rules.contest === contest;
    return summary(games.filter(competes), bests.filter(competes));
  });
  return [...cards, h("p", { class: "aside" }, t(cards.length ? "stats.about" : "stats.none"))];
}
