// The daily's dialog: today, the streak and the calendar. A past day opens in a smaller one.

import { loadStyle } from "../../assets.js";
import { t } from "../../i18n.js";
import { say } from "../../ui/announce.js";
import { button } from "../../ui/controls.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { h, setText } from "../../ui/dom.js";
import { explained, needsReload } from "../../ui/notices.js";
import { number } from "../../ui/words.js";
import { calendar } from "./calendar.js";
import { everyMinute } from "./clock.js";
import { findPar } from "./par.js";
import { describeGoals, formatDate, medalPicture, nameDaily, timeToNext, Track } from "./parts.js";

/** @import { AttemptView, DayView } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Child } from "../../ui/dom.js" */

export const style = "css/daily.css";

/**
 * @param {string} key
 * @param {AttemptView | null} attempt
 */
const attemptWords = (key, attempt) =>
  attempt && t(key, { moves: t(attempt.assisted ? "daily.moves.assisted" : "moves", { count: attempt.moves }) });

/** @param {DayView} day */
function results({ first, best, medal, unassistedMoves }) {
  const isSame = first?.moves === best?.moves && first?.assisted === best?.assisted;
  const lines = [
    medal && t(`medal.${medal}`),
    attemptWords("daily.first", first),
    !isSame && attemptWords("daily.best", best),
    // The medal may come from an attempt that is neither of those.
    medal && best?.assisted && t("daily.unassisted", { count: unassistedMoves }),
  ];
  return lines.filter(Boolean).join(" · ");
}

/**
 * @param {DayView} day
 * @param {Child} parNote In place of the medals, while par is not known.
 */
function dayCard(day, parNote) {
  const track = new Track();
  track.setGoals(day.goals);
  track.draw(day.unassistedMoves, day.par ?? Infinity, day.medal);
  const date = formatDate(day.date, { weekday: "long", month: "long", day: "numeric" });
  return h(
    "section",
    { class: "card" },
    h(
      "div",
      { class: "outcome" },
      medalPicture(day.medal),
      h("div", {}, h("h3", {}, nameDaily(day)), h("span", {}, date)),
    ),
    h("p", {}, results(day) || t("daily.about")),
    track.element,
    h("span", { class: "unseen" }, describeGoals(day.goals)),
    h("p", { class: "aside" }, day.par ? t("daily.par", { count: day.par }) : parNote),
  );
}

/**
 * @param {App} app
 * @param {string} [date] By default, whatever day it is when the button is pressed.
 */
function play({ session, saves }, date) {
  playNow(session, () => {
    const day = saves.day(date);
    const { status, view } = session.state;
    // Starting it again before its first move would drop a friend's challenge.
    if (view.moves || status.saved?.daily?.date !== day.date) saves.start(day.options);
  });
}

/**
 * Opens a dialog on one day, and keeps it current as par arrives and the clock moves.
 * @param {App} app
 * @param {string | undefined} date None for today, which may change.
 * @param {(day: DayView, draw: () => void) => Child[]} rest What follows the day's card.
 */
function openDay(app, date, rest) {
  const { dialog, title, footer, fill } = openDialog("daily");
  dialog.classList.toggle("today", !date);
  /** @type {unknown} Why the coach gave no par. */
  let failure;

  // These two stay, so that a redraw never swallows a tap on them.
  const shareButton = button(t("daily.share"), () => app.open("share", { date: app.saves.day(date).date }));
  const playButton = button("", () => play(app, date), { id: !date && "daily-play", class: "primary" });
  footer.append(shareButton, playButton);

  const retry = () => {
    failure = undefined;
    draw();
  };
  function draw() {
    if (!dialog.open) return;
    const day = app.saves.day(date);
    if (!day.par && !failure) {
      findPar(app.saves, day)
        .catch((error) => (failure = error))
        .then(draw);
    }
    const parNote = failure
      ? h(
          "span",
          {},
          ...explained(failure),
          " ",
          !needsReload(failure) && button(t("daily.retry"), retry, { class: "link", name: "retry" }),
        )
      : t("daily.par.working");
    const fresh = date ? "daily.play.past" : "daily.play";
    setText(playButton, t(day.unfinished ? "daily.resume" : day.best ? "daily.again" : fresh));
    shareButton.hidden = !day.best;

    const focused = document.activeElement?.getAttribute("name");
    fill(dayCard(day, parNote), ...rest(day, draw));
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
  await loadStyle("css/occasion.css");
  const { saves } = app;
  /** @type {string | undefined} A date of the month that the player has turned to. */
  let month;

  openDay(app, undefined, (today, draw) => {
    const streak = saves.streak();
    /** @param {string} date */
    const turnTo = (date) => {
      month = date;
      draw();
      say(formatDate(date, { year: "numeric", month: "long" }));
    };
    /** @param {string} date */
    const openPast = (date) =>
      openDay(app, date, () => [h("p", { class: "aside" }, t("daily.late"))]).addEventListener("close", draw);
    return [
      h(
        "dl",
        { class: "figures" },
        figure(t("daily.streak"), number(streak), { id: "streak", "data-value": streak }),
        figure(t("daily.days"), number(saves.days_played()), { id: "days-played" }),
      ),
      calendar(saves, month ?? today.date, { turnTo, openDay: openPast }),
      h("p", { class: "aside next" }, timeToNext()),
    ];
  });
}
