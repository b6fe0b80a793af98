// The daily's dialog: today, the streak and the calendar. A past day opens in a smaller one.

import { loadStyle } from "../../assets.js";
import { t } from "../../i18n.js";
import { catchUp, loadLibrary } from "../../library.js";
import { say } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { nameDaily } from "../../ui/daily-name.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { h, setText } from "../../ui/dom.js";
import { number } from "../../ui/words.js";
import { calendar } from "./calendar.js";
import { everyMinute } from "./clock.js";
import { formatDate, goalWords, medalPicture, MEDALS, timeToNext, worth } from "./parts.js";

/** @import { Attempts, AttemptView, DayView, Library } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Child } from "../../ui/dom.js" */

export const style = "css/daily.css";
export const prepare = () => Promise.all([loadLibrary(), loadStyle("css/briefing.css")]);

/**
 * The first try and the best, of one game.
 * @param {Attempts} attempts
 * @param {(attempt: AttemptView) => string} tell
 */
function attemptWords({ first, best }, tell) {
  /** @param {AttemptView} attempt */
  const marked = (attempt) => (attempt.assisted ? t("challenge.assisted", { words: tell(attempt) }) : tell(attempt));
  const [ofFirst, ofBest] = [first, best].map((attempt) => attempt && marked(attempt));
  return [
    ofFirst && t("daily.first", { result: ofFirst }),
    ofBest && ofBest !== ofFirst && t("daily.best", { result: ofBest }),
  ];
}

/** @param {DayView} day A line for each game that it was played as. */
function results({ battle, siege, mode }) {
  const ofBattle = attemptWords(battle, ({ won, moves, beaten }) =>
    won ? t("daily.won", { count: moves }) : t("daily.beaten", { count: beaten }),
  );
  const ofSiege = [
    t("daily.played-as", { mode: t("mode.siege") }),
    siege.medal && t(`medal.${siege.medal}`),
    ...attemptWords(siege, ({ moves }) => t("moves", { count: moves })),
    siege.par && t("share.par", { par: siege.par }),
  ];
  const lines = [
    ofBattle,
    siege.best ? ofSiege : [],
    [mode === "flag" && t("daily.played-as", { mode: t("mode.flag") })],
  ];
  return lines.map((parts) => parts.filter(Boolean).join(" · ")).filter(Boolean);
}

/**
 * @param {Library} library
 * @param {DayView} day
 * @param {boolean} isToday
 */
function dayCard(library, day, isToday) {
  const goals = library.medal_goals();
  const goal = (/** @type {typeof MEDALS[number]} */ medal) =>
    h(
      "li",
      { "data-medal": medal, "data-won": worth(medal) <= worth(day.battle.medal) },
      h("b", {}, t(`medal.${medal}`)),
      h("span", {}, goalWords(medal, goals)),
    );
  const date = formatDate(day.date, { weekday: "long", month: "long", day: "numeric" });
  const lines = results(day);
  return h(
    "section",
    { class: "card" },
    h(
      "div",
      { class: "outcome" },
      medalPicture(day.medal),
      h("div", {}, h("h3", {}, nameDaily(day), day.medal && ` · ${t(`medal.${day.medal}`)}`), h("span", {}, date)),
    ),
    ...(lines.length ? lines : [t("daily.about")]).map((line) => h("p", {}, line)),
    h("ol", { class: "goals" }, ...MEDALS.map(goal)),
    h("p", { class: "aside" }, t("daily.unaided"), isToday && h("span", { class: "next" }, timeToNext())),
  );
}

/**
 * Opens a dialog on one day, and keeps it current as the clock moves.
 * @param {App} app
 * @param {Library} library
 * @param {string | undefined} date None for today, which may change.
 * @param {(day: DayView, draw: () => void) => Child[]} rest What follows the day's card.
 */
function openDay(app, library, date, rest) {
  const { session, saves } = app;
  const { dialog, title, footer, fill } = openDialog("daily");
  dialog.classList.toggle("today", !date);

  // These two stay, so that a redraw never swallows a tap on them.
  const shareButton = button(t("daily.share"), () => app.open("share", { date: library.day(date).date }));
  const play = () => {
    const { unfinished, options } = library.day(date);
    playNow(session, () => (unfinished ? saves.resume(library.text(unfinished)) : saves.start(options)));
  };
  const playButton = button("", play, { id: !date && "daily-play", class: "primary" });
  footer.append(shareButton, playButton);

  function draw() {
    if (!dialog.open) return;
    catchUp(app, library);
    const day = library.day(date);
    const fresh = date ? "daily.play.past" : "daily.play";
    setText(playButton, t(day.unfinished ? "daily.resume" : day.battle.best ? "daily.again" : fresh));
    shareButton.hidden = !day.showpiece;

    const focused = document.activeElement?.getAttribute("name");
    fill(dayCard(library, day, !date), ...rest(day, draw));
    // The body's buttons are new, so the one that had the focus is found again by its name.
    const again = /** @type {HTMLElement | null} */ (dialog.querySelector(`[name="${focused}"]:enabled`));
    if (focused && dialog.matches("dialog:last-of-type")) (again ?? title).focus({ preventScroll: true });
  }
  dialog.addEventListener("close", everyMinute(draw));
  draw();
  return dialog;
}

/** @type {(label: string, value: string, attributes?: Record<string, string | number>) => HTMLElement} */
const figure = (label, value, attributes) => h("div", {}, h("dt", {}, label), h("dd", attributes, value));

/** @param {App} app */
export async function open(app) {
  const library = await loadLibrary();
  /** @type {string | undefined} A date of the month that the player has turned to. */
  let month;

  openDay(app, library, undefined, (today, draw) => {
    const { current, longest, daysPlayed } = library.streaks();
    /** @param {string} date */
    const turnTo = (date) => {
      month = date;
      draw();
      say(formatDate(date, { year: "numeric", month: "long" }));
    };
    /** @param {string} date */
    const openPast = (date) =>
      openDay(app, library, date, () => [h("p", { class: "aside" }, t("daily.late"))]).addEventListener("close", draw);
    const [before, yesterday] = library.week().days.slice(-3);
    const canMend = before.counts && !yesterday.counts;
    return [
      h(
        "dl",
        { class: "figures" },
        figure(t("daily.streak"), number(current), { id: "streak", "data-value": current }),
        figure(t("daily.longest"), number(longest), { id: "longest-streak", "data-value": longest }),
        figure(t("daily.days"), number(daysPlayed), { id: "days-played" }),
      ),
      canMend && button(t("daily.mend"), () => openPast(yesterday.date), { id: "mend-streak", class: "link" }),
      calendar(library, month ?? today.date, { turnTo, openDay: openPast }),
    ];
  });
}
