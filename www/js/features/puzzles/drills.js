// Drills: serving the one that suits the player, and what a drill's result says of their rating.

import { fetchText } from "../../assets.js";
import { t } from "../../i18n.js";
import { catchUp, loadLibrary } from "../../library.js";
import { h } from "../../ui/dom.js";
import { openLevel } from "./open.js";

/** @import { Standing } from "../../../flag2048.js" */
/** @import { App } from "../../app.js" */

/** @param {App} app Resolves with a function that reads how the player stands now. */
export async function loadStanding(app) {
  const [library, file] = await Promise.all([loadLibrary(), fetchText("puzzles/drills.txt")]);
  return () => catchUp(app, library).standing(file);
}

/** @param {App} app */
export const open = async (app) => openLevel(app, (await loadStanding(app))().next);

/** @param {{ rating: number, change: number, spoken: string[] }} section */
const build = ({ rating, change, spoken: [, record] }) =>
  h(
    "p",
    { class: "rating" },
    h("span", {}, t("rating")),
    h("strong", { id: "rating", "data-value": rating }, `${rating}`),
    !!change && h("b", { class: change > 0 ? "up" : "down" }, `${change > 0 ? "+" : "−"}${Math.abs(change)}`),
    h("span", {}, record),
  );

/**
 * @param {Standing} standing
 * @param {string} id Of the drill that has ended. Only its first outcome moves the rating.
 */
export function ratingSection({ rating, change, latest, solved, tried }, id) {
  const spoken = [`${t("rating")} ${rating}`, t("drill.record", { solved, tried })];
  return { build, rating, change: latest === id ? change : 0, spoken };
}
