// The campaign's map: each chapter is a stretch of railway, and each level a stop on it.

import { MOST_STARS } from "../../board/level-words.js";
import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { button } from "../../ui/controls.js";
import { openDialog, playNow } from "../../ui/dialog.js";
import { h, icon } from "../../ui/dom.js";
import { nameChapter, nameLevel, titleLevel } from "../../ui/level-name.js";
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
  prisoners: [16, "enemy"],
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
 * Where the player is: the level that they last played, or if that is done, the next one that is not.
 * @param {Level[]} levels
 */
function nextOf(levels) {
  const latest = Math.max(1, ...levels.map(({ playedAt }) => playedAt));
  const at = Math.max(
    0,
    levels.findIndex(({ playedAt }) => playedAt === latest),
  );
  const onward = [...levels.slice(at), ...levels.slice(0, at)];
  if (onward[0].isUnderWay) return onward[0];
  return (
    onward.find(({ stars }) => !stars) ?? onward.find(({ kind, stars }) => kind !== "lesson" && stars < MOST_STARS)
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

/** @param {App} app */
export function open(app) {
  const levels = readLevels(app.saves);
  const next = nextOf(levels);
  /** @param {Level} level */
  const play = ({ id }) => playNow(app.session, () => app.saves.start_level(id, ""));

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

  const { dialog, title, body, footer, fill } = openDialog("puzzles");
  dialog.classList.add("map");
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))].map((name) =>
    chapterOf(
      levels.filter(({ chapter }) => chapter === name),
      stop,
    ),
  );
  const drills = button(piece(8, "enemy", 40), () => app.open("drill"), { id: "open-drills", class: "drills" });
  drills.append(h("span", {}, h("strong", {}, t("drills")), h("small", {}, t("drills.about"))), icon("m9 5 7 7-7 7"));
  fill(...chapters);
  body.before(drills);
  title.after(tally(levels) || "");
  footer.append(button(t("puzzle.make"), () => app.open("editor", { settings: FIRST_PUZZLE })));
  if (!next) return;
  const label = t(next.isUnderWay ? "campaign.resume" : "campaign.play", { level: titleLevel(next) });
  footer.append(button(label, () => play(next), { id: "campaign-play", class: "primary" }));
  body.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}
