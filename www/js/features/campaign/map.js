// The campaign's map: each chapter is a stretch of railway, and each level a stop on it.

import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { button } from "../../ui/controls.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { MOST_STARS, nameChapter, nameLevel, titleLevel } from "../../ui/level-name.js";
import { describeStars, readLevels, starsOf } from "./levels.js";

/** @import { Level } from "./levels.js" */
/** @import { App } from "../../app.js" */

export const style = "css/campaign.css";

/** @type {Record<string, [value: number, kind: string]>} The piece that stands for each chapter. */
const EMBLEMS = {
  merging: [8, "plain"],
  guarding: [1500, "flag"],
  capture: [4, "enemy"],
  trades: [16, "enemy"],
  mines: [1, "mine"],
  bombs: [1, "bomb"],
};
/** @type {[value: number, kind: string]} */
const OTHER_EMBLEM = [64, "enemy-flag"];
/** The editor starts from a puzzle that can be won, so that each change shows what it does to the par. */
const FIRST_PUZZLE = { mode: "battle", board: "F1500,0,0,0/0,4,0,0/4,0,E4,0/0,0,0,EF8", spawn: "off" };

/** @param {Level[]} levels */
function tally(levels) {
  const starred = levels.filter(({ kind }) => kind !== "lesson");
  const [count, most] = [starred.reduce((sum, { stars }) => sum + stars, 0), MOST_STARS * starred.length];
  const label = t("stars.of", { stars: count, most });
  const star = h("span", { class: "stars" }, h("i", { class: count > 0 && "lit" }));
  return most > 0 && h("span", { class: "tally", role: "img", "aria-label": label }, star, `${count}/${most}`);
}

/**
 * The level that was left under way, or else the first that is not done, or else the first that has stars to give.
 * @param {Level[]} levels
 */
function nextOf(levels) {
  const latest = Math.max(1, ...levels.map(({ playedAt }) => playedAt));
  return (
    levels.find(({ playedAt, isUnderWay, stars }) => playedAt === latest && (isUnderWay || !stars)) ??
    levels.find(({ stars }) => !stars) ??
    levels.find(({ kind, stars }) => kind !== "lesson" && stars < MOST_STARS)
  );
}

/**
 * @param {Level[]} levels Those of one chapter.
 * @param {(level: Level) => HTMLElement} stop
 */
function chapterOf(levels, stop) {
  const { chapter } = levels[0];
  const words = h(
    "div",
    {},
    h("h3", {}, nameChapter(chapter)),
    h("p", { class: "aside" }, t(`chapter.${chapter}.idea`)),
  );
  return h(
    "section",
    { class: "chapter battle" },
    h("div", { class: "heading" }, piece(...(EMBLEMS[chapter] ?? OTHER_EMBLEM), 40), words, tally(levels)),
    h("ol", { class: "railway" }, ...levels.map((level) => h("li", {}, stop(level)))),
  );
}

/**
 * A mode's rules in brief, and its lessons.
 * @param {string} mode
 * @param {Level[]} lessons
 * @param {(level: Level) => void} play
 */
function primer(mode, lessons, play) {
  const rows = lessons.map((level) => {
    const row = button(icon("M7 4v16l13-8z"), () => play(level));
    row.append(h("span", {}, nameLevel(level)), starsOf(level));
    return row;
  });
  return h(
    "section",
    { class: "card primer" },
    h("h3", {}, t(`mode.${mode}`)),
    h("p", {}, t(`primer.${mode}`)),
    ...rows,
  );
}

/**
 * @param {App} app
 * @param {{ mode?: string }} options A mode whose lessons come first.
 */
export function open(app, { mode }) {
  const levels = readLevels(app.saves);
  const course = readLevels(app.saves, mode);
  const next = nextOf(course) ?? (mode ? course[0] : undefined);
  /** @type {(level: Level, course?: string) => void} */
  const play = ({ id }, course = "") => playNow(app.session, () => app.saves.start_level(id, course));

  /** @param {Level} level */
  const stop = (level) => {
    const element = button(h("b", {}, `${level.number[1]}`), () => play(level), {
      class: `stop ${level.kind}${level.stars ? " done" : ""}`,
      "data-level": level.id,
      "aria-current": level.id === next?.id && "step",
      "aria-label": `${titleLevel(level)}${t("list.long")}${describeStars(level)}`,
      title: nameLevel(level),
    });
    element.append(starsOf(level));
    return element;
  };

  const { dialog, title, body, footer, fill } = openDialog(mode ? "lessons" : "campaign");
  dialog.classList.add("map");
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((name) =>
    chapterOf(
      levels.filter(({ chapter }) => chapter === name),
      stop,
    ),
  );
  fill(
    mode && primer(mode, course, (level) => play(level, mode)),
    mode && h("h3", { class: "more" }, t("campaign.whole")),
    ...chapters,
  );
  if (!mode) title.after(tally(levels) || "");
  if (!mode) footer.append(button(t("puzzle.make"), () => app.open("editor", { settings: FIRST_PUZZLE })));
  if (!next) return;
  const label = t(next.isUnderWay ? "campaign.resume" : mode ? "campaign.learn" : "campaign.play", {
    level: mode ? nameLevel(next) : titleLevel(next),
  });
  footer.append(button(label, () => play(next, mode), { id: "campaign-play", class: "primary" }));
  if (!mode) body.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
