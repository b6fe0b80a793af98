// What a daily, a challenge or somebody's game makes of the result: its sections, and the next step.

import { t } from "../../i18n.js";
import { nameDaily } from "../../ui/daily-name.js";
import { h } from "../../ui/dom.js";
import { dayMarks, describeDay, formatDate, goalWords, medalPicture, MEDALS, rowPicture, worth } from "./parts.js";
import { verdictWords } from "./verdict.js";

/** @import { ChallengeView, DayView, Medal, MedalGoals, StreaksView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Result, Start } from "../../screen/result.js" */
/** @import { Standing } from "./briefing.js" */

/**
 * @typedef {object} Daily
 * @property {DayView} day
 * @property {MedalGoals} goals
 * @property {Medal | null} medal What this game has won.
 * @property {boolean} assisted
 * @property {import("../../ui/battle-row.js").Row} [row]
 * @property {Habit} habit
 */

/**
 * @typedef {object} Habit
 * @property {DayView[]} days The last week.
 * @property {StreaksView} streaks
 * @property {string} wait The time to the next daily, in words.
 */

/** @param {unknown[]} parts */
const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {Pick<Daily, "medal" | "row"> & { spoken: string[] }} section */
const buildMedal = ({ medal, row, spoken: [headline, detail] }) =>
  h(
    "div",
    { class: "outcome" },
    medalPicture(medal),
    h("p", {}, h("strong", {}, headline), row && rowPicture(row), h("span", {}, detail)),
  );

/**
 * @param {Standing} standing
 * @param {Daily} daily
 */
function medalSection({ view, rules }, { day, goals, medal, assisted, row }) {
  const award = medal ? t(`medal.${medal}`) : assisted && t("daily.assisted.result");
  const deed = view.won ? t("daily.won", { count: view.moves }) : t("daily.beaten", { count: view.beaten });
  const next = MEDALS[worth(medal)];
  const aim = next && t("daily.aim", { medal: t(`medal.${next}`), goal: goalWords(next, goals) });
  const kept = worth(day.medal) > worth(medal) && t("daily.kept", { medal: t(`medal.${day.medal}`) });
  const outlook = assisted ? medal && t("daily.before-help") : aim;
  const detail = rules.hasEnemies ? joined(deed, kept || outlook) : kept || t("daily.earlier");
  return { build: buildMedal, medal, row, spoken: [joined(nameDaily(day, rules.mode), award), detail] };
}

/**
 * With several friends, each has a reply of their own.
 * @param {{ challenge: ChallengeView, isLatest: boolean, open?: App["open"], spoken: string[] }} section
 */
const buildVerdict = ({ challenge, isLatest, open, spoken: [headline, detail] }) =>
  h(
    "p",
    { id: isLatest && "challenge-verdict", class: "outcome verdict", "data-verdict": challenge.verdict },
    h("strong", {}, headline),
    h("span", {}, detail),
    open && h("button", { class: "link", click: () => open("share", { challenge }) }, t("challenge.reply")),
  );

/** @param {DayView} day */
function weekday(day) {
  const initial = h("span", { "aria-hidden": "true" }, formatDate(day.date, { weekday: "narrow" }));
  return h("li", { class: "day", ...dayMarks(day) }, initial, h("span", { class: "unseen" }, describeDay(day)));
}

/** @param {Habit} habit The last week, the streak, and the time to the next daily unless one is waiting. */
function buildHabit({ days, streaks: { current, longest }, wait }) {
  const streak = current ? t("daily.streak.days", { count: current }) : longest && t("daily.longest.days", { longest });
  return h(
    "div",
    { class: "habit" },
    h("ol", { "aria-label": t("daily.week") }, ...days.map(weekday)),
    h("p", {}, !!streak && h("strong", {}, streak), days[days.length - 1].played && h("span", {}, wait)),
  );
}

/** @type {Map<string, Start>} The result is drawn again whenever a function in it is another. */
const starts = new Map();

/** @param {DayView} today */
function offerToday({ options }) {
  const start = starts.get(options) ?? ((saves) => saves.start(options));
  starts.set(options, start);
  return { id: "play-today", label: "daily.play", start, isAside: true };
}

/**
 * The id of the action to take after a game that is over, if it has its own.
 * @param {Standing} standing
 * @param {Daily} [daily]
 */
function nextStep({ saved: { origin, challenges } }, daily) {
  if (origin === "imported") return "review";
  if (challenges.length) return challenges[0].verdict === "won" && "share-result";
  return !!daily?.medal && "share-result";
}

/**
 * @param {Result} result
 * @param {Standing} standing
 * @param {Daily} [daily]
 * @param {App["open"]} [open]
 * @returns {Result}
 */
export function withBriefing(result, standing, daily, open) {
  const { saved, rules } = standing;
  const { challenges } = saved;
  const mine = { figure: saved.figure, assisted: (daily ?? saved).assisted };
  const verdicts = challenges.map((challenge, at) => ({
    build: buildVerdict,
    challenge,
    isLatest: !at,
    open: challenges.length > 1 ? open : undefined,
    spoken: verdictWords(mine, challenge, rules),
  }));
  const sections = daily
    ? [medalSection(standing, daily), ...verdicts, { build: buildHabit, spoken: [], ...daily.habit }]
    : verdicts;
  const actions = result.actions.map((action) =>
    challenges.length === 1 && action.id === "share-result" ? { ...action, label: "challenge.reply" } : action,
  );
  const today = daily?.habit.days.at(-1);
  const offer = today && !today.played && offerToday(today);
  const next = (offer && !challenges.length && offer.id) || nextStep(standing, daily);
  return {
    ...result,
    sections: [...result.sections, ...sections],
    form: daily ? "replaced" : challenges.length ? "extended" : result.form,
    actions: offer ? [...actions, offer] : actions,
    // A win that can go on has its own next step.
    next: (result.next !== "keep-going" && next) || result.next,
  };
}
