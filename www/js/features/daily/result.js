// What a daily, a challenge or somebody's game makes of the result: its sections, and the next step.

import { t } from "../../i18n.js";
import { h } from "../../ui/dom.js";
import { number } from "../../ui/words.js";
import { dayMarks, describeDay, formatDate, medalPicture, nameDaily } from "./parts.js";

/** @import { DailyName, DayView, SessionStatus } from "../../../flag2048.js" */
/** @import { Result, Section, Start } from "../../screen/result.js" */
/** @import { Standing } from "./occasion.js" */

/**
 * @typedef {object} Habit
 * @property {DayView[]} days The last week.
 * @property {number} streak
 * @property {string} wait The time to the next daily, in words.
 */

/** @type {Start} */
const startToday = (saves) => saves.start(saves.day().options);

/** @param {string[]} lines A headline, and what qualifies it. */
const outcomeWords = ([headline, detail]) => h("p", {}, h("strong", {}, headline), h("span", {}, detail));

/** @param {ReturnType<typeof medalSection>} section */
const buildMedal = ({ medal, spoken }) => h("div", { class: "outcome" }, medalPicture(medal), outcomeWords(spoken));

/**
 * @param {DailyName} daily
 * @param {Standing} standing
 * @returns {Section & { medal: DayView["medal"] }}
 */
function medalSection(daily, { saved, progress }) {
  const { medal = null, next, par } = progress ?? {};
  const moves = saved.figure ?? 0;
  const missing = next && t(`daily.short.${next.medal}`, { count: next.moves - moves });
  const award = medal ? t(`medal.${medal}`) : saved.assisted && t("daily.assisted.result");
  const againstPar = par ? t("daily.against-par", { par }) : t("daily.par.unknown");
  const beyond = par && t(moves > par ? "daily.beyond-par" : "daily.matched-par", { count: moves - par });
  const lines = [
    [nameDaily(daily), award],
    [againstPar, missing || (medal && beyond)],
  ];
  return { build: buildMedal, medal, spoken: lines.map((parts) => parts.filter(Boolean).join(" · ")) };
}

/** @param {ReturnType<typeof verdictSection>} section */
const buildVerdict = ({ verdict, spoken }) =>
  h("div", { id: "challenge-verdict", class: "outcome", "data-verdict": `${verdict}` }, outcomeWords(spoken));

/** @param {Standing} standing A challenge. In a race, either side may have no win to show. */
function comparison({ saved: { figure, beat }, isRace }) {
  const values = { count: figure ?? beat ?? 0, figure: number(figure ?? 0), beat: number(beat ?? 0) };
  if (!isRace) return t("verdict.figures", values);
  const winners = figure === null ? (beat === null ? "neither" : "friend") : beat === null ? "you" : "both";
  return t(`verdict.race.${winners}`, values);
}

/**
 * @param {Standing} standing A challenge.
 * @returns {Section & Pick<SessionStatus, "verdict">}
 */
function verdictSection(standing) {
  const { verdict, assisted } = standing.saved;
  const figures = comparison(standing);
  const spoken = [t(`verdict.${verdict}`), assisted ? t("verdict.assisted", { figures }) : figures];
  return { build: buildVerdict, verdict, spoken };
}

/** @param {DayView} day */
function weekday(day) {
  const initial = h("span", { "aria-hidden": "true" }, formatDate(day.date, { weekday: "narrow" }));
  return h("li", { class: "day", ...dayMarks(day) }, initial, h("span", { class: "unseen" }, describeDay(day)));
}

/**
 * The last week, the streak, and the next daily: the time to it, or a way into it if it is waiting.
 * @param {Habit} habit
 * @param {(start: Start) => void} play
 */
function buildHabit({ days, streak, wait }, play) {
  const next = days[days.length - 1].played
    ? h("span", {}, wait)
    : h("button", { class: "link", click: () => play(startToday) }, t("daily.play"));
  return h(
    "div",
    { class: "habit" },
    h("ol", { "aria-label": t("daily.week") }, ...days.map(weekday)),
    h("p", {}, h("strong", {}, t("daily.streak.days", { count: streak })), next),
  );
}

/** @param {SessionStatus} saved A game that is over. Returns the id of the action to take next, if it has its own. */
function nextStep({ origin, daily, verdict }) {
  if (origin === "imported") return "review";
  return (verdict ? verdict === "won" : daily) ? "share-result" : undefined;
}

/**
 * @param {Result} result
 * @param {Standing} standing
 * @param {Habit | null} habit In a daily.
 * @returns {Result}
 */
export function withOccasion(result, standing, habit) {
  const { daily, verdict } = standing.saved;
  const sections = [...result.sections];
  if (daily) sections.push(medalSection(daily, standing));
  if (verdict) sections.push(verdictSection(standing));
  if (habit) sections.push({ build: buildHabit, spoken: [], ...habit });
  return {
    ...result,
    sections,
    form: daily ? "replaced" : verdict ? "extended" : result.form,
    actions: result.actions.map((action) =>
      verdict && action.id === "share-result" ? { ...action, label: "challenge.reply" } : action,
    ),
    // A win that can go on has its own next step.
    next: (result.next !== "keep-going" && nextStep(standing.saved)) || result.next,
  };
}
