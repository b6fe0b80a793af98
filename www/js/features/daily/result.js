// The result panel's part for a daily or a challenge, and which of its buttons is the next step.

import { t } from "../../i18n.js";
import { byId, focusBoard, h, present, setAttribute, setText } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { number } from "../../ui/words.js";
import { dayMarks, describeDay, formatDate, medalPicture, nameDaily, timeToNext } from "./parts.js";

/** @import { DailyName, DayView, SessionStatus } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Standing } from "./occasion.js" */

/**
 * @param {DailyName} daily
 * @param {Standing} standing
 */
function medalOutcome(daily, { saved, progress }) {
  const { medal = null, next, par } = progress ?? {};
  const missing = next && t(`daily.short.${next.medal}`, { count: next.moves - saved.figure });
  const headline = medal ? t(`medal.${medal}`) : saved.assisted && t("daily.assisted.result");
  const againstPar = par ? t("daily.against-par", { par }) : t("daily.par.unknown");
  const beyond = par && t(saved.figure > par ? "daily.beyond-par" : "daily.matched-par", { count: saved.figure - par });
  const words = h(
    "p",
    {},
    h("strong", {}, [nameDaily(daily), headline].filter(Boolean).join(" · ")),
    h("span", {}, [againstPar, missing || (medal && beyond)].filter(Boolean).join(" · ")),
  );
  return h("div", { class: "outcome" }, medalPicture(medal), words);
}

/** @param {DayView} day */
function weekday(day) {
  const initial = h("span", { "aria-hidden": "true" }, formatDate(day.date, { weekday: "narrow" }));
  return h("li", { class: "day", ...dayMarks(day) }, initial, h("span", { class: "unseen" }, describeDay(day)));
}

/**
 * The last week, the streak, and the next daily: the time to it, or a way into it if it is waiting.
 * @param {App} app
 */
function habit({ saves, session }) {
  const { days } = saves.week();
  const playToday = () => {
    try {
      session.change(() => saves.start(saves.day().options));
      focusBoard();
    } catch (error) {
      notify("input", error);
    }
  };
  const next = days[days.length - 1].played
    ? h("span", {}, timeToNext())
    : h("button", { class: "link", click: playToday }, t("daily.play"));
  return h(
    "div",
    { class: "habit" },
    h("ol", { "aria-label": t("daily.week") }, ...days.map(weekday)),
    h("p", {}, h("strong", {}, t("daily.streak.days", { count: saves.streak() })), next),
  );
}

/** @param {SessionStatus} saved A challenge. */
function challengeOutcome({ verdict, figure, beat, assisted }) {
  const figures = { figure: number(figure), beat: number(beat ?? 0) };
  const words = h(
    "p",
    {},
    h("strong", {}, t(`verdict.${verdict}`)),
    h("span", {}, t(assisted ? "verdict.figures.assisted" : "verdict.figures", figures)),
  );
  return h("div", { id: "challenge-verdict", class: "outcome", "data-verdict": `${verdict}` }, words);
}

/** @param {SessionStatus} saved A game that is over. Returns the id of the button to press next. */
function nextStep({ origin, daily, verdict }) {
  if (origin === "imported") return "review";
  if (verdict) return verdict === "won" ? "share-result" : "try-again";
  return daily ? "share-result" : "try-again";
}

/**
 * @param {App} app
 * @param {Standing} standing
 */
export function drawResult(app, standing) {
  const { held } = app.session.state.status;
  const { saved } = standing;
  const { daily, verdict } = saved;
  const slot = byId("result-occasion");
  const hadFocus = slot.contains(document.activeElement);
  const parts = present(
    held ? [daily && medalOutcome(daily, standing), verdict && challengeOutcome(saved), daily && habit(app)] : [],
  );
  slot.replaceChildren(...parts);
  slot.hidden = !parts.length;
  if (hadFocus) (slot.querySelector("button") ?? byId("panel")).focus({ preventScroll: true });
  setAttribute(byId("app"), "data-result", !!parts.length && (daily ? "daily" : "challenge"));

  // A win that can go on has its own next step, Keep going.
  const next = held === "over" ? nextStep(saved) : "try-again";
  for (const id of ["try-again", "review", "share-result"]) byId(id).classList.toggle("primary", id === next);
  const label = verdict ? "challenge.reply" : "share";
  setAttribute(byId("share-result"), "data-t", label);
  setText(byId("share-result"), t(label));
}
