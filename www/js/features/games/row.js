// One game in My games: how it went, one action, and a menu of the rest.

import { t } from "../../i18n.js";
import { piece } from "../../page-board.js";
import { button } from "../../ui/controls.js";
import { newId, playNow } from "../../ui/dialog.js";
import { h, icon, present, whileBusy } from "../../ui/dom.js";
import { duration, moment, nameRules, number, wholePercent } from "../../ui/words.js";

/** @import { EntryView, Library } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */
/** @import { Child } from "../../ui/dom.js" */

const ICONS = {
  menu: "M5 11.5v1m7-1v1m7-1v1",
  review: "M4 4v16h16M8 15l4-5 3 3 5-7",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  delete: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
};

/** @param {...(string | false | null | 0)} facts A line that breaks between them, and not within one. */
function line(...facts) {
  const parts = facts.filter(Boolean);
  const spans = parts.map((part, place) => h("span", {}, place < parts.length - 1 ? `${part}\u00a0·` : `${part}`));
  return h("p", { class: "aside facts" }, ...spans.flatMap((span) => [span, " "]));
}

/** @param {number} count */
export const nameMoves = (count) => t("games.moves", { count, moves: number(count) });
/** @param {number} count */
const namePoints = (count) => t("games.points", { points: number(count) });

/** @param {EntryView} entry What it is played for, and then the other figure if it needs one. */
function nameFigures({ rules, moves, score, won, beaten }) {
  if (rules.hasEnemies && won) return [t("games.won-in", { count: moves, moves: number(moves) })];
  if (rules.spawn === "off") return [nameMoves(moves)];
  if (rules.hasEnemies) return [t("games.beaten", { count: beaten }), nameMoves(moves)];
  const figures = [namePoints(score), nameMoves(moves)];
  return rules.objective.measure === "moves" ? figures.reverse() : figures;
}

/** @param {EntryView} entry In parts, for a line to break between. */
const nameKind = ({ rules }) => nameRules(rules).split(" · ");

/**
 * @param {EntryView} entry
 * @param {boolean} inPlay
 */
function tags({ rules, won, status, assisted, origin, counts, challenges, hasMoves }, inPlay) {
  /** @type {(text: string, tone?: string) => HTMLElement} */
  const tag = (text, tone = "") => h("span", { class: `tag ${tone}` }, text);
  return present([
    inPlay && tag(t("games.in-play"), "current"),
    // A win that ends the game is told by its figure.
    won && status !== "won" && tag(t("games.won"), "gold"),
    rules.hasEnemies && !won && status !== "playing" && tag(t("games.lost")),
    assisted && tag(t("games.assisted")),
    challenges[0] && tag(t(challenges[0].verdict === "won" ? "games.challenge.won" : "games.challenge")),
    !counts && tag(t(`origin.${origin}`)),
    !hasMoves && tag(t("games.result-only")),
  ]);
}

/**
 * @param {App} app
 * @param {EntryView} entry
 * @param {(entry: EntryView) => void} remove
 * @returns {Child[]}
 */
function menuContent(app, entry, remove) {
  const { id, hasMoves, moves, review, timePlayed, origin, counts } = entry;
  /** @type {(name: keyof typeof ICONS, label: string, action: () => unknown) => HTMLElement} */
  const item = (name, label, action) => {
    /** @type {HTMLElement} */
    const control = button(label, () => whileBusy(control, action));
    control.prepend(icon(ICONS[name]));
    return control;
  };
  const facts = line(
    moment(entry.updated),
    t(`games.status.${entry.status}`),
    timePlayed && t("games.played-for", { time: duration(timePlayed) }),
    review && t("games.accuracy", { percent: wholePercent(review.accuracy) }),
    counts && origin !== "dealt" && t(`origin.${origin}`),
  );
  return [
    facts,
    hasMoves && moves > 0 && item("review", t("review"), () => app.open("analysis", { id })),
    hasMoves && item("share", t("share"), () => app.open("share", { id })),
    item("delete", t("games.delete"), () => remove(entry)),
  ];
}

/**
 * @param {App} app
 * @param {Library} library
 * @param {EntryView} entry
 * @param {boolean} inPlay
 * @param {(entry: EntryView) => void} remove
 */
export function gameRow(app, library, entry, inPlay, remove) {
  const [figure, otherFigure] = nameFigures(entry);
  const words = h(
    "div",
    { class: "words", id: newId() },
    h("p", {}, h("strong", {}, figure), ...tags(entry, inPlay)),
    line(...nameKind(entry), otherFigure),
    h("p", { class: "unseen" }, t("games.top-tile", { tile: entry.topTile })),
  );
  const count = entry.hasMoves && entry.review?.missed.length;
  const practise = () => app.open("analysis", { id: entry.id, practise: true });
  if (count) words.append(button(t("games.practise", { count }), practise, { class: "link" }));
  const isUnfinished = entry.status === "playing";
  const resume = () => playNow(app.session, () => app.saves.resume(library.text(entry.id)));
  const described = { "aria-describedby": words.id };
  const action = button(t(isUnfinished ? "games.resume" : "games.open"), resume, { class: "action", ...described });
  action.classList.toggle("primary", isUnfinished);

  const menu = h("div", { class: "menu", id: newId(), hidden: true });
  const toggleMenu = () => {
    if (!menu.hasChildNodes()) menu.append(...present(menuContent(app, entry, remove)));
    menu.hidden = !menu.hidden;
    opener.setAttribute("aria-expanded", `${!menu.hidden}`);
    menu.scrollIntoView({ block: "nearest" });
  };
  const opener = button(icon(ICONS.menu), toggleMenu, {
    class: "round",
    "aria-label": t("games.menu"),
    "aria-expanded": "false",
    "aria-controls": menu.id,
    ...described,
  });
  const top = entry.status === "won" ? piece(entry.rules.target, "enemy-flag", 42) : piece(entry.topTile, "plain", 42);
  return h("article", { class: "game", "data-id": entry.id }, top, words, entry.hasMoves && action, opener, menu);
}

/**
 * @param {EntryView} entry
 * @param {string} label
 * @param {(id: string) => void} bringBack
 */
export function deletedRow(entry, label, bringBack) {
  const words = h(
    "div",
    { class: "words", id: newId() },
    h("p", {}, h("strong", {}, t("games.deleted"))),
    line(...nameKind(entry), nameFigures(entry)[0], moment(entry.updated)),
  );
  const undo = button(label, () => bringBack(entry.id), { "aria-describedby": words.id });
  return h("article", { class: "deleted" }, icon(ICONS.delete), words, undo);
}
