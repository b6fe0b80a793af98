// The daily's dialog: today, the streak and the calendar. A past day opens in a smaller one.

import { loadStyle } from "../../../assets.js";
import { t } from "../../../i18n.js";
import { catchUp, loadLibrary } from "../../../library.js";
import { say } from "../../../ui/announce.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h, setText } from "../../../ui/dom.js";
import { triesPicture } from "../../../ui/tries.js";
import { number } from "../../../ui/words.js";
import { openLevel } from "../open.js";
import { calendar } from "./calendar.js";
import { everyMinute } from "./clock.js";
import { formatDate, medalPicture, timeToNext } from "./parts.js";

/** @import { AttemptView, DayView, Library, OldGames } from "../../../../flag2048.js" */
/** @import { App } from "../../../app.js" */
/** @import { Child } from "../../../ui/dom.js" */

export const style = "css/daily.css";
export const prepare = () => Promise.all([loadLibrary(), loadStyle("css/campaign.css")]);

/** From the lowest. */
const MEDALS = ["bronze", "silver", "gold"];

/** @param {OldGames} games From when the daily was a game: its name, its medal, its first try and its best. */
function describeOld({ mode, medal, first, best, par }) {
  /** @param {AttemptView | null} attempt */
  const tell = (attempt) => {
    if (!attempt) return "";
    const { won, moves, beaten, assisted } = attempt;
    const words =
      mode !== "battle"
        ? t("moves", { count: moves })
        : t(won ? "daily.won" : "daily.beaten", { count: won ? moves : beaten });
    return assisted ? t("challenge.assisted", { words }) : words;
  };
  const parts = [
    t("daily.played-as", { mode: t(`mode.${mode}`) }),
    medal && t(`medal.${medal}`),
    first && t("daily.first", { result: tell(first) }),
    tell(best) !== tell(first) && t("daily.best", { result: tell(best) }),
    par && t("share.par", { par }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @type {(day: DayView, isToday: boolean) => HTMLElement} */
function dayCard(day, isToday) {
  const goal = (/** @type {string} */ medal, /** @type {number} */ place) =>
    h(
      "li",
      { "data-medal": medal, "data-won": place <= MEDALS.indexOf(`${day.puzzleMedal}`) },
      h("b", {}, t(`medal.${medal}`)),
      h("span", {}, t(`daily.goal.${medal}`)),
    );
  const date = formatDate(day.date, { weekday: "long", month: "long", day: "numeric" });
  const name = h("h3", {}, t("chapter.daily", { number: day.number }), day.medal && ` · ${t(`medal.${day.medal}`)}`);
  return h(
    "section",
    { class: "card" },
    h("div", { class: "won" }, medalPicture(day.medal), h("div", {}, name, h("span", {}, date))),
    triesPicture(day.tries) || h("p", {}, t("daily.about")),
    ...day.old.map((games) => h("p", { class: "aside" }, describeOld(games))),
    h("ol", { class: "goals" }, ...MEDALS.map(goal)),
    day.isHelped &&
      day.puzzleMedal !== "gold" &&
      day.puzzleMedal !== "silver" &&
      h("p", { class: "aside" }, t("daily.helped")),
    isToday && h("p", { class: "aside next" }, timeToNext()),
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
  const { dialog, title, footer, fill } = openDialog("daily");
  dialog.classList.toggle("today", !date);

  // These two stay, so that a redraw never swallows a tap on them.
  const shareButton = button(t("daily.share"), () => app.open("share", { day: library.day(date) }));
  const play = () => openLevel(app, library.day(date).id);
  const playButton = button("", play, { id: !date && "daily-play", class: "primary" });
  footer.append(shareButton, playButton);

  function draw() {
    if (!dialog.open) return;
    catchUp(app, library);
    const day = library.day(date);
    const fresh = date ? "daily.play.past" : "daily.play";
    setText(playButton, t(day.isUnderWay ? "daily.resume" : day.puzzleMedal ? "daily.again" : fresh));
    shareButton.hidden = !day.puzzleMedal;

    const focused = document.activeElement?.getAttribute("name");
    fill(dayCard(day, !date), ...rest(day, draw));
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
