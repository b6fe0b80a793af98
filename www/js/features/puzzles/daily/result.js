// What a daily's result adds: its medal and its tries, and then the week and the streak.

import { t } from "../../../i18n.js";
import { h } from "../../../ui/dom.js";
import { triesPicture } from "../../../ui/tries.js";
import { dayMarks, describeDay, formatDate, medalPicture, timeToNext } from "./parts.js";

/** @import { DayView, Library, Streaks, TriesView } from "../../../../flag2048.js" */
/** @import { Result } from "../../../screen/result.js" */

/** @param {TriesView & { spoken: string[] }} section */
const buildMedal = ({ medal, ended, spoken: [name, reason] }) =>
  h(
    "div",
    { class: "won" },
    medalPicture(medal),
    h("p", {}, h("strong", {}, name), triesPicture(ended), h("span", {}, reason)),
  );

/** @type {(tries: TriesView, par: number) => import("../../../screen/result.js").Section} */
export function medalSection(tries, par) {
  const { medal, isHelped } = tries;
  const reason = medal !== "bronze" ? `daily.goal.${medal}` : isHelped ? "daily.helped" : "daily.for-silver";
  return { ...tries, build: buildMedal, spoken: [t(`medal.${medal}`), t(reason, { par })] };
}

/** @param {DayView} day */
function weekday(day) {
  const initial = h("span", { "aria-hidden": "true" }, formatDate(day.date, { weekday: "narrow" }));
  return h("li", { class: "day", ...dayMarks(day) }, initial, h("span", { class: "unseen" }, describeDay(day)));
}

/** @param {{ days: DayView[], streaks: Streaks, wait: string | false }} section */
function buildHabit({ days, streaks: { current, longest }, wait }) {
  const streak = current ? t("daily.streak.days", { count: current }) : longest && t("daily.longest.days", { longest });
  return h(
    "div",
    { class: "habit" },
    h("ol", { "aria-label": t("daily.week") }, ...days.map(weekday)),
    h("p", {}, !!streak && h("strong", {}, streak), wait && h("span", {}, wait)),
  );
}

/** @type {(result: Result, library: Library, id: string) => Result} Today's is the next step, if it is waiting. */
export function withHabit(result, library, id) {
  const [{ days }, today] = [library.week(), library.day()];
  const habit = {
    build: buildHabit,
    spoken: [],
    days,
    streaks: library.streaks(),
    wait: !!today.puzzleMedal && timeToNext(),
  };
  const sections = [...result.sections, habit];
  if (today.puzzleMedal || today.id === id) return { ...result, sections };
  const offer = { id: "play-today", label: "daily.play", open: "today" };
  return {
    ...result,
    sections,
    actions: [offer, ...result.actions.filter(({ open }) => open !== "drill")],
    next: offer.id,
  };
}
