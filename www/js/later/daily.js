// The daily challenge: one seed for everyone on a calendar date.

import { h } from "../dom.js";
import { t } from "../strings.js";
import { button, figures, openDialog, playNow, row } from "./dialog.js";
import { library } from "./library.js";
import { linkTo, shareText } from "./share.js";
import { calendarDate, nameResult, number } from "./words.js";

const RULES = "mode=flag";
const seedOf = (/** @type {string} */ date) => `daily-${date}`;

/**
 * Each day's attempts, the first one first. An attempt began on its own date.
 * @param {Entry[]} entries
 */
function attemptsByDate(entries) {
  /** @type {Map<string, Entry[]>} */
  const days = new Map();
  for (const entry of entries.sort((a, b) => a.started - b.started)) {
    const date = calendarDate(new Date(entry.started));
    const isDaily = entry.counts && entry.rules.text === RULES && entry.seed === seedOf(date);
    if (isDaily) days.set(date, [...(days.get(date) ?? []), entry]);
  }
  return days;
}

/** @param {Map<string, unknown>} days A streak lives on until a whole day is missed. */
function streakOf(days) {
  const day = new Date();
  day.setHours(12);
  if (!days.has(calendarDate(day))) day.setDate(day.getDate() - 1);
  let streak = 0;
  for (; days.has(calendarDate(day)); streak++) day.setDate(day.getDate() - 1);
  return streak;
}

/**
 * @param {Entry} entry
 * @param {string} date
 * @param {number} streak
 */
function resultText(entry, date, streak) {
  const steps = Math.round(Math.log2(entry.rules.target));
  const reached = Math.min(steps, Math.round(Math.log2(entry.topTile || 1)));
  const ladder = "■".repeat(reached) + "□".repeat(steps - reached) + (entry.won ? " ⚑" : "");
  const result = [nameResult(entry), entry.assisted && t("assisted")].filter(Boolean).join(" · ");
  return [t("daily.text", { date }), ladder, t("daily.text.result", { score: number(entry.score), count: entry.moves, result, streak })].join("\n");
}

export function open() {
  const date = calendarDate();
  const entries = library().entries();
  const days = attemptsByDate(entries.filter(({ moves }) => moves));
  const streak = streakOf(days);
  const attempts = days.get(date) ?? [];
  const unfinished = attemptsByDate(entries).get(date)?.findLast(({ status }) => status === "playing");
  const options = `${RULES}&seed=${seedOf(date)}`;
  const text = attempts.length ? resultText(attempts[0], date, streak) : "";
  const begin = () => playNow(() => (unfinished ? library().resume(unfinished.id) : library().start(options)));
  openDialog("daily").fill(
    h("p", {}, t("daily.about")),
    figures([[t("daily.date"), date], [t("daily.streak"), number(streak)], [t("daily.days"), number(days.size)]]),
    !!text && h("p", { class: "card lines" }, text),
    row(
      button(t(unfinished ? "resume" : text ? "daily.again" : "daily.play"), begin, { class: "primary" }),
      !!text && button(t("daily.share"), () => shareText(text, linkTo(options))),
    ),
  );
}
